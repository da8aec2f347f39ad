import { describe } from "vitest";
import { startFirefox } from "../playground/firefox.js";
import { animating } from "./animate.js";
import { element } from "./element.js";
import { usePages } from "./session.js";

const open = usePages(startFirefox);

describe("animate", () => animating(open));
describe("<life-board>", () => element(open));
