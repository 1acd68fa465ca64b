// What every component can reach: the state, the words of the chosen language, and `dispatch`.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action } from "../state/actions.ts";
import type { App } from "../state/app.ts";
import type { Words } from "../words/en.ts";

interface PageContextValue {
  app: Readonly<App>;
  words: Words;
  dispatch: (action: Action) => void;
}

export const PageContext = createContext<PageContextValue | null>(null);

export function usePage(): PageContextValue {
  const page = useContext(PageContext);
  if (!page) throw new Error("a component is outside the page");
  return page;
}
