// A name for a rule that was given none. A saved board needs one, and Golly keeps one file for each name.
import { mix } from "../../hash.js";

/** "Custom-" and 16 hex digits, which no notation reads. */
export function contentName(content: string): string {
  let name = "Custom-";
  for (let hash of [1, 2]) {
    for (let at = 0; at < content.length; at++) hash = mix(hash, content.charCodeAt(at));
    name += (hash >>> 0).toString(16).padStart(8, "0");
  }
  return name;
}
