// The state of the whole page, and what each action does to it.
//
// Nothing under `state/` touches the browser except through a `Platform`, so all of it is tested in
// Node.js.
import { attempt, faultOf, type Game } from "../rules/game.ts";
import type { GameKind, Player } from "../rules/types.ts";
import type { Action, GameAction } from "./actions.ts";
import type { Dialog } from "./dialogs.ts";
import type { Platform } from "./platform.ts";
import { ActiveGame, type GameHost } from "./play/active-game.ts";
import type { TimedSound } from "./play/timing.ts";
import { beginRetry, endRetry } from "./review/retry.ts";
import { movesAmong, Review } from "./review/review.ts";
import { fragmentOf, HOME, parentOf, type Route, routeOf } from "./routes.ts";
import { loadSettings, saveSettings, type Settings } from "./settings.ts";
import {
  FIRST_PLAYER,
  loadSetup,
  newGame,
  saveSetup,
  type Setup,
  withChanges,
  withoutComputers,
} from "./setup/setup.ts";
import { recordResult, suggestSkill } from "./setup/skill-suggestion.ts";
import { idsWithCopies, type ListedGame, listGames } from "./storage/game-list.ts";
import { GameStore } from "./storage/game-store.ts";
import { importGame } from "./storage/import-game.ts";
import { type IncomingGame, isLink, readFile, readLink } from "./storage/links.ts";
import { NEVER_SHARED, type SavedGame } from "./storage/saved-game.ts";

export class App {
  route: Route = HOME;
  dialog: Dialog | null = null;
  settings: Settings;
  readonly setups: Record<GameKind, Setup>;
  readonly store: GameStore;
  listedGames: ListedGame[] = [];
  /** The game that was opened last. It stays here, paused, while another screen is shown. */
  active: ActiveGame | null = null;
  /** The review of the active game, which is kept until that game changes. */
  review: Review | null = null;
  /** Called after every change, to draw the page again. */
  onChange: () => void = () => undefined;
  /** The stored text of the active game, as this tab last read or wrote it. */
  private knownText: string | null = null;
  /** The fragment of a duplicate entry that is being left, until the browser reports that it is. */
  private duplicateFragment: string | null = null;

  constructor(private readonly platform: Platform) {
    this.settings = loadSettings(platform.storage, platform.languages);
    this.setups = { dames: this.loadSetup("dames"), puluc: this.loadSetup("puluc") };
    this.store = new GameStore(platform.storage, platform.tabStorage);
    this.prepareHistory();
    this.followAddress();
  }

  get canRunEngine(): boolean {
    return this.platform.canRunEngine;
  }

  readonly dispatch = (action: Action): void => {
    this.perform(action);
    this.leaveDuplicateEntry();
    this.onChange();
  };

  /** Returns the skill to try next against the computer, if the last results suggest one. */
  suggestedSkill(kind: GameKind, skill: number | null): number | null {
    return skill === null ? null : suggestSkill(this.platform.storage, kind, skill);
  }

  private perform(action: Action): void {
    switch (action.type) {
      case "game":
        return this.actInGame(action.action);
      case "go":
        return this.go(action.route, "push");
      case "back":
        return this.goBack();
      case "navigated":
        return this.onNavigated();
      case "storage-changed":
        return this.onStorageChanged();
      case "show":
        if (!this.syncWithOtherTabs()) this.show(action.dialog);
        return;
      case "change-settings":
        this.settings = { ...this.settings, ...action.changes };
        return saveSettings(this.platform.storage, action.changes);
      case "change-setup":
        return this.changeSetup(action.kind, action.changes);
      case "start":
        return this.start(this.setups[action.kind]);
      case "rematch":
        return this.rematch(action.skill);
      case "open-link":
        return this.openPastedLink(action.text);
      case "open-file":
        return this.openFile(action.bytes);
      case "accept-altered-link":
        return this.acceptAlteredLink(action.fragment);
      case "download":
        return this.download(action.id);
      case "delete":
        return this.delete(action.id);
      case "review-move":
        return this.reviewMove(action.move);
      case "analyse":
        return this.review?.analyse();
      case "begin-retry":
        return this.beginRetry();
      case "end-retry":
        return this.endRetry();
    }
  }

  // Moving between screens

  /** Puts the home screen behind a visit that begins elsewhere, so that Back stays on the site. */
  private prepareHistory(): void {
    const { navigation } = this.platform;
    const adoptedId = this.store.adoptFirstReleaseTab();
    const defaultRoute: Route = adoptedId ? { screen: "game", id: adoptedId } : HOME;
    const fragment = navigation.fragment() || fragmentOf(defaultRoute);
    if (navigation.canGoBack() || fragment === fragmentOf(HOME)) {
      navigation.replace(fragment);
    } else {
      navigation.replace(fragmentOf(HOME));
      navigation.push(fragment);
    }
  }

  private go(route: Route, method: "push" | "replace"): void {
    this.platform.navigation[method](fragmentOf(route));
    this.enter(route);
  }

  private goBack(): void {
    const { navigation } = this.platform;
    if (navigation.canGoBack()) navigation.back();
    else this.go(parentOf(this.route), "replace");
  }

  /**
   * Steps back from an entry of the history that repeats the one before it, or Back would seem to
   * do nothing. The browser adds such an entry for a friend's link, and no entry can be removed.
   */
  private leaveDuplicateEntry(): void {
    const { navigation } = this.platform;
    const fragment = navigation.fragment();
    if (this.duplicateFragment !== null || fragment !== navigation.previousFragment()) return;
    this.duplicateFragment = fragment;
    navigation.back();
  }

  private onNavigated(): void {
    // Entering the same screen again would close its dialog and cut its animation short.
    const isSameScreen = this.platform.navigation.fragment() === this.duplicateFragment;
    this.duplicateFragment = null;
    if (!isSameScreen) this.followAddress();
  }

  private followAddress(): void {
    const fragment = this.platform.navigation.fragment();
    if (isLink(fragment)) this.openLink(fragment);
    else this.enter(routeOf(fragment));
  }

  private enter(route: Route): void {
    this.route = route;
    this.dialog = null;
    this.active?.pause();
    if (route.screen !== "review") this.review?.pause();
    if (route.screen === "home") this.listedGames = listGames(this.store);
    if (!("id" in route)) return;

    if (this.active?.saved.id !== route.id || this.isStale(route.id)) this.loadGame(route.id);
    if (!this.active) return this.reportUnopenedGame(route.id);
    this.active.animation = null;
    if (route.screen === "game") this.active.resume();
    if (route.screen === "review") this.startReview(this.active);
  }

  /** Opens a dialog, or closes it. The computer waits while a dialog hides the board. */
  private show(dialog: Dialog | null): void {
    const wasOpen = this.dialog !== null;
    this.dialog = dialog;
    if (this.route.screen !== "game") return;
    if (dialog?.type === "link" && dialog.isForFriend) this.active?.markLinkSent();
    if (dialog) this.active?.pause();
    else if (wasOpen) this.active?.resume();
  }

  // The active game

  /** Makes a stored game the active one. If it is missing or damaged, no game is active. */
  private loadGame(id: string): void {
    this.active?.pause();
    this.review?.pause();
    this.review = null;
    this.knownText = this.store.textOf(id);
    const saved = this.store.load(id);
    this.active = saved && new ActiveGame(saved, this.hostFor(saved));
  }

  private hostFor(saved: SavedGame): GameHost {
    return {
      platform: this.platform,
      playSounds: (sounds) => this.playSounds(sounds),
      runIfCurrent: (work) => {
        if (!this.syncWithOtherTabs()) work();
        this.onChange();
      },
      save: () => {
        this.save(saved);
        this.knownText = this.store.textOf(saved.id);
        this.review = null;
        this.recordResult();
      },
      onResult: () => {
        this.show({ type: "result" });
        this.playSounds([{ sound: this.active?.seating.hasWon ? "win" : "lose", delayMs: 0 }]);
      },
    };
  }

  private reportUnopenedGame(id: string): void {
    this.go(HOME, "replace");
    const isMissing = this.store.textOf(id) === null;
    this.dialog = isMissing ? { type: "missing-game" } : { type: "damaged-game", id };
  }

  private actInGame(action: GameAction): void {
    if (this.route.screen !== "game" || this.syncWithOtherTabs()) return;
    // Every action but a change of name is done with the dialog that it came from.
    if (action.type !== "rename") this.show(null);
    this.active?.act(action);
  }

  private save(saved: SavedGame): void {
    this.store.save({ ...saved, time: this.platform.now() });
  }

  private playSounds(sounds: TimedSound[]): void {
    if (!this.settings.sound) return;
    for (const { sound, delayMs } of sounds) this.platform.playSound(sound, delayMs);
  }

  /** Notes a finished game of one person against the computer, for `suggestedSkill`. */
  private recordResult(): void {
    if (!this.active || this.active.saved.retry) return;
    const {
      kind,
      computerSkill: skill,
      hasOneLocalPerson,
      hasWon,
      isFinished,
    } = this.active.seating;
    if (skill === null || !hasOneLocalPerson || !isFinished) return;
    recordResult(this.platform.storage, kind, { id: this.active.saved.id, skill, hasWon });
  }

  // Other tabs

  private isStale(id: string): boolean {
    return this.store.textOf(id) !== this.knownText;
  }

  private onStorageChanged(): void {
    if (this.route.screen === "home") this.listedGames = listGames(this.store);
    else this.syncWithOtherTabs();
  }

  /**
   * Loads the game on the screen again if another tab has changed it, and returns whether it had.
   */
  private syncWithOtherTabs(): boolean {
    const { route } = this;
    if (!("id" in route) || !this.isStale(route.id)) return false;
    this.dialog = null;
    this.loadGame(route.id);
    if (!this.active) this.reportUnopenedGame(route.id);
    else if (route.screen === "review") this.startReview(this.active);
    else this.active.yieldToOtherTab();
    return true;
  }

  // New games

  private loadSetup(kind: GameKind): Setup {
    const setup = loadSetup(this.platform.storage, kind);
    return this.canRunEngine ? setup : withoutComputers(setup);
  }

  private changeSetup(kind: GameKind, changes: Partial<Setup>): void {
    const setup = withChanges(this.setups[kind], changes);
    this.setups[kind] = setup;
    saveSetup(this.platform.storage, setup);
  }

  private start(setup: Setup): void {
    const seed = this.platform.random();
    const ownTeam = setup.choices.company === "link" ? FIRST_PLAYER : null;
    this.openNewGame(newGame(setup, seed), seed, ownTeam);
  }

  private rematch(skill: number | null): void {
    if (!this.active) return;
    const played = endRetry(this.active.saved);
    const seed = this.platform.random();
    const game = played.game.rematch(seed);
    if (skill !== null) {
      for (const seat of game.snapshot().seats) {
        if (seat.skill !== null) game.setSeat(seat.player, skill);
      }
      this.changeSetup(this.active.layout.kind, { skill });
    }
    this.openNewGame(game, seed, played.correspondence?.team ?? null);
  }

  /** `ownTeam` is this device's side, if the game is played by links. */
  private openNewGame(game: Game, seed: bigint, ownTeam: Player | null): void {
    const id = this.newId();
    const correspondence = ownTeam === null ? null : { team: ownTeam, sharedPly: NEVER_SHARED };
    this.store.save({ id, game, seed, time: this.platform.now(), correspondence, retry: null });
    this.platform.requestPersistentStorage();
    this.go({ screen: "game", id }, "replace");
  }

  private newId(): string {
    return this.platform.random().toString(36);
  }

  // Links, files and the list of games

  private openPastedLink(text: string): void {
    const { navigation } = this.platform;
    const afterHash = text.slice(text.indexOf("#") + 1).trim();
    navigation.push(`#${afterHash}`);
    this.openLink(navigation.fragment());
  }

  private openLink(fragment: string): void {
    const incoming = attempt(() => readLink(fragment));
    if (incoming) return this.openIncoming(incoming, fragment);
    // The link leaves the address, so that a reload does not bring the message back.
    this.go(HOME, "replace");
    this.dialog = { type: "damaged-link" };
  }

  private openFile(bytes: Uint8Array): void {
    try {
      this.openIncoming(readFile(bytes), null);
    } catch (thrown) {
      this.show({ type: "bad-file", fault: faultOf(thrown) });
    }
  }

  /** Stores and shows the game of a link, or with no fragment, of a file. */
  private openIncoming(incoming: IncomingGame, fragment: string | null): void {
    const result = importGame(this.store, incoming, this.platform.now());
    this.platform.requestPersistentStorage();
    // The game takes its link's place in the history, so that Back does not open the link again.
    this.go({ screen: "game", id: incoming.id }, fragment === null ? "push" : "replace");
    if (!this.active) return;

    if (result === "altered") {
      this.show({ type: "altered-link", fragment: fragment ?? "" });
    } else if (result === "older-link" || result === "already-stored") {
      this.active.notice = result;
    } else if (result !== "same" && incoming.team !== null) {
      this.active.replayLastMove();
    }
  }

  private acceptAlteredLink(fragment: string): void {
    const incoming = attempt(() => readLink(fragment));
    if (!incoming) return;
    // The stored game moves to another id, so that the friend's next link finds the new one.
    const stored = this.store.load(incoming.id);
    if (stored) this.store.save({ ...stored, id: this.newId(), correspondence: null });
    this.store.remove(incoming.id);
    // With three or more sides the link may be meant for another, but this device keeps its own.
    const team = stored?.correspondence?.team ?? incoming.team;
    this.openIncoming({ ...incoming, team }, fragment);
  }

  private download(id: string): void {
    const kind = this.store.load(id)?.game.layout(FIRST_PLAYER).kind;
    this.platform.download(`${kind ?? "jeux"}.txt`, this.store.textToDownload(id));
  }

  private delete(id: string): void {
    for (const copy of idsWithCopies(this.store, id)) this.store.remove(copy);
    this.store.retryUnsaved();
    this.go(HOME, "replace");
  }

  // Reviews and retries

  private startReview(active: ActiveGame): void {
    this.review ??= new Review(active, this.platform, () => this.onChange());
    this.review.analyse();
  }

  private reviewMove(wanted: number): void {
    if (this.route.screen !== "review" || !this.review) return;
    const move = Math.max(0, Math.min(this.review.moves.length, wanted));
    this.route = { ...this.route, move };
    this.platform.navigation.replace(fragmentOf(this.route));
  }

  private beginRetry(): void {
    if (this.route.screen !== "review" || this.syncWithOtherTabs()) return;
    const { id, move } = this.route;
    const analysis = this.review?.analysisOf(move);
    if (!this.active || !analysis?.better || !this.review?.canRetry(move)) return;
    this.save(beginRetry(this.active.saved, analysis.ply, analysis.better));
    this.go({ screen: "game", id }, "replace");
  }

  /** Goes back to the review of the real game, at the move that was tried again. */
  private endRetry(): void {
    if (this.syncWithOtherTabs() || !this.active) return;
    const { saved, entries } = this.active;
    const { retry } = saved;
    if (!retry) return;
    const move = movesAmong(entries).filter(({ ply }) => ply <= retry.ply).length;
    this.save(endRetry(saved));
    this.go({ screen: "review", id: saved.id, move }, "push");
  }
}
