// The interface between `slot.ts` and its two editors: CodeMirror, and a plain text area.

export interface TextRange {
  anchor: number;
  head: number;
}

export interface Editor {
  /** Replaces the text without calling `onEdit`. In CodeMirror, the change can be undone. */
  setText(text: string): void;
  focus(): void;
  selection?(): TextRange;
  destroy(): void;
}

export interface EditorOptions {
  parent: Element;
  /** A later editor with the same `owner` and `language` inherits the undo history of this one. */
  owner: object;
  language: string;
  text: string;
  /** The range to select. By default, the caret is at the end of the text. */
  selection: TextRange | undefined;
  onEdit(text: string): void;
  onRun(): void;
}

/** Returns the spaces that make one level of indentation in `language`. */
export function indentFor(language: string): string {
  return language.endsWith("script") ? "  " : "    ";
}
