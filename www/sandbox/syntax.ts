// Operations on the syntax tree of the learner's JavaScript. They use the Lezer parser, because
// Sucrase, our transpiler, doesn't build a tree.

import { parser } from "@lezer/javascript";

type Node = ReturnType<typeof parser.parse>["topNode"];

export const lineAt = (code: string, place: number): number =>
  code.slice(0, place).split("\n").length;

function firstWithin(root: Node, isWanted: (node: Node) => boolean): Node | undefined {
  let found: Node | undefined;
  root.cursor().iterate(({ node }) => {
    if (!found && isWanted(node)) found = node;
    return !found;
  });
  return found;
}

const isError = (node: Node): boolean => node.type.isError;

/**
 * Returns the true offset of a syntax error, if its reported offset, `place`, is in an arrow
 * function. Sucrase, our transpiler, reports any error inside an arrow function at the start of
 * that function.
 */
export function errorInArrow(source: string, place: number): number | undefined {
  const holdsPlace = ({ name, from, to }: Node): boolean =>
    name === "ArrowFunction" && from <= place && place <= to;
  const arrow = firstWithin(parser.configure({ dialect: "ts" }).parse(source).topNode, holdsPlace);
  return arrow && firstWithin(arrow, isError)?.from;
}

/**
 * Whether the code uses lodash. A `_` that is only declared, as in `(_, i) => i`, doesn't count.
 */
export function usesLodash(code: string): boolean {
  const isLodash = ({ name, from, to }: Node): boolean =>
    (name === "VariableName" && code.slice(from, to) === "_") ||
    (name === "String" && code.slice(from + 1, to - 1) === "lodash");
  return firstWithin(parser.parse(code).topNode, isLodash) !== undefined;
}

/**
 * Wraps each top-level statement and initialiser in a `try` that passes its error to `$skip`. A
 * leftover test or import then can't stop the solution from loading. Lines keep their numbers.
 */
export function guarded(code: string): string {
  const script = parser.parse(code).topNode;
  if (firstWithin(script, isError)) return code;
  let result = "";
  let copied = 0;
  const wrap = ({ from, to }: Node, around: (text: string, onError: string) => string): void => {
    const onError = `$skip(${lineAt(code, from)}, error)`;
    result += code.slice(copied, from) + around(code.slice(from, to), onError);
    copied = to;
  };
  for (let node = script.firstChild; node; node = node.nextSibling) {
    if (node.name.endsWith("Statement")) {
      wrap(node, (statement, onError) => `try { ${statement} } catch (error) { ${onError} }`);
    } else if (node.name === "VariableDeclaration") {
      // Only the values are wrapped, because a `try` block would hide the names being declared.
      for (const value of node.getChildren("Expression")) {
        wrap(
          value,
          (text, onError) =>
            `(() => { try { return ${text} } catch (error) { return ${onError} } })()`,
        );
      }
    }
  }
  return result + code.slice(copied);
}
