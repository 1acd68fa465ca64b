// The browser's history. Each entry of this site knows how many lie behind it.
import type { KeyValues, Navigation } from "../state/ports.ts";
import { asFields } from "../state/stored-values.ts";

/** The tab's own storage, where the browser blocks `sessionStorage`. The entries carry it. */
const spare = new Map(Object.entries(asFields(asFields(history.state).spare)));
let depth = Number(asFields(history.state).depth ?? 0);

function write(how: "pushState" | "replaceState", fragment?: string): void {
  try {
    history[how]({ depth, spare: Object.fromEntries(spare) }, "", fragment);
  } catch {
    // Safari refuses more than a hundred changes in a few seconds. The next one catches up.
  }
}

export const navigation: Navigation = {
  fragment: () => location.hash,
  hasPast: () => depth > 0,
  replace: (fragment) => write("replaceState", fragment),
  push(fragment) {
    depth += 1;
    write("pushState", fragment);
  },
  back() {
    if (depth > 0) history.back();
    return depth > 0;
  },
};

export const historyStorage: KeyValues = {
  keys: () => [...spare.keys()],
  read: (key) => (spare.has(key) ? String(spare.get(key)) : null),
  write(key, text) {
    spare.set(key, text);
    write("replaceState");
  },
  remove(key) {
    if (spare.delete(key)) write("replaceState");
  },
};

/** Calls back after Back or Forward, and when a link is opened in this tab. */
export function onNavigation(callback: () => void): void {
  addEventListener("popstate", () => {
    // The entry of a link that was just opened is new, and has no depth yet.
    depth = Number(asFields(history.state).depth ?? depth + 1);
    write("replaceState");
    callback();
  });
}
