import { checkOutputSize } from "../text.js";

const LINE_LENGTH = 70;

/** Joins runs of the same tag into items, and items into lines. */
export class ItemWriter {
  readonly #lines: string[];
  #size: number;
  #line: string[] = [];
  #lineLength = 0;
  #count = 0;
  #tag = "";

  constructor(preamble: string) {
    this.#lines = [preamble];
    this.#size = preamble.length;
  }

  add(count: number, tag: string): void {
    if (!count) return;
    if (tag !== this.#tag) this.#endItem();
    this.#tag = tag;
    this.#count += count;
  }

  finish(): string {
    this.add(1, "!");
    this.#endItem();
    this.#endLine();
    return this.#lines.join("");
  }

  #endItem(): void {
    const item = this.#count > 1 ? this.#count + this.#tag : this.#tag;
    if (this.#lineLength + item.length > LINE_LENGTH) this.#endLine();
    this.#line.push(item);
    this.#lineLength += item.length;
    this.#count = 0;
  }

  #endLine(): void {
    this.#size += this.#lineLength + 1;
    checkOutputSize("RLE", this.#size);
    this.#line.push("\n");
    this.#lines.push(this.#line.join(""));
    this.#line = [];
    this.#lineLength = 0;
  }
}
