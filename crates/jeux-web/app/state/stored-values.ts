// Reading JSON that anything may have changed.
import type { KeyValues } from "./ports.ts";

export type Fields = Partial<Record<string, unknown>>;

/** The fields of a JSON object. Any other text has none. */
export function fieldsOf(text: string | null): Fields {
  try {
    return asFields(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}

export function asFields(value: unknown): Fields {
  return typeof value === "object" && value !== null ? value : {};
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && least <= value && value <= most;
}

/** A 64-bit number that was stored as text, since JSON would round it. */
export function seedOf(value: unknown): bigint | null {
  return typeof value === "string" && /^\d{1,20}$/.test(value) ? BigInt(value) : null;
}

export function readOrNull(storage: KeyValues, key: string): string | null {
  try {
    return storage.read(key);
  } catch {
    return null;
  }
}

export function keysOrNone(storage: KeyValues): string[] {
  try {
    return storage.keys();
  } catch {
    return [];
  }
}

/** Tells whether the storage took the text. Null removes the key. */
export function tryToWrite(storage: KeyValues, key: string, text: string | null): boolean {
  try {
    if (text === null) storage.remove(key);
    else storage.write(key, text);
    return true;
  } catch {
    return false;
  }
}
