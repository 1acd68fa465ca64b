// Uses a storage that may be full or blocked, and reads JSON that anything may have changed.
import type { KeyValueStorage } from "../platform.ts";

/** An object whose fields are still to be checked. */
type Fields = Partial<Record<string, unknown>>;

/** Returns the fields of a JSON object. Any other text has none. */
export function parseFields(text: string | null): Fields {
  try {
    return asFields(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}

export function asFields(value: unknown): Fields {
  return typeof value === "object" && value !== null ? value : {};
}

export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && min <= value && value <= max;
}

export function readOrNull(storage: KeyValueStorage, key: string): string | null {
  try {
    return storage.read(key);
  } catch {
    return null;
  }
}

export function keysOrNone(storage: KeyValueStorage): string[] {
  try {
    return storage.keys();
  } catch {
    return [];
  }
}

/** Returns whether the storage took the text. */
export function tryToWrite(storage: KeyValueStorage, key: string, text: string): boolean {
  try {
    storage.write(key, text);
    return true;
  } catch {
    return false;
  }
}

export function tryToRemove(storage: KeyValueStorage, key: string): void {
  try {
    storage.remove(key);
  } catch {
    // A blocked storage holds nothing to remove.
  }
}
