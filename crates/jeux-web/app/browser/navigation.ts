// The browser's history.
//
// The state of each entry holds its `depth`, which is the number of this site's entries behind it.
// It also holds `spare`, a copy of the keys and values in `historyStorage`. The page keeps the
// tab's data there when `sessionStorage` is blocked or full.
import type { KeyValueStorage, Navigation } from "../state/platform.ts";
import { asFields } from "../state/storage/safe-access.ts";

const stateAtLoad = asFields(history.state);
const spare = new Map(Object.entries(asFields(stateAtLoad.spare)));
let depth = Number(stateAtLoad.depth ?? 0);

function writeEntry(method: "pushState" | "replaceState", fragment?: string): void {
  try {
    history[method]({ depth, spare: Object.fromEntries(spare) }, "", fragment);
  } catch {
    // Safari refuses more than a hundred changes in a few seconds. The next change catches up.
  }
}

export const navigation: Navigation = {
  fragment: () => location.hash,
  canGoBack: () => depth > 0,
  back: () => history.back(),
  replace: (fragment) => writeEntry("replaceState", fragment),
  push(fragment) {
    depth += 1;
    writeEntry("pushState", fragment);
  },
};

/** A storage that lives in the history's entries, and so outlives a reload. */
export const historyStorage: KeyValueStorage = {
  keys: () => [...spare.keys()],
  read: (key) => (spare.has(key) ? String(spare.get(key)) : null),
  write(key, text) {
    spare.set(key, text);
    writeEntry("replaceState");
  },
  remove(key) {
    if (spare.delete(key)) writeEntry("replaceState");
  },
};

/** Calls back after Back or Forward, and when a link is opened in this tab. */
export function onNavigation(callback: () => void): void {
  addEventListener("popstate", () => {
    // The entry of a link that was just opened is new, and has no depth yet.
    depth = Number(asFields(history.state).depth ?? depth + 1);
    writeEntry("replaceState");
    callback();
  });
}
