// Patterns in, by file, drop or paste; and out, as a download.
import { Life } from "wasm-life";
import { element, isTyping, onClick } from "../dom.js";
import type { Simulation } from "../simulation.js";

type Open = (source: File | string | undefined) => void;

/** Long enough for the browser to have begun the download. */
const LINK_LIFETIME = 60_000;

export function connectFiles(simulation: Simulation): void {
  const open: Open = (source) => {
    if (source) void simulation.load(() => read(source));
  };
  connectPicker(open);
  connectPasteDialog(open);
  connectDropAndPaste(open);
  // As edits, so that they wait their turn and a refusal is shown.
  onClick("save-rle", () => simulation.edit((life) => download(life, "rle", life.toRLE())));
  onClick("save-macrocell", () => simulation.edit((life) => download(life, "mc", life.toMacrocell())));
}

async function read(source: File | string): Promise<Life> {
  const life = await Life.load(source);
  if (source instanceof File) life.info.name ??= source.name.replace(/\.\w+(\.gz)?$/, "");
  return life;
}

function connectPicker(open: Open): void {
  const picker = element("file", HTMLInputElement);
  onClick("open", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    // Otherwise choosing the same file again is no change.
    picker.value = "";
  });
}

function connectPasteDialog(open: Open): void {
  const dialog = element("paste-dialog", HTMLDialogElement);
  const text = element("paste-text", HTMLTextAreaElement);
  onClick("paste", () => {
    dialog.showModal();
    text.select();
  });
  onClick("paste-cancel", () => dialog.close());
  element("paste-form", HTMLFormElement).addEventListener("submit", () => open(text.value));
}

function connectDropAndPaste(open: Open): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    open(data?.files[0] ?? data?.getData("text/plain"));
  };
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle("dropping", isOn);
  document.addEventListener("paste", (event) => {
    if (!isTyping(event)) receive(event, event.clipboardData);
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

function download(life: Life, extension: string, text: string): void {
  const stem =
    life.info.name
      ?.toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? "pattern";
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME);
}
