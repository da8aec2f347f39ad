import { Life } from "wasm-life";
import { withRuleFiles } from "./rule-files.js";
import { ruleOf } from "./rule-of.js";

/** Cells are looked at one by one, so a larger board is left for the library to refuse. */
const MAX_SIFTED_POPULATION = 2_000_000;

/** The same board under another rule, without the cells whose state that rule lacks. */
export function withRule(life: Life, rule: string): Promise<Life> {
  return withRuleFiles((options) => {
    // An odd Wolfram rule runs only on one row.
    const { states } = Life.empty({ rule: /^w\d+$/i.test(rule.trim()) ? `${rule}:T1,1` : rule, ...options });
    if (states >= life.states || life.population > MAX_SIFTED_POPULATION) return life.clone({ rule, ...options });
    const sifted = life.clone();
    // Under History and Super, the cells of odd states are the live ones.
    const keepsOdd = states === 2 && ruleOf(life).base;
    for (const [x, y, state] of life.liveCells({ states: true })) {
      if (state >= states) sifted.set(x, y, keepsOdd ? state % 2 : 0);
    }
    return sifted.clone({ rule, ...options });
  });
}
