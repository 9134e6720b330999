// What the slot and an editor know of each other.

export interface Editor {
  /** Replaces the text, as a change that can be undone. It doesn't call `onEdit`. */
  setText(text: string): void;
  destroy(): void;
}

export interface EditorOptions {
  parent: Element;
  /** Outlives the editor. A later one with the same owner and language takes up its history. */
  owner: object;
  language: string;
  text: string;
  onEdit(text: string): void;
  onRun(): void;
}
