// All that the state needs from a browser. The tests give it a fake one.

export type Sound =
  "select" | "step" | "jump" | "refuse" | "dice" | "capture" | "home" | "win" | "lose";

/** A storage of texts. Its methods throw if it is full or blocked. */
export interface KeyValueStorage {
  keys(): string[];
  read(key: string): string | null;
  write(key: string, text: string): void;
  remove(key: string): void;
}

/** Work for the engine. */
export interface Job {
  json: string;
  /** The nodes for each position, in place of the job's usual limits. */
  nodes?: number | undefined;
  /**
   * Whether it runs on after it is cancelled, since later jobs can use a solution that it finds.
   */
  isWorthFinishing: boolean;
  onProgress(percent: number): void;
  onAnswer(json: string): void;
  onFailure(): void;
}

/** Stops a timer or a job, whose callbacks are then never called. */
export type Cancel = () => void;

/** The browser's history. A fragment is the end of an address, from its `#`. */
export interface Navigation {
  fragment(): string;
  /** Returns the fragment that Back would lead to, if it is known. */
  previousFragment(): string | null;
  push(fragment: string): void;
  replace(fragment: string): void;
  /** Returns whether there is a screen of this site to go back to. */
  canGoBack(): boolean;
  back(): void;
}

export interface Platform {
  /** The storage that all tabs share. */
  storage: KeyValueStorage;
  /** This tab's own storage, which outlives a reload. */
  tabStorage: KeyValueStorage;
  navigation: Navigation;
  /** The browser's languages, the preferred one first. */
  languages: readonly string[];
  /** Without the engine, people can still play each other. */
  canRunEngine: boolean;
  now(): number;
  random(): bigint;
  setTimer(delayMs: number, work: () => void): Cancel;
  runJob(job: Job): Cancel;
  playSound(sound: Sound, delayMs?: number): void;
  download(fileName: string, text: string): void;
  /** Asks the browser not to clear the storage. */
  requestPersistentStorage(): void;
}
