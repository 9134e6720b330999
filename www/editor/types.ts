// What the slot and an editor know of each other.

export interface Editor {
  setText(text: string): void;
  destroy(): void;
}

export interface Typing {
  edit(text: string): void;
  run(): void;
}
