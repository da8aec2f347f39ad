// The element, and which board it has: the one that its tag describes, or one that it is given.
import { kindOf, mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import type { Life } from "../index.js";
import type { Player } from "../render/index.js";
import { PLAYBACK_ATTRIBUTES, Playback } from "./playback.js";
import { BOARD_ATTRIBUTES, boardFrom, PATTERN_ATTRIBUTES, sourceOf } from "./source.js";
import type { LifeBoardElement } from "./types.js";

/** A server has no class to extend, and never makes one of these. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** One reading of the tag. */
interface Reading {
  /** What the tag said. */
  readonly key: string;
  readonly controller: AbortController;
  isFetching?: boolean;
}

export class LifeBoard extends Base implements LifeBoardElement {
  static readonly observedAttributes = [...BOARD_ATTRIBUTES, ...PLAYBACK_ATTRIBUTES];

  readonly #playback = new Playback(this);
  readonly #text = new MutationObserver(() => this.#onPatternChange());
  #reading: Reading | undefined;
  /** Whether the board was set as a property, and so is not the tag's. */
  #isGiven = false;
  /** Until then the tag is still being built, in any order, so a board that is given wins over it. */
  #hasConnected = false;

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
    return this.#playback.player;
  }

  get life(): Life | undefined {
    return this.#playback.life;
  }

  set life(life: Life | undefined) {
    if (life && kindOf(life) !== "Life") throw errorOf(TypeError, mismatch("life", life, "a Life"));
    if (!life && !this.#isGiven) return;
    // The board that it has is only shown afresh, and stays the tag's.
    if (life !== this.life) {
      this.#text.takeRecords();
      this.#stopReading();
      this.#isGiven = !!life;
    }
    if (life) this.#playback.show(life);
    else void this.#read();
  }

  connectedCallback(): void {
    if (!this.#hasConnected) this.#text.takeRecords();
    this.#hasConnected = true;
    this.#playback.open();
    // The parser may not have come to the element's text yet.
    if (this.#isParsing) this.ownerDocument.addEventListener("DOMContentLoaded", () => this.#read());
    void this.#read();
  }

  disconnectedCallback(): void {
    if (this.#reading?.isFetching) this.#stopReading();
    this.#playback.close();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (PLAYBACK_ATTRIBUTES.includes(name)) this.#playback.onAttribute(name);
    else if (PATTERN_ATTRIBUTES.includes(name)) this.#onPatternChange();
    else this.#readSoon();
  }

  get #isParsing(): boolean {
    return this.ownerDocument.readyState === "loading";
  }

  #onPatternChange(): void {
    if (this.#hasConnected) this.#isGiven = false;
    this.#readSoon();
  }

  /** Several attributes may change together. */
  #readSoon(): void {
    queueMicrotask(() => this.#read());
  }

  /** Loads the board that the tag describes, unless it has that one. */
  async #read(): Promise<void> {
    if (!this.isConnected || this.#isGiven || this.#isParsing) return;
    const source = sourceOf(this);
    const reading: Reading = { key: JSON.stringify(source), controller: new AbortController() };
    if (reading.key === this.#reading?.key) return;
    this.#stopReading();
    this.#reading = reading;
    const { signal } = reading.controller;
    try {
      const made = boardFrom(source, signal);
      reading.isFetching = made instanceof Promise;
      const life = made instanceof Promise ? await made : made;
      if (signal.aborted) return;
      // In a task of its own, as for an image, so that a script has time to listen.
      setTimeout(() => signal.aborted || this.dispatchEvent(new Event("load")));
      this.#playback.show(life);
    } catch (error) {
      if (!signal.aborted) this.#playback.refuse(error);
    }
    reading.isFetching = false;
  }

  #stopReading(): void {
    this.#reading?.controller.abort();
    this.#reading = undefined;
  }
}
