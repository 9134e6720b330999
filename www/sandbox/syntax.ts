// What the judge needs from the syntax tree of a script, which Sucrase doesn't give.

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

/** Sucrase blames an arrow function's head, at `place`, for any error in it. This finds that error. */
export function errorInArrow(source: string, place: number): number | undefined {
  const holdsPlace = ({ name, from, to }: Node): boolean =>
    name === "ArrowFunction" && from <= place && place <= to;
  const arrow = firstWithin(parser.configure({ dialect: "ts" }).parse(source).topNode, holdsPlace);
  return arrow && firstWithin(arrow, isError)?.from;
}

/** A `_` that is only declared, as in `(_, index) => …`, is not lodash. */
export function usesLodash(code: string): boolean {
  const isLodash = ({ name, from, to }: Node): boolean =>
    (name === "VariableName" && code.slice(from, to) === "_") ||
    (name === "String" && code.slice(from + 1, to - 1) === "lodash");
  return firstWithin(parser.parse(code).topNode, isLodash) !== undefined;
}

/**
 * Makes all that runs on loading hand its error to `$skip`, so that a line that isn't needed can't
 * stop the rest. Every line stays where it was.
 */
export function guarded(code: string): string {
  const script = parser.parse(code).topNode;
  if (firstWithin(script, isError)) return code;
  let [result, copied] = ["", 0];
  const wrap = ({ from, to }: Node, around: (text: string, onError: string) => string): void => {
    const onError = `$skip(${lineAt(code, from)}, error)`;
    result += code.slice(copied, from) + around(code.slice(from, to), onError);
    copied = to;
  };
  for (let node = script.firstChild; node; node = node.nextSibling) {
    if (node.name.endsWith("Statement")) {
      wrap(node, (statement, onError) => `try { ${statement} } catch (error) { ${onError} }`);
    } else if (node.name === "VariableDeclaration") {
      // A block around the whole declaration would hide its names.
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
