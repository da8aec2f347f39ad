import { describe } from "../arguments.js";
import { type Fault, withFault } from "../faults.js";
import { PatternError } from "./pattern-error.js";

/** CR CR LF is what a CRLF file becomes when it is converted once too often. */
const LINE_END = /\r\r?\n|[\r\n]|$/g;
const MARKED_LINES = /^[^\S\r\n\u2028\u2029]*[#!][^\r\n]*/gm;

/** Adds advice to a problem. */
export type Advise = (problem: string) => Fault;

/** Walks through a text line by line, without splitting all of it. */
export class Lines {
  readonly text: string;
  /** The current line as it stands, and without the space around it. */
  raw = "";
  line = "";
  /** Counted from 1. */
  number = 0;
  /** Where the current line and the next one start in the text. */
  start = 0;
  end = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** A second walk from the same place, to look ahead with. */
  copy(): Lines {
    return Object.assign(new Lines(this.text), this);
  }

  /** Moves to the next line, if there is one. */
  next(): boolean {
    this.start = this.end;
    this.raw = this.line = "";
    if (this.start >= this.text.length) return false;
    LINE_END.lastIndex = this.start;
    this.raw = this.text.slice(this.start, (LINE_END.exec(this.text) as RegExpExecArray).index);
    this.line = this.raw.trim();
    this.end = LINE_END.lastIndex;
    this.number++;
    return true;
  }

  /** Moves to the next line that is not blank, if there is one. */
  nextFilled(): boolean {
    while (this.next()) if (this.line) return true;
    return false;
  }

  /** Every line of the text that starts with # or !, wherever the walk is. */
  marked(): string[] {
    return (this.text.match(MARKED_LINES) ?? []).map((line) => line.trim());
  }

  /** Moves on to the line that holds this index of the text. */
  seek(index: number): this {
    while (this.end <= index && this.next());
    return this;
  }

  error(fault: string | Fault): PatternError {
    const errorFor = (words: string): PatternError => new PatternError(words, this.number || 1);
    if (typeof fault === "string") return errorFor(fault);
    return withFault(errorFor(fault.message), { ...fault, problem: errorFor(fault.problem).message });
  }

  cutShort(reason: string): PatternError {
    return this.seek(this.text.length - 1).error(`The file looks cut short: ${reason}.`);
  }

  unexpected(expected: string, found: string = this.line, advise?: Advise): PatternError {
    const problem = `Found ${found ? describe(found) : "the end of the file"}, expected ${expected}.`;
    return this.error(advise?.(problem) ?? problem);
  }
}
