// Patterns and rule files in: by address, file, drop or paste.
import type { Life } from "wasm-life";
import { isSharedName } from "../../../src/rules/files/file-names.js";
import { sharedNameOf } from "../../../src/rules/files/shared-colors.js";
import { fragmentIn, fromFragment } from "../board/link.js";
import { isRuleFile, readBoard, type Source, sourceOf, UNOPENED } from "../board/read.js";
import { addRuleFile } from "../board/rule-files.js";
import { ruleOf } from "../board/rule-of.js";
import { element, isTyping, onClick, setText } from "../dom.js";
import { formatError } from "../format.js";
import { Refusal, refusing } from "../refusals.js";
import type { Simulation } from "../simulation.js";
import { showError, showNotice } from "./notice.js";
import { changeRule, listRule } from "./rules.js";

/** Rejects if a source cannot be read. */
type Open = (sources: Blob[]) => Promise<void>;

/** The board of a link, or the file that was given to `wasm-life playground`. */
export async function boardInAddress(): Promise<Life | undefined> {
  const fragment = fragmentIn(location.href);
  if (fragment) return fromFragment(fragment);
  const name = new URLSearchParams(location.search).get("open");
  if (name === null) return undefined;
  const response = await fetch("pattern").catch(() => undefined);
  if (!response?.ok) throw new Refusal(`The file “${name}” is no longer at this address. Choose Open to find it.`);
  return refusing(UNOPENED, async () => readBoard(await sourceOf(new File([await response.blob()], name))));
}

/** Takes a link out of the address bar, so that it is not copied or bookmarked once it is not the board's. */
export function forgetLink(): void {
  if (fragmentIn(location.href)) history.replaceState(null, "", location.pathname + location.search);
}

export function connectOpening(simulation: Simulation): void {
  const openAll: Open = async (sources) => {
    let rule: string | undefined;
    let shared: string | undefined;
    let pattern: Source | undefined;
    // Rule files first, since a pattern that comes with them may name one.
    for (const blob of sources) {
      const source = await sourceOf(blob);
      if (isRuleFile(source)) {
        const name = addRuleFile(source.text, source.name);
        if (isSharedName(name)) shared = name;
        else {
          rule = name;
          listRule(name);
        }
      } else pattern ??= source;
    }
    if (pattern) {
      const life = await readBoard(pattern);
      // It is to be seen at the generation that it was saved at.
      simulation.pause();
      await simulation.load("change of pattern", () => life);
    } else if (rule) await changeRule(simulation, rule);
    else if (shared) await shareColors(simulation, shared);
  };
  const open: Open = (sources) => refusing(UNOPENED, () => openAll(sources));
  connectPicker(open);
  connectPasteDialog(open);
  connectDropAndPaste(open);
  addEventListener("hashchange", () => {
    if (fragmentIn(location.href))
      open([new Blob([location.href])])
        .catch(showError)
        .then(forgetLink);
  });
}

/** A file of shared colours is no rule to run. The board's rule is read again, if it is one that may take them. */
async function shareColors(simulation: Simulation, shared: string): Promise<void> {
  const { name, source } = ruleOf(simulation.life);
  if (source && name.includes("-") && sharedNameOf(name).toLowerCase() === shared.toLowerCase())
    await changeRule(simulation, source);
  else showNotice(`“${shared}” is kept, to colour the rules whose names differ from it only after the last hyphen.`);
}

function connectPicker(open: Open): void {
  const picker = element("file", HTMLInputElement);
  onClick("open", () => picker.click());
  picker.addEventListener("change", () => {
    open([...(picker.files ?? [])]).catch(showError);
    // Otherwise choosing the same file again is no change.
    picker.value = "";
  });
}

function connectPasteDialog(open: Open): void {
  const dialog = element("paste-dialog", HTMLDialogElement);
  const text = element("paste-text", HTMLTextAreaElement);
  onClick("paste", () => {
    setText("paste-error", "");
    dialog.showModal();
    text.select();
  });
  onClick("paste-cancel", () => dialog.close());
  element("paste-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    open([new Blob([text.value])]).then(
      () => dialog.close(),
      (error) => setText("paste-error", formatError(error)),
    );
  });
}

function connectDropAndPaste(open: Open): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    const text = data?.getData("text/plain");
    open(data?.files.length ? [...data.files] : text ? [new Blob([text])] : []).catch(showError);
  };
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle("dropping", isOn);
  document.addEventListener("paste", (event) => {
    if (!isTyping()) receive(event, event.clipboardData);
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", (event) => {
    highlight(false);
    receive(event, event.dataTransfer);
  });
}
