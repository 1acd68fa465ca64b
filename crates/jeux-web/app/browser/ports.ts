// The real browser, behind the ports of the state.
import type { KeyValues, Ports } from "../state/ports.ts";
import { keysOrNone, readOrNull, tryToWrite } from "../state/stored-values.ts";
import { askToPersist } from "./keeping.ts";
import { historyStorage, navigation } from "./navigation.ts";
import { playSound } from "./sound.ts";
import type { Thinker } from "./thinker.ts";

/** The milliseconds for which a download's bytes are held. */
const DOWNLOAD_TIME = 60_000;

/** Even naming a storage throws where it is blocked, so that is done at each call. */
function keyValues(storage: () => Storage): KeyValues {
  return {
    keys: () => Object.keys(storage()),
    read: (key) => storage().getItem(key),
    write: (key, text) => storage().setItem(key, text),
    remove: (key) => storage().removeItem(key),
  };
}

/** The first storage, and the second for what the first refuses. */
function withSpare(first: KeyValues, spare: KeyValues): KeyValues {
  return {
    keys: () => [...keysOrNone(first), ...spare.keys()],
    read: (key) => spare.read(key) ?? readOrNull(first, key),
    write(key, text) {
      if (tryToWrite(first, key, text)) spare.remove(key);
      else spare.write(key, text);
    },
    remove(key) {
      tryToWrite(first, key, null);
      spare.remove(key);
    },
  };
}

export function browserPorts(thinker: Thinker): Ports {
  return {
    storage: keyValues(() => localStorage),
    tabStorage: withSpare(
      keyValues(() => sessionStorage),
      historyStorage,
    ),
    navigation,
    languages: navigator.languages,
    now: () => Date.now(),
    random: () => crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n,
    after(milliseconds, work) {
      const timer = setTimeout(work, milliseconds);
      return () => clearTimeout(timer);
    },
    think: (job) => thinker.think(job),
    play: playSound,
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
    },
    askToPersist,
  };
}
