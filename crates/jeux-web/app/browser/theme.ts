// Chooses the light or the dark colours.
import { useLayoutEffect } from "preact/hooks";
import type { Settings } from "../state/settings.ts";

/**
 * Sets the `data-theme` that the styles read. With "auto" it follows the system as that changes.
 */
export function useTheme(theme: Settings["theme"]): void {
  useLayoutEffect(() => {
    const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
    const apply = (): void => {
      const root = document.documentElement;
      const isDark = theme === "auto" ? systemIsDark.matches : theme === "dark";
      root.dataset.theme = isDark ? "dark" : "light";
      // The browser paints its own bars in this colour.
      const bars = document.querySelector('meta[name="theme-color"]');
      bars?.setAttribute("content", getComputedStyle(root).backgroundColor);
    };
    apply();
    systemIsDark.addEventListener("change", apply);
    return () => systemIsDark.removeEventListener("change", apply);
  }, [theme]);
}
