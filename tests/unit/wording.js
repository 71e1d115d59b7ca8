// Every language's messages, as test_in_node.py has had them parsed.
import { setWording } from "../../web/src/text/i18n.ts";
import { englishMessages, Language } from "../../web/src/text/language.ts";

export const locales = BUILD_PARSED;
Object.assign(englishMessages, locales.en);

export function speak(code, game = "digits", messages = locales[code]) {
  setWording({ language: new Language(code, messages), notation: "letters", game });
}

/** With each tile and strip in brackets. */
export function plain(said) {
  if (Array.isArray(said)) return said.map(plain).join("");
  return typeof said === "string" ? said : `[${Object.values(said)}]`;
}
