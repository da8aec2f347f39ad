// Writes each numeric constant of a bundle where it is used, as TypeScript does for a const enum:
//
//   var LEAF_SIZE = 32;
//   x % LEAF_SIZE          becomes          x % 32 /* LEAF_SIZE */
//
// Bundling turns every top-level `const` into `var`. A user's esbuild then keeps each one, even if it is unused.
import { runInNewContext } from "node:vm";
import ts from "typescript";

const CONSTANT_NAME = /^[A-Z][A-Z\d_]+$/;

/**
 * Whether an expression has nothing in it but numbers, known constants and operators.
 * @param {ts.Node} node
 * @param {Record<string, unknown>} values
 * @returns {boolean}
 */
function isArithmetic(node, values) {
  if (ts.isIdentifier(node)) return Object.hasOwn(values, node.text);
  if (ts.isBinaryExpression(node)) return isArithmetic(node.left, values) && isArithmetic(node.right, values);
  if (ts.isPrefixUnaryExpression(node)) return isArithmetic(node.operand, values);
  if (ts.isParenthesizedExpression(node)) return isArithmetic(node.expression, values);
  return ts.isNumericLiteral(node) || ts.isBigIntLiteral(node);
}

/**
 * The expression, such as `2 ** 52`, or its value if it names other constants.
 * @param {string} expression
 * @param {number | bigint} value
 */
function spell(expression, value) {
  const digits = typeof value === "bigint" ? `${value}n` : String(value);
  const text = /[A-Z]/.test(expression) ? digits : expression;
  return /^[\w.]+$/.test(text) ? text : `(${text})`;
}

/** @param {string} code A bundle by esbuild, in which no inner name hides one at the top level. */
export function inlineConstants(code) {
  const file = ts.createSourceFile("bundle.js", code, ts.ScriptTarget.Latest, true);
  /** @type {Record<string, number | bigint>} */
  const values = {};
  /** @type {Map<string, string>} */
  const spellings = new Map();
  /** @type {Set<ts.Node>} */
  const declarations = new Set();
  for (const statement of file.statements.filter(ts.isVariableStatement)) {
    const [{ name, initializer }, ...others] = statement.declarationList.declarations;
    const word = name.getText();
    if (others.length || !CONSTANT_NAME.test(word) || !initializer || !isArithmetic(initializer, values)) continue;
    values[word] = runInNewContext(initializer.getText(), values);
    spellings.set(word, `${spell(initializer.getText(), values[word])} /* ${word} */`);
    declarations.add(statement);
  }

  let output = "";
  let copied = 0;
  /** @type {(node: ts.Node, text: string, end?: number) => void} */
  const replace = (node, text, end = node.end) => {
    output += code.slice(copied, node.getStart()) + text;
    copied = end;
  };
  /** @param {ts.Node} node */
  const visit = (node) => {
    const spelling = ts.isIdentifier(node) && spellings.get(node.text);
    if (declarations.has(node)) replace(node, "", node.end + "\n".length);
    else if (!spelling) node.forEachChild(visit);
    else if (ts.isShorthandPropertyAssignment(node.parent)) replace(node, `${node.text}: ${spelling}`);
    else if (!isProperty(node)) replace(node, spelling);
  };
  visit(file);
  return output + code.slice(copied);
}

/**
 * Whether a name is that of a property, as in `wasm.UNKNOWN` or `{ UNKNOWN: mine }`.
 * @param {ts.Node} node
 */
function isProperty(node) {
  const { name, propertyName } = /** @type {{ name?: ts.Node, propertyName?: ts.Node }} */ (node.parent);
  return node === name || node === propertyName;
}
