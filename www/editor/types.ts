// The interface between `slot.ts` and its two editors: CodeMirror, and a plain text area.

export interface TextRange {
  anchor: number;
  head: number;
}

export interface Editor {
  /** Replaces the text without calling `onEdit`. In CodeMirror, the change can be undone. */
  setText(text: string): void;
  /** Returns the selection if the editor has the focus. */
  focusedSelection?(): TextRange | undefined;
  destroy(): void;
}

export interface EditorOptions {
  parent: Element;
  /** A later editor with the same `owner` and `language` inherits the undo history of this one. */
  owner: object;
  language: string;
  text: string;
  /** If this is set, the editor takes the focus and selects this range. */
  selection: TextRange | undefined;
  onEdit(text: string): void;
  onRun(): void;
}
