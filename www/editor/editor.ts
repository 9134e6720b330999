// CodeMirror, set up for one short function. Loaded only when the Code view opens.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Editor, Typing } from "./types.ts";

/** Marks a change that the person didn't type. */
const given = Annotation.define<true>();

const highlight = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.string, tags.character], color: "var(--second)" },
  { tag: [tags.number, tags.typeName], color: "var(--first)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

function support(language: string): Extension {
  if (language === "python") return [python(), indentUnit.of("    ")];
  if (language === "java") return [java(), indentUnit.of("    ")];
  return javascript({ typescript: language === "typescript" });
}

export function createEditor(
  parent: Element,
  language: string,
  text: string,
  typing: Typing,
): Editor {
  const act = (what: () => void) => (): boolean => {
    what();
    return true;
  };
  const extensions = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(highlight),
    support(language),
    EditorView.lineWrapping,
    keymap.of([
      { key: "Mod-Enter", run: act(typing.run) },
      // CodeMirror itself lets Tab leave just after Escape.
      { key: "Tab", run: indentMore, shift: indentLess },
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
      if (docChanged && !transactions.some((each) => each.annotation(given)))
        typing.edit(state.doc.toString());
    }),
  ];
  const root = parent.getRootNode() as ShadowRoot;
  const view = new EditorView({
    parent,
    root,
    state: EditorState.create({ doc: text, extensions }),
  });
  return {
    setText: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: given.of(true),
      }),
    destroy: () => view.destroy(),
  };
}
