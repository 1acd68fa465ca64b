// Guards against double taps, whose second half would land on whatever the first has put there.

/** A second tap within this time is taken as part of the first. */
const DOUBLE_TAP_MS = 400;

/** While the page has this class, the styles cover it with an invisible layer. */
const BLOCKING_CLASS = "is-blocking-taps";

let timer: number | undefined;

export function blockTapsBriefly(): void {
  const { classList } = document.documentElement;
  classList.add(BLOCKING_CLASS);
  clearTimeout(timer);
  timer = window.setTimeout(() => classList.remove(BLOCKING_CLASS), DOUBLE_TAP_MS);
}

export function areTapsBlocked(): boolean {
  return document.documentElement.classList.contains(BLOCKING_CLASS);
}
