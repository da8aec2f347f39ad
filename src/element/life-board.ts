// The element: which board it has, and whether that plays, as its attributes change and it comes and goes.
import { kindOf, mismatch } from "../arguments.js";
import { errorOf, faultOf } from "../faults.js";
import type { Life } from "../index.js";
import type { Player } from "../render/index.js";
import { mayAutoplay } from "../render/player/loop.js";
import { Screen } from "./screen.js";
import { BOARD_ATTRIBUTES, boardFrom, isOn, PATTERN_ATTRIBUTES, sourceOf, speedOf } from "./source.js";
import type { LifeBoardElement } from "./types.js";

/** A server has no class to extend, and never makes one of these. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class LifeBoard extends Base implements LifeBoardElement {
  static readonly observedAttributes = [...BOARD_ATTRIBUTES, "speed", "autoplay", "controls", "editable", "trails"];

  readonly #text = new MutationObserver(() => this.#onPatternChange());
  #screen: Screen | undefined;
  #isOnPage = false;
  /** Whether the board was set as a property, and so is not the tag's. */
  #isGiven = false;
  /** The source that was last read, or is being read. */
  #sourceKey: string | undefined;
  #fetching: AbortController | undefined;
  #eventTimer: ReturnType<typeof setTimeout> | undefined;
  // What the last player had, for the next. Where the last two are unset, the attributes decide.
  #life: Life | undefined;
  #playing: boolean | undefined;
  #speed: number | undefined;

  constructor() {
    super();
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    // A property that was set before the tag was defined would hide the class's own.
    if (Object.hasOwn(this, "life")) {
      const { life } = this;
      Reflect.deleteProperty(this, "life");
      this.life = life;
    }
  }

  get player(): Player<Life> | undefined {
    return this.#screen?.player;
  }

  get life(): Life | undefined {
    return this.player?.life ?? this.#life;
  }

  set life(life: Life | undefined) {
    if (life && kindOf(life) !== "Life") throw errorOf(TypeError, mismatch("life", life, "a Life"));
    if (!life && !this.#isGiven) return;
    this.#text.takeRecords();
    // The board that it has is only repainted, and stays the tag's.
    if (life !== this.life) {
      this.#forgetSource();
      this.#isGiven = !!life;
    }
    if (life) this.#show(life);
    else void this.#load();
  }

  connectedCallback(): void {
    this.#isOnPage = this.isConnected;
    this.#text.takeRecords();
    this.#render();
    // The parser may not have come to the element's text yet.
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => this.#load());
    void this.#load();
  }

  disconnectedCallback(): void {
    this.#isOnPage = false;
    if (this.#fetching) this.#forgetSource();
    this.#close();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (PATTERN_ATTRIBUTES.includes(name)) this.#onPatternChange();
    // Several may change together.
    else if (BOARD_ATTRIBUTES.includes(name)) queueMicrotask(() => this.#load());
    else {
      if (name === "editable") this.#close();
      const { player } = this;
      if (name === "speed") {
        this.#speed = undefined;
        if (player) this.#screen?.showError();
      }
      if (name === "autoplay") this.#playing = undefined;
      this.#render(name);
    }
  }

  #onPatternChange(): void {
    if (this.#isOnPage) this.#isGiven = false;
    queueMicrotask(() => this.#load());
  }

  /** Reads the board that the tag describes, unless it has that one. */
  async #load(): Promise<void> {
    if (!this.#isOnPage || this.#isGiven || document.readyState === "loading") return;
    const source = sourceOf(this);
    const key = JSON.stringify(source);
    if (key === this.#sourceKey) return;
    this.#forgetSource();
    this.#sourceKey = key;
    this.#fetching = new AbortController();
    const { signal } = this.#fetching;
    try {
      const made = boardFrom(source, signal);
      const life = made instanceof Promise ? await made : made;
      if (signal.aborted) return;
      this.#fireSoon(new Event("load"));
      this.#show(life);
    } catch (error) {
      if (signal.aborted) return;
      this.#close();
      this.#life = undefined;
      this.#render();
      this.#fail(error);
    }
    this.#fetching = undefined;
  }

  #forgetSource(): void {
    this.#fetching?.abort();
    this.#fetching = this.#sourceKey = undefined;
  }

  #show(life: Life): void {
    this.#life = life;
    if (this.player) this.player.life = life;
    this.#screen?.showError();
    this.#render();
  }

  /** Has the screen show the board. A player that it already has takes only the attribute that is named. */
  #render(changed?: string): void {
    if (!this.#isOnPage) return;
    try {
      this.#screen ??= new Screen(this);
      const isNew = !this.player;
      const player = this.player ?? (this.#life && this.#screen.open(this.#life, (error) => this.#fail(error)));
      this.#screen.update();
      if (!player) return;
      if (isNew || changed === "speed") player.speed = this.#speed ?? speedOf(this);
      if (isNew || changed === "autoplay") {
        if (this.#playing ?? (isOn(this, "autoplay") && mayAutoplay())) player.play();
        else player.pause();
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  #close(): void {
    const { player } = this;
    if (!player) return;
    this.#life = player.life;
    this.#playing = player.playing;
    this.#speed = player.speed;
    this.#screen?.close();
  }

  /** A visitor sees the problem, without the library's advice to programmers. */
  #fail(error: unknown): void {
    const { option, problem } = faultOf(error);
    const message = option ? `${option} ${problem}` : problem;
    this.#screen?.showError(message);
    this.#fireSoon(new ErrorEvent("error", { error, message }));
  }

  /** In a task of its own, as for an image, so that a script has time to listen. It replaces any that is waiting. */
  #fireSoon(event: Event): void {
    clearTimeout(this.#eventTimer);
    this.#eventTimer = setTimeout(() => this.dispatchEvent(event));
  }
}
