// The cross on a spot where a tap was refused.
import type { JSX } from "preact";
import type { Point } from "../../rules/types.ts";
import { translation } from "./geometry.ts";

export function Cross({ at }: { at: Point | undefined }): JSX.Element | null {
  if (!at) return null;
  return <path class="refused" d="M-10-10 10 10M10-10-10 10" transform={translation(at)} />;
}
