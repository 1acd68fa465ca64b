// The root of the view. It is rendered again after every change, and Preact updates it in place.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTheme } from "../browser/theme.ts";
import type { App } from "../state/app.ts";
import { FIRST_PLAYER, newGame } from "../state/setup/setup.ts";
import { WORDS } from "../words/languages.ts";
import { SharedFills } from "./board/SharedFills.tsx";
import { PageContext } from "./context.ts";
import { AnyDialog } from "./dialogs/AnyDialog.tsx";
import { GameScreen } from "./screens/game/GameScreen.tsx";
import { HomeScreen } from "./screens/home/HomeScreen.tsx";
import { ReviewScreen } from "./screens/review/ReviewScreen.tsx";
import { RulesScreen } from "./screens/RulesScreen.tsx";
import { SetupScreen } from "./screens/setup/SetupScreen.tsx";

export function Page({ app }: { app: App }): JSX.Element {
  const { language, theme } = app.settings;
  const words = WORDS[language];
  useRenderOnChange(app);
  useStartOfScreen(app);
  useTheme(theme);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `${words.games.dames.title} · ${words.games.puluc.title}`;
  }, [language]);

  return (
    <PageContext.Provider value={{ app, words, dispatch: app.dispatch }}>
      <SharedFills />
      {currentScreen(app)}
      {app.dialog && <AnyDialog key={app.dialog.type} dialog={app.dialog} />}
    </PageContext.Provider>
  );
}

function currentScreen({ route, setups, active, review }: App): JSX.Element | null {
  switch (route.screen) {
    case "home":
      return <HomeScreen />;
    case "setup":
      return <SetupScreen key={route.kind} setup={setups[route.kind]} />;
    case "setup-rules":
      return <RulesScreen game={newGame(setups[route.kind], 0n)} bottomPlayer={FIRST_PLAYER} />;
    case "game":
      return active && <GameScreen key={route.id} active={active} />;
    case "game-rules":
      return active && <RulesScreen game={active.game} bottomPlayer={active.bottomPlayer} />;
    case "review":
      return review && <ReviewScreen review={review} wantedIndex={route.move} />;
  }
}

function useRenderOnChange(app: App): void {
  const [, setChangeCount] = useState(0);
  useLayoutEffect(() => {
    app.onChange = () => setChangeCount((count) => count + 1);
  }, [app]);
}

/** Shows each new screen from its top, and starts a screen reader at its title. */
function useStartOfScreen(app: App): void {
  const isFirstScreen = useRef(true);
  useLayoutEffect(() => {
    if (!isFirstScreen.current && !app.dialog) {
      document.querySelector("h1")?.focus({ preventScroll: true });
    }
    isFirstScreen.current = false;
    scrollTo(0, 0);
  }, [app.route.screen, app.active?.saved.id]);
}
