// Each language's parser, which is loaded when that language is first chosen.

import type { LanguageSupport } from "@codemirror/language";

export async function loadParser(language: string): Promise<LanguageSupport> {
  switch (language) {
    case "python":
      return (await import("@codemirror/lang-python")).python();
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
