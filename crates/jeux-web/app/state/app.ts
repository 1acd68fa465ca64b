// The state of the whole page, and what each action does to it. It touches no browser API.
import { attempt, faultOf, type Game } from "../rules/game.ts";
import type { Kind } from "../rules/types.ts";
import type { Action, TableAction } from "./actions.ts";
import { receive } from "./arrivals.ts";
import { noteResult, suggestedSkill } from "./coach.ts";
import type { Dialog } from "./dialogs.ts";
import { type Incoming, isLink, readFile, readLink } from "./links.ts";
import { listGames, type Row, withCopies } from "./listing.ts";
import type { Ports } from "./ports.ts";
import { beginRetry, endRetry } from "./retries.ts";
import { fragmentOf, HOME, parentOf, type Route, routeOf } from "./routes.ts";
import { loadSettings, saveSettings, type Settings } from "./settings.ts";
import { gameOf, loadSetup, mended, saveSetup, type Setup } from "./setup.ts";
import { type Kept, Shelf } from "./shelf.ts";
import { Study } from "./study.ts";
import { Table } from "./table.ts";

export class App {
  route: Route = HOME;
  dialog: Dialog | null = null;
  settings: Settings;
  readonly setups: Record<Kind, Setup>;
  readonly shelf: Shelf;
  rows: Row[] = [];
  table: Table | null = null;
  study: Study | null = null;
  /** Called after every change. */
  onChange: () => void = () => undefined;
  /** The stored text of the table's game, as this tab last read or wrote it. */
  private knownText: string | null = null;

  constructor(private readonly ports: Ports) {
    this.settings = loadSettings(ports);
    this.setups = {
      dames: loadSetup(ports.storage, "dames"),
      puluc: loadSetup(ports.storage, "puluc"),
    };
    this.shelf = new Shelf(ports);

    const { navigation } = ports;
    const current = this.shelf.takeCurrentOfFirstRelease();
    const fragment =
      navigation.fragment() || fragmentOf(current ? { screen: "game", id: current } : HOME);
    // A visit that begins inside a game gets the home screen behind it, for Back to lead to.
    if (!navigation.hasPast() && fragment !== fragmentOf(HOME)) {
      navigation.replace(fragmentOf(HOME));
      navigation.push(fragment);
    } else {
      navigation.replace(fragment);
    }
    this.followAddress();
  }

  readonly dispatch = (action: Action): void => {
    this.perform(action);
    this.onChange();
  };

  /** The skill to try next against the computer, if the coach has one in mind. */
  suggestedSkill(kind: Kind, skill: number | null): number | null {
    return skill === null ? null : suggestedSkill(this.ports.storage, kind, skill);
  }

  private perform(action: Action): void {
    switch (action.type) {
      case "table":
        return this.actAtTable(action.action);
      case "go":
        return this.go(action.route, "push");
      case "back":
        if (!this.ports.navigation.back()) this.go(parentOf(this.route), "replace");
        return;
      case "navigated":
        return this.followAddress();
      case "storage-changed":
        if (this.route.screen === "home") this.rows = listGames(this.shelf);
        else this.catchUpWithOtherTabs();
        return;
      case "show":
        if (this.catchUpWithOtherTabs()) return;
        return this.show(action.dialog);
      case "set":
        this.settings = { ...this.settings, ...action.changes };
        return saveSettings(this.ports.storage, action.changes);
      case "choose":
        return this.choose(action.kind, action.changes);
      case "start":
        return this.start(this.setups[action.kind]);
      case "rematch":
        return this.rematch(action.skill);
      case "open-link":
        this.ports.navigation.push(`#${action.text.slice(action.text.indexOf("#") + 1).trim()}`);
        return this.openLink(this.ports.navigation.fragment());
      case "open-file":
        return this.openFile(action.bytes);
      case "open-apart":
        return this.openApart(action.fragment);
      case "download":
        return this.download(action.id);
      case "delete":
        for (const id of withCopies(this.shelf, action.id)) this.shelf.remove(id);
        return this.go(HOME, "replace");
      case "look":
        return this.look(action.move);
      case "analyse":
        return this.study?.analyse(this.ports, () => this.onChange());
      case "retry":
        return this.retry();
      case "end-retry":
        return this.endRetry();
    }
  }

  private go(route: Route, how: "push" | "replace"): void {
    this.ports.navigation[how](fragmentOf(route));
    this.enter(route);
  }

  private followAddress(): void {
    const fragment = this.ports.navigation.fragment();
    if (isLink(fragment)) this.openLink(fragment);
    else this.enter(routeOf(fragment));
  }

  private enter(route: Route): void {
    this.route = route;
    this.dialog = null;
    this.table?.pause();
    if (route.screen !== "review") this.study?.pause();
    if (route.screen === "home") this.rows = listGames(this.shelf);
    if (!("id" in route)) return;

    const isCurrent =
      this.table?.kept.id === route.id && this.shelf.text(route.id) === this.knownText;
    if (!isCurrent) this.sitDown(route.id);
    if (!this.table) return this.reportUnopened(route.id);
    this.table.flight = null;
    if (route.screen === "game") this.table.resume();
    if (route.screen === "review") this.beginStudy(this.table);
  }

  private beginStudy(table: Table): void {
    this.study ??= new Study(table);
    this.study.analyse(this.ports, () => this.onChange());
  }

  private reportUnopened(id: string): void {
    this.go(HOME, "replace");
    this.dialog =
      this.shelf.text(id) === null ? { type: "missing-game" } : { type: "damaged-game", id };
  }

  private sitDown(id: string): void {
    this.table?.pause();
    this.study?.pause();
    this.study = null;
    this.knownText = this.shelf.text(id);
    const kept = this.shelf.get(id);
    this.table =
      kept &&
      new Table(kept, {
        ports: this.ports,
        sound: ({ sound, delay }) => {
          if (this.settings.sound) this.ports.play(sound, delay);
        },
        resumeWith: (work) => {
          if (!this.catchUpWithOtherTabs()) work();
          this.onChange();
        },
        save: () => {
          this.shelf.put({ ...kept, time: this.ports.now() });
          this.knownText = this.shelf.text(id);
          this.study = null;
          this.noteResult();
        },
        onResult: () => this.showResult(),
      });
  }

  /** Tells whether another tab had changed the game, which this one then shows as it now is. */
  private catchUpWithOtherTabs(): boolean {
    const { route } = this;
    if (!("id" in route) || this.shelf.text(route.id) === this.knownText) return false;
    this.dialog = null;
    this.sitDown(route.id);
    if (!this.table) this.reportUnopened(route.id);
    else if (route.screen === "review") this.beginStudy(this.table);
    else this.table.yieldToOtherTab();
    return true;
  }

  private actAtTable(action: TableAction): void {
    if (this.route.screen !== "game" || this.catchUpWithOtherTabs()) return;
    if (action.type !== "rename") this.show(null);
    this.table?.act(action);
  }

  /** The computer waits while a dialog hides the board. */
  private show(dialog: Dialog | null): void {
    const wasHidden = this.dialog !== null;
    this.dialog = dialog;
    if (this.route.screen !== "game") return;
    if (dialog?.type === "link" && dialog.isForFriend) this.table?.noteLinkSent();
    if (dialog) this.table?.pause();
    else if (wasHidden) this.table?.resume();
  }

  private showResult(): void {
    this.show({ type: "result" });
    if (this.settings.sound) this.ports.play(this.table?.sides.hasWon ? "win" : "lose");
  }

  private noteResult(): void {
    if (!this.table || this.table.kept.retry) return;
    const { kind, skill, ownTeam, hasWon, isFinished } = this.table.sides;
    if (skill === null || ownTeam === null || !isFinished) return;
    noteResult(this.ports.storage, kind, { id: this.table.kept.id, skill, hasWon });
  }

  private choose(kind: Kind, changes: Partial<Setup>): void {
    const setup = { ...this.setups[kind], ...changes };
    if (changes.choices) setup.choices = mended(kind, changes.choices);
    this.setups[kind] = setup;
    saveSetup(this.ports.storage, setup);
  }

  private start(setup: Setup): void {
    const seed = this.ports.random();
    this.begin(gameOf(setup, seed), seed, setup.choices.company === "link" ? 0 : null);
  }

  private rematch(skill: number | null): void {
    if (!this.table) return;
    const { game: played, correspondence } = endRetry(this.table.kept);
    const seed = this.ports.random();
    const game = played.rematch(seed);
    if (skill !== null) {
      for (const seat of game.snapshot().seats) {
        if (seat.skill !== null) game.setSeat(seat.player, skill);
      }
      this.choose(this.table.layout.kind, { skill });
    }
    this.begin(game, seed, correspondence?.team ?? null);
  }

  /** `team` is this device's side, if the game is played by links. */
  private begin(game: Game, seed: bigint, team: number | null): void {
    const id = this.ports.random().toString(36);
    const correspondence = team === null ? null : { team, sharedPlace: -1 };
    this.shelf.put({ id, game, seed, time: this.ports.now(), correspondence, retry: null });
    this.ports.askToPersist();
    this.go({ screen: "game", id }, "replace");
  }

  private openLink(fragment: string): void {
    const incoming = attempt(() => readLink(fragment));
    if (incoming) return this.welcome(incoming, fragment);
    this.go(HOME, "replace");
    this.dialog = { type: "damaged-link" };
  }

  private openFile(bytes: Uint8Array): void {
    try {
      this.welcome(readFile(bytes), null);
    } catch (thrown) {
      this.show({ type: "bad-file", fault: faultOf(thrown) });
    }
  }

  /** A link gives up its place in the browser's history to its game. A file has no fragment. */
  private welcome(incoming: Incoming, fragment: string | null): void {
    const reception = receive(this.shelf, incoming, this.ports.now());
    this.ports.askToPersist();
    this.go({ screen: "game", id: incoming.id }, fragment === null ? "push" : "replace");
    if (!this.table) return;
    if (reception === "altered") this.show({ type: "altered-link", fragment: fragment ?? "" });
    else if (reception === "older-link" || reception === "already-kept")
      this.table.notice = reception;
    else if (reception !== "same" && incoming.team !== null) this.table.showLastMove();
  }

  private openApart(fragment: string): void {
    const incoming = attempt(() => readLink(fragment));
    if (!incoming) return;
    // The game that this device held moves aside, so that the friend's next link finds the new one.
    const held = this.shelf.get(incoming.id);
    if (held)
      this.shelf.put({ ...held, id: this.ports.random().toString(36), correspondence: null });
    this.shelf.remove(incoming.id);
    this.welcome(incoming, fragment);
  }

  private download(id: string): void {
    const kind = this.shelf.get(id)?.game.layout(0).kind;
    this.ports.download(`${kind ?? "jeux"}.txt`, this.shelf.rescue(id));
  }

  private look(wanted: number): void {
    if (this.route.screen !== "review" || !this.study) return;
    this.route = { ...this.route, move: Math.max(0, Math.min(this.study.moves.length, wanted)) };
    this.ports.navigation.replace(fragmentOf(this.route));
  }

  private retry(): void {
    if (this.route.screen !== "review" || this.catchUpWithOtherTabs()) return;
    const verdict = this.study?.verdictOn(this.route.move);
    if (!this.table || !verdict?.better || !this.study?.canRetry(this.route.move)) return;
    this.replaceGame(beginRetry(this.table.kept, verdict.place, verdict.better));
    this.go({ screen: "game", id: this.route.id }, "replace");
  }

  private endRetry(): void {
    if (this.catchUpWithOtherTabs() || !this.table?.kept.retry) return;
    const { kept } = this.table;
    const place = kept.retry?.place ?? 0;
    const move = new Study(this.table).moves.filter((step) => step.place <= place).length;
    this.replaceGame(endRetry(kept));
    this.go({ screen: "review", id: kept.id, move }, "replace");
  }

  private replaceGame(kept: Kept): void {
    this.shelf.put({ ...kept, time: this.ports.now() });
  }
}
