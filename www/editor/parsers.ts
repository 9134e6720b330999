// Loads the syntax parser for each programming language. Python is the Code view's default, so its
// parser is bundled with the editor. Each other parser is downloaded when the learner first chooses
// its language.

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
