// Asks the browser not to clear the page's storage.
import { useEffect, useState } from "preact/hooks";

let hasRequested = false;

/** `navigator.storage` is missing from a page that is served without HTTPS. */
function storageManager(): Partial<StorageManager> {
  return "storage" in navigator ? navigator.storage : {};
}

/** Asks once in a visit, because some browsers put the question to the person. */
export function requestPersistentStorage(): void {
  if (hasRequested) return;
  hasRequested = true;
  const request = storageManager().persist?.();
  request?.catch(() => undefined);
}

/** Returns whether the browser has promised not to clear the storage. */
export function useIsStoragePersistent(): boolean {
  const [isPersistent, setIsPersistent] = useState(false);
  useEffect(() => {
    const answer = storageManager().persisted?.();
    answer?.then(setIsPersistent, () => undefined);
  }, []);
  return isPersistent;
}
