// A pattern's comments are wrapped by hand, so a line is seldom a sentence.

const MAX_LENGTH = 200;
const BLANK_OR_RULED = /^[^\p{L}\d]*$/u;
const ADDRESS = /^(https?:\/\/|www\.)/;
/** A stop with any closing marks, unless lower case goes on from it; a Chinese or Japanese stop; or the text's end. */
const SENTENCE_END = /[.!?]["'”’)\]]*(?= \P{Ll})|[。！？]|$/gu;
/** A full stop after an initial or a short form ends no sentence. */
const ABBREVIATION = /(^|[\s.(])(\p{Lu}|Dr|Mr|Mrs|Ms|St|vs|cf|e\.g|i\.e)\.$/u;

/** As many whole sentences from the first paragraph as fit in a caption, which may be none. */
export function summaryOf(comments: readonly string[]): string {
  const text = firstParagraphOf(comments).slice(0, 2 * MAX_LENGTH);
  let summary = "";
  for (const { index, 0: ending } of text.matchAll(SENTENCE_END)) {
    const longer = text.slice(0, index + ending.length);
    const leadsOn = summary && /[:,]$/.test(longer);
    if (longer.length > MAX_LENGTH || leadsOn) break;
    if (longer === text || !ABBREVIATION.test(longer)) summary = longer;
  }
  return summary;
}

function firstParagraphOf(comments: readonly string[]): string {
  let text = "";
  for (const comment of comments) {
    const line = comment.trim().replace(/\s+/g, " ");
    // An address is left out, unless it finishes a sentence.
    const isBreak = BLANK_OR_RULED.test(line) || (ADDRESS.test(line) && !/[\p{L}:,]$/u.test(text));
    if (!isBreak) text = `${text} ${line}`.trimStart();
    if ((isBreak && text) || text.length > 2 * MAX_LENGTH) break;
  }
  return text;
}
