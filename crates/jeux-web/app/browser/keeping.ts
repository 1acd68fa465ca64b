// Installing the page, and making its storage last.
import { useEffect, useState } from "preact/hooks";

interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

let offer: InstallPrompt | null = null;
let hasAskedToPersist = false;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as InstallPrompt;
});

/** It is missing from a page that is served without HTTPS. */
function storageManager(): Partial<StorageManager> {
  return "storage" in navigator ? navigator.storage : {};
}

export function askToPersist(): void {
  if (!hasAskedToPersist)
    void storageManager()
      .persist?.()
      .catch(() => false);
  hasAskedToPersist = true;
}

/** Whether the browser has promised not to clear the storage. */
export function useIsStorageLasting(): boolean {
  const [isLasting, setIsLasting] = useState(false);
  useEffect(() => {
    void storageManager()
      .persisted?.()
      .then(setIsLasting, () => undefined);
  }, []);
  return isLasting;
}

/** What installs the page, if the browser offers to. */
export function useInstaller(): (() => void) | null {
  const [current, setCurrent] = useState(offer);
  useEffect(() => {
    const refresh = (): void => setCurrent(offer);
    refresh();
    addEventListener("beforeinstallprompt", refresh);
    return () => removeEventListener("beforeinstallprompt", refresh);
  }, []);
  if (!current) return null;
  return () => {
    offer = null;
    setCurrent(null);
    void current.prompt();
  };
}
