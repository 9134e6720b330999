// Loads the parser for each language. Code opens on Python, so Python's parser comes with the editor.
// Each of the others is downloaded when the learner first chooses its language.

import { python } from "@codemirror/lang-python";
import type { LanguageSupport } from "@codemirror/language";

export async function loadParser(language: string): Promise<LanguageSupport> {
  switch (language) {
    case "python":
      return python();
    case "java":
      return (await import("@codemirror/lang-java")).java();
    case "cpp":
      return (await import("@codemirror/lang-cpp")).cpp();
    case "rust":
      return (await import("@codemirror/lang-rust")).rust();
    default: {
      const { javascript } = await import("@codemirror/lang-javascript");
      return javascript({ typescript: language === "typescript" });
    }
  }
}
