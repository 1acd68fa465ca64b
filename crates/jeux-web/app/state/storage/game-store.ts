// The games that the browser stores, each under its own key.
//
// A game that the shared storage refuses is kept in memory and in the tab's own storage. It then
// outlives a reload, and is known to be unsaved.
import type { KeyValueStorage } from "../platform.ts";
import { keysOrNone, parseFields, readOrNull, tryToRemove, tryToWrite } from "./safe-access.ts";
import { decodeSavedGame, encodeSavedGame, type SavedGame, timeOf } from "./saved-game.ts";

const KEY_PREFIX = "jeux-game-";

/** Under this key, the first release kept the game of a tab: its key, a space and its text. */
const FIRST_RELEASE_TAB_KEY = "jeux-current";

export class GameStore {
  /** The texts that the shared storage has refused, by the ids of their games. */
  private readonly unsaved = new Map<string, string>();

  /**
   * Tries again to save each game that was unsaved before a reload, unless a newer one is stored.
   */
  constructor(
    private readonly storage: KeyValueStorage,
    private readonly tabStorage: KeyValueStorage,
  ) {
    for (const id of idsAmong(keysOrNone(tabStorage))) {
      const text = readOrNull(tabStorage, KEY_PREFIX + id);
      if (text === null) continue;
      if (timeOf(text) >= timeOf(this.textOf(id))) this.write(id, text);
      else tryToRemove(tabStorage, KEY_PREFIX + id);
    }
  }

  ids(): string[] {
    return [...new Set([...idsAmong(keysOrNone(this.storage)), ...this.unsaved.keys()])];
  }

  /** Returns the stored text of a game, or null if there is no such game. */
  textOf(id: string): string | null {
    return this.unsaved.get(id) ?? readOrNull(this.storage, KEY_PREFIX + id);
  }

  isSaved(id: string): boolean {
    return !this.unsaved.has(id);
  }

  /** Returns a game, or null if it is missing or damaged. */
  load(id: string): SavedGame | null {
    return decodeSavedGame(id, this.textOf(id));
  }

  save(saved: SavedGame): void {
    this.write(saved.id, encodeSavedGame(saved));
  }

  /** Copies whatever is stored under an id to another id, so that the first can be reused. */
  backUp(id: string, time: number): void {
    const text = this.textOf(id);
    if (text !== null) this.write(`${id}_${time}`, text);
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    tryToRemove(this.storage, KEY_PREFIX + id);
    tryToRemove(this.tabStorage, KEY_PREFIX + id);
  }

  /** Tries again to save the unsaved games, as when another has been deleted to make room. */
  retryUnsaved(): void {
    for (const [id, text] of [...this.unsaved]) this.write(id, text);
  }

  /** Returns the record of a game, or if even that is lost, all of its stored text. */
  textToDownload(id: string): string {
    const text = this.textOf(id);
    const { record } = parseFields(text);
    return typeof record === "string" ? record : (text ?? "");
  }

  /** Returns the record of a game that the first release stored, and null for any other game. */
  firstReleaseRecord(id: string): string | null {
    const { session, record } = parseFields(this.textOf(id));
    return session === undefined && typeof record === "string" ? record : null;
  }

  /** Stores the game that the first release was showing in this tab, if any, and returns its id. */
  adoptFirstReleaseTab(): string | null {
    const stored = readOrNull(this.tabStorage, FIRST_RELEASE_TAB_KEY) ?? "";
    const [, key = "", text] = /^(\S+) (.*)$/s.exec(stored) ?? [];
    const [id] = idsAmong([key]);
    if (!id || !text) return null;
    if (timeOf(text) > timeOf(this.textOf(id))) this.write(id, text);
    tryToRemove(this.tabStorage, FIRST_RELEASE_TAB_KEY);
    return id;
  }

  private write(id: string, text: string): void {
    if (tryToWrite(this.storage, KEY_PREFIX + id, text)) {
      this.unsaved.delete(id);
      tryToRemove(this.tabStorage, KEY_PREFIX + id);
    } else {
      this.unsaved.set(id, text);
      tryToWrite(this.tabStorage, KEY_PREFIX + id, text);
    }
  }
}

function idsAmong(keys: string[]): string[] {
  const gameKeys = keys.filter((key) => key.startsWith(KEY_PREFIX));
  return gameKeys.map((key) => key.slice(KEY_PREFIX.length));
}
