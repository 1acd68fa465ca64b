// What a person has set for every game.
import type { KeyValues, Ports } from "./ports.ts";
import { readOrNull, tryToWrite } from "./stored-values.ts";

export interface Settings {
  language: "en" | "fr";
  theme: "auto" | "light" | "dark";
  sound: boolean;
  /** Whether the board shows where a piece can go. */
  guides: boolean;
  coordinates: boolean;
}

export function loadSettings({
  storage,
  languages,
}: Pick<Ports, "storage" | "languages">): Settings {
  const stored = (name: keyof Settings): string | null => readOrNull(storage, `jeux-${name}`);
  const wanted = [stored("language") ?? "", ...languages].map((tag) => tag.slice(0, 2));
  const theme = stored("theme");
  return {
    language: wanted.find((code) => code === "en" || code === "fr") ?? "en",
    theme: theme === "light" || theme === "dark" ? theme : "auto",
    sound: stored("sound") !== "false",
    guides: stored("guides") !== "false",
    coordinates: stored("coordinates") === "true",
  };
}

/** A setting that the storage refuses holds for this visit alone. */
export function saveSettings(storage: KeyValues, changes: Partial<Settings>): void {
  for (const [name, value] of Object.entries(changes)) {
    tryToWrite(storage, `jeux-${name}`, String(value));
  }
}
