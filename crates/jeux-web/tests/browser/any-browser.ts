// What the tests in Chromium and in Firefox share.
import { execFileSync } from "node:child_process";

/** How long a test waits for anything. It is generous, because a busy machine must not fail one. */
export const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 180_000);

/** Matches the page only while it is not guarding against a double tap. */
export const ACCEPTING_TAPS = "html:not(.is-blocking-taps)";

/** Returns the browser that an environment variable names, or else the path of a command. */
export function browserPath(variable: string, command: string): string {
  const named = process.env[variable];
  return named ?? execFileSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" }).trim();
}

/**
 * Runs in the page, and takes the game's pauses out. While `isTimeFrozen` is set, it makes them
 * last for ever instead.
 */
export function skipPauses(): void {
  const shortestPauseMs = 300;
  const longestPauseMs = 5000;
  const foreverMs = 1e9;
  const realSetTimeout = window.setTimeout.bind(window);
  const page = window as { isTimeFrozen?: boolean };
  const setTimeout = (work: () => void, delayMs = 0): number => {
    if (delayMs >= longestPauseMs) return realSetTimeout(work, delayMs);
    return realSetTimeout(work, page.isTimeFrozen && delayMs >= shortestPauseMs ? foreverMs : 0);
  };
  Object.assign(window, { setTimeout });
}
