// What the slot and an editor know of each other.

export interface Editor {
  /** A change that can be undone, but that the person didn't type. */
  setText(text: string): void;
  destroy(): void;
}

export interface Opening {
  parent: Element;
  /** Outlives the editor. A later one with the same owner and language takes up its history. */
  owner: object;
  language: string;
  text: string;
  onEdit(text: string): void;
  onRun(): void;
}
