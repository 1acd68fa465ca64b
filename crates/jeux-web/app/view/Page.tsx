// The root of the view. It draws the state again after every change, and Preact updates the page in place.
import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { App } from "../state/app.ts";
import { gameOf } from "../state/setup.ts";
import { WORDS } from "../words/speaker.ts";
import { Paints } from "./board/Marble.tsx";
import { PageContext } from "./context.ts";
import { AnyDialog } from "./dialogs/AnyDialog.tsx";
import { GameScreen } from "./screens/GameScreen.tsx";
import { HomeScreen } from "./screens/HomeScreen.tsx";
import { ReviewScreen } from "./screens/ReviewScreen.tsx";
import { RulesScreen } from "./screens/RulesScreen.tsx";
import { SetupScreen } from "./screens/SetupScreen.tsx";

function screenOf({ route, setups, table, study }: App): JSX.Element | null {
  switch (route.screen) {
    case "home":
      return <HomeScreen />;
    case "setup":
      return <SetupScreen key={route.kind} setup={setups[route.kind]} />;
    case "setup-rules":
      return <RulesScreen game={gameOf(setups[route.kind], 0n)} facing={0} />;
    case "game":
      return table && <GameScreen key={route.id} table={table} />;
    case "game-rules":
      return table && <RulesScreen game={table.game} facing={table.facing} />;
    case "review":
      return study && <ReviewScreen study={study} index={route.move} />;
  }
}

export function Page({ app }: { app: App }): JSX.Element {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { language, theme } = app.settings;
  const words = WORDS[language];
  useLayoutEffect(() => {
    app.onChange = () => redraw(undefined);
  }, [app]);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    document.title = `${words.games.dames[0]} · ${words.games.puluc[0]}`;
  }, [language, theme]);

  // A new screen starts at its top, and a screen reader starts at its title.
  const isFirstScreen = useRef(true);
  useLayoutEffect(() => {
    if (!isFirstScreen.current && !app.dialog)
      document.querySelector("h1")?.focus({ preventScroll: true });
    isFirstScreen.current = false;
    scrollTo(0, 0);
  }, [app.route.screen, app.table?.kept.id]);

  return (
    <PageContext.Provider value={{ app, words, dispatch: app.dispatch }}>
      <Paints />
      {screenOf(app)}
      {app.dialog && <AnyDialog key={app.dialog.type} dialog={app.dialog} />}
    </PageContext.Provider>
  );
}
