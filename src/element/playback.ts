// Plays the board of a <life-board>. There is a player only while the element is on a page, so one may follow another.
import { faultOf } from "../faults.js";
import type { Life } from "../index.js";
import { animate } from "../render/index.js";
import { mayAutoplay } from "../render/player/loop.js";
import type { CanvasPlayer, Host } from "../render/player/player.js";
import { type Controlled, Controls } from "./controls.js";
import { Cursor } from "./cursor.js";
import { Interior } from "./interior.js";
import { Look } from "./look.js";
import { isOn, speedOf } from "./source.js";

export const PLAYBACK_ATTRIBUTES = ["speed", "autoplay", "editable", "controls", "trails", "aria-label"];

export class Playback implements Controlled {
  player: CanvasPlayer<Life> | undefined;
  readonly #element: HTMLElement;
  readonly #controls = new Controls(this);
  readonly #cursor = new Cursor();
  readonly #look: Look;
  readonly #interior: Interior;
  /** What the next player starts with. Where there is no `playing` or `speed`, the attributes decide. */
  #next: { life?: Life; playing?: boolean; speed?: number } = {};
  /** For Reset: a copy of the board from before it first ran since it was last changed. */
  #start: Life | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.#look = new Look(element);
    this.#interior = new Interior(element, this.#controls.bar);
    const { canvas } = this.#interior;
    canvas.addEventListener("keydown", (event) => {
      const news = this.player && this.#cursor.press(event, this.player);
      if (news) this.announce(news);
    });
    for (const type of ["focus", "blur", "transitionend"]) {
      canvas.addEventListener(type, () => this.player?.view.repaint());
    }
  }

  get life(): Life | undefined {
    return this.player?.life ?? this.#next.life;
  }

  show(life: Life): void {
    if (this.player) this.player.life = life;
    else {
      this.#next.life = life;
      this.#onBoard();
      this.open();
    }
  }

  /** Shows why there is no board. */
  refuse(error: unknown): void {
    this.close();
    this.#next.life = undefined;
    this.#update();
    this.#fail(error);
  }

  /** Starts a player, if there is none and there can be one. */
  open(): void {
    const { life, playing, speed } = this.#next;
    if (!this.#element.isConnected) return;
    this.#interior.adoptStyles();
    if (this.player || !life) return;
    const pointer = isOn(this.#element, "editable") ? "draw" : undefined;
    try {
      const options = { paused: true, pointer, onFrame: () => this.#onFrame() } as const;
      this.player = animate(life, this.#interior.canvas, options, this.#host());
    } catch (error) {
      this.#fail(error);
      return;
    }
    this.#update();
    this.#setPlaying(playing);
    this.#setSpeed(speed);
  }

  close(): void {
    const { player } = this;
    if (!player) return;
    this.#next = { life: player.life, playing: player.playing, speed: player.speed };
    this.player = undefined;
    player.stop();
  }

  onAttribute(name: string): void {
    if (name === "speed") {
      if (this.player) this.#interior.showError();
      this.#setSpeed();
    } else if (name === "autoplay") this.#setPlaying();
    else if (name === "editable") {
      this.close();
      this.open();
    } else this.#update();
  }

  reset(): void {
    this.player?.pause();
    if (this.#start) this.show(this.#start);
  }

  announce(text: string): void {
    this.#interior.announce(text);
  }

  #setPlaying(playing?: boolean): void {
    this.#next.playing = playing;
    if (!this.player) return;
    if (playing ?? (isOn(this.#element, "autoplay") && mayAutoplay())) this.player.play();
    else this.player.pause();
  }

  #setSpeed(speed?: number): void {
    this.#next.speed = speed;
    try {
      if (this.player) this.player.speed = speed ?? speedOf(this.#element);
    } catch (error) {
      this.#fail(error);
    }
  }

  #host(): Host {
    return {
      style: (life, cellSize) => this.#look.of(life, cellSize),
      onBoard: () => this.#onBoard(),
      onPlayback: () => this.player && this.#controls.showPlayback(this.player),
      onRun: () => {
        if (!this.#controls.bar.hidden) this.#start ??= this.life?.clone();
      },
      onEdit: () => {
        this.#onBoard();
        this.#element.dispatchEvent(new Event("edit", { bubbles: true }));
      },
      onError: (error) => this.#fail(error),
    };
  }

  /** The board is another, or has been edited. */
  #onBoard(): void {
    this.#start = undefined;
    this.#look.clearTrails();
    this.#interior.showError();
    this.#update();
  }

  #onFrame(): void {
    if (!this.player) return;
    this.#controls.showGeneration(this.player.life);
    this.#cursor.paint(this.player);
  }

  /** Suits what is shown to the board and the attributes. */
  #update(): void {
    const { player } = this;
    this.#controls.bar.hidden = !player || !isOn(this.#element, "controls");
    this.#controls.hasFit = isOn(this.#element, "editable");
    if (!player) return;
    this.#interior.describe(player.life);
    this.#controls.showGeneration(player.life);
    player.view.repaint();
  }

  /** A visitor sees the problem, without the library's advice to programmers. */
  #fail(error: unknown): void {
    const { option, problem } = faultOf(error);
    const message = option ? `${option} ${problem}` : problem;
    this.#interior.showError(message, !this.player);
    // In a task of its own, as for an image, so that a script has time to listen.
    setTimeout(() => this.#element.dispatchEvent(new ErrorEvent("error", { error, message })));
  }
}
