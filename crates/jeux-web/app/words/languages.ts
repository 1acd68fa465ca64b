// The words of each language.
import type { Settings } from "../state/settings.ts";
import { en, type Words } from "./en.ts";
import { fr } from "./fr.ts";

export const WORDS: Record<Settings["language"], Words> = { en, fr };

/** Each language is named in itself, whichever one the page is in. */
export const LANGUAGE_NAMES: Record<Settings["language"], string> = {
  en: "English",
  fr: "Français",
};
