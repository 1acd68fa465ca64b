// The browser's history.
//
// The state of each entry holds its `depth`, which is the number of this site's entries behind it,
// and `previous`, the URL fragment of the entry just behind it. It also holds `spare`, a copy of
// the keys and values in `historyStorage`. The page keeps the tab's data in that storage when
// `sessionStorage` is blocked or full.
import type { KeyValueStorage, Navigation } from "../state/platform.ts";
import { asFields } from "../state/storage/safe-access.ts";

const stateAtLoad = asFields(history.state);
const spare = new Map(Object.entries(asFields(stateAtLoad.spare)));
let depth = Number(stateAtLoad.depth ?? 0);
let previous = asFragment(stateAtLoad.previous);
/** The fragment at the last write. When `popstate` fires, it is that of the entry just left. */
let lastFragment = location.hash;

function asFragment(value: unknown): string | null {
  return typeof value === "string" ? value : null;
}

function writeEntry(method: "pushState" | "replaceState", fragment?: string): void {
  try {
    history[method]({ depth, previous, spare: Object.fromEntries(spare) }, "", fragment);
  } catch {
    // Safari refuses more than a hundred changes in a few seconds. The next change catches up.
  }
  lastFragment = location.hash;
}

export const navigation: Navigation = {
  fragment: () => location.hash,
  previousFragment: () => previous,
  canGoBack: () => depth > 0,
  back: () => history.back(),
  replace: (fragment) => writeEntry("replaceState", fragment),
  push(fragment) {
    depth += 1;
    previous = location.hash;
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
    const state = asFields(history.state);
    // The entry of a link that was just opened is new, and has no depth yet. A link to the address
    // that is already shown adds no entry.
    const depthOfLink = location.hash === lastFragment ? depth : depth + 1;
    const newDepth = Number(state.depth ?? depthOfLink);
    if (newDepth === depth + 1) previous = lastFragment;
    else if (newDepth !== depth) previous = asFragment(state.previous);
    depth = newDepth;
    writeEntry("replaceState");
    callback();
  });
}
