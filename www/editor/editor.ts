// Sets up CodeMirror for editing one short function. This module is loaded only for the Code view.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, type Extension, StateEffect } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { loadParser } from "./parsers.ts";
import { type Editor, type EditorOptions, indentFor } from "./types.ts";

/** Marks a change that the app made, so that it isn't reported back to the app as an edit. */
const notTyped = Annotation.define<true>();

const highlight = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.string, tags.character], color: "var(--second)" },
  { tag: [tags.number, tags.typeName], color: "var(--first)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/**
 * The states of closed editors, kept so that a reopened editor has its undo history. The outer key
 * is `EditorOptions.owner`, and the inner key is the programming language.
 */
const savedStates = new WeakMap<object, Map<string, EditorState>>();

/**
 * Lets a keyboard user leave the editor. Tab normally indents, but after Escape it moves the focus,
 * until another key is pressed or a minute has passed. Returning `true` marks Escape as handled, so
 * that it doesn't close a dialog in which another site has embedded the element.
 */
function letTabLeave(view: EditorView): boolean {
  const timeoutMs = 60_000;
  view.setTabFocusMode(timeoutMs);
  return true;
}

/** Indents the selected lines, or inserts spaces at the caret if nothing is selected. */
function insertIndent(view: EditorView): boolean {
  const { state } = view;
  if (!state.selection.main.empty) return indentMore(view);
  const spaces = state.replaceSelection(state.facet(indentUnit));
  view.dispatch(spaces, { scrollIntoView: true, userEvent: "input" });
  return true;
}

function extensionsFor({ language, onEdit, onRun }: EditorOptions): Extension {
  const run = (): boolean => {
    onRun();
    return true;
  };
  return [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(highlight),
    indentUnit.of(indentFor(language)),
    EditorView.lineWrapping,
    keymap.of([
      { key: "Mod-Enter", run },
      { key: "Escape", run: letTabLeave },
      { key: "Tab", run: insertIndent, shift: indentLess },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({
      "aria-label": "Your solution",
      "aria-describedby": "editor-keys",
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isTyped = !transactions.some((each) => each.annotation(notTyped));
      if (docChanged && isTyped) onEdit(state.doc.toString());
    }),
  ];
}

/**
 * Makes CodeMirror add its styles to `root` again, because a shadow root loses them when it moves
 * to another document. CodeMirror remembers that it has added them in a property of `root`, keyed
 * by the symbol `styleSet`, so we delete that property.
 */
function forgetStyles(root: ShadowRoot): void {
  for (const key of Object.getOwnPropertySymbols(root)) {
    if (key.description === "styleSet") Reflect.deleteProperty(root, key);
  }
}

export function createEditor(options: EditorOptions): Editor {
  const { parent, owner, language, text, selection } = options;
  const states = savedStates.get(owner) ?? new Map<string, EditorState>();
  savedStates.set(owner, states);
  const extensions = extensionsFor(options);
  const state =
    states.get(language)?.update({ effects: StateEffect.reconfigure.of(extensions) }).state ??
    EditorState.create({ doc: text, extensions });
  const root = parent.getRootNode() as ShadowRoot;
  forgetStyles(root);
  const view = new EditorView({ parent, root, state });
  // If the parser doesn't load, the code can still be edited, without colours.
  loadParser(language).then(
    (parser) => view.dispatch({ effects: StateEffect.appendConfig.of(parser) }),
    () => {},
  );
  const setText = (next: string): void => {
    const { doc } = view.state;
    const insert = view.state.toText(next);
    if (doc.eq(insert)) return;
    view.dispatch({
      changes: { from: 0, to: doc.length, insert },
      selection: { anchor: insert.length },
      annotations: [notTyped.of(true), isolateHistory.of("full")],
    });
  };
  setText(text);
  if (selection) view.dispatch({ selection });
  else if (!states.has(language)) view.dispatch({ selection: { anchor: view.state.doc.length } });
  return {
    setText,
    focus: () => view.focus(),
    destroy() {
      states.set(language, view.state);
      view.destroy();
    },
  };
}
