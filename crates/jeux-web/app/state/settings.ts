// The settings that hold for every game. Each is stored under its own key.
import type { KeyValueStorage } from "./platform.ts";
import { readOrNull, tryToWrite } from "./storage/safe-access.ts";

export interface Settings {
  language: "en" | "fr";
  theme: "auto" | "light" | "dark";
  sound: boolean;
  /** Whether the board shows where a piece can go. */
  guides: boolean;
  coordinates: boolean;
}

/** Returns the stored settings. With no stored language, the browser's languages decide. */
export function loadSettings(storage: KeyValueStorage, languages: readonly string[]): Settings {
  const stored = (name: keyof Settings): string | null => readOrNull(storage, `jeux-${name}`);
  const languageCodes = [stored("language") ?? "", ...languages].map((tag) => tag.slice(0, 2));
  const theme = stored("theme");
  return {
    language: languageCodes.find((code) => code === "en" || code === "fr") ?? "en",
    theme: theme === "light" || theme === "dark" ? theme : "auto",
    sound: stored("sound") !== "false",
    guides: stored("guides") !== "false",
    coordinates: stored("coordinates") === "true",
  };
}

/** Stores some settings. One that the storage refuses holds for this visit alone. */
export function saveSettings(storage: KeyValueStorage, changes: Partial<Settings>): void {
  for (const [name, value] of Object.entries(changes)) {
    tryToWrite(storage, `jeux-${name}`, String(value));
  }
}
