// Implements the state's `Platform` with the real browser.
import type { KeyValueStorage, Platform } from "../state/platform.ts";
import { keysOrNone, readOrNull, tryToRemove, tryToWrite } from "../state/storage/safe-access.ts";
import { canRunEngine, type EngineWorker } from "./engine-worker.ts";
import { historyStorage, navigation } from "./navigation.ts";
import { requestPersistentStorage } from "./persistence.ts";
import { playSound } from "./sound.ts";

/** How long the bytes of a download are held for the browser to save them. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/** Takes a function, because merely naming a storage throws where it is blocked. */
function webStorage(storage: () => Storage): KeyValueStorage {
  return {
    keys: () => Object.keys(storage()),
    read: (key) => storage().getItem(key),
    write: (key, text) => storage().setItem(key, text),
    remove: (key) => storage().removeItem(key),
  };
}

/** Returns a storage that puts in `fallback` whatever `preferred` refuses. */
function withFallback(preferred: KeyValueStorage, fallback: KeyValueStorage): KeyValueStorage {
  return {
    keys: () => [...keysOrNone(preferred), ...fallback.keys()],
    read: (key) => fallback.read(key) ?? readOrNull(preferred, key),
    write(key, text) {
      if (tryToWrite(preferred, key, text)) fallback.remove(key);
      else fallback.write(key, text);
    },
    remove(key) {
      tryToRemove(preferred, key);
      fallback.remove(key);
    },
  };
}

function download(fileName: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

export function browserPlatform(engine: EngineWorker): Platform {
  const session = webStorage(() => sessionStorage);
  return {
    storage: webStorage(() => localStorage),
    tabStorage: withFallback(session, historyStorage),
    navigation,
    languages: navigator.languages,
    canRunEngine: canRunEngine(),
    now: () => Date.now(),
    random: () => crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n,
    setTimer(delayMs, work) {
      const timer = setTimeout(work, delayMs);
      return () => clearTimeout(timer);
    },
    runJob: (job) => engine.run(job),
    playSound,
    download,
    requestPersistentStorage,
  };
}
