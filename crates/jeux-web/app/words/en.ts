// Every word of the page in English. `fr.ts` has the same shape.
import type { GameKind, Grade } from "../rules/types.ts";
import type { Notice, Stall } from "../state/play/active-game.ts";
import type { Refusal } from "../state/play/selection.ts";
import type { Field, Value } from "../state/setup/choices.ts";

/** A few words, and the sentences that explain them. */
export interface Explained {
  title: string;
  text: string;
}

/** The words of each choice of the set-up. A value with none shows its number, above `about`. */
export type ChoiceWords = {
  [F in Field]: { title: string; about?: string; values: Partial<Record<Value<F>, Explained>> };
};

function quantity(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function ordinal(rank: number): string {
  return ["1st", "2nd", "3rd"][rank - 1] ?? `${rank}th`;
}

const choices: ChoiceWords = {
  company: {
    title: "Who plays?",
    values: {
      computer: { title: "Computer", text: "You play against the computer." },
      together: { title: "Together", text: "You take turns on this device." },
      link: {
        title: "By link",
        text: "Each of you has a device, and sends a link after each turn.",
      },
      alone: { title: "Alone", text: "Cross the board in as few moves as you can." },
    },
  },
  players: {
    title: "Players",
    values: {
      AD: { title: "2", text: "Two players, face to face." },
      ACE: { title: "3", text: "Three players, each heading for an empty corner." },
      ABDE: { title: "4", text: "Four players, and the first one home wins." },
      ABCDE: { title: "5", text: "Five players, and the first one home wins." },
      ABCDEF: { title: "6", text: "A full board, with lots to jump over." },
      "AB/DE": {
        title: "2 v 2",
        text: "Two teams. Partners sit side by side, and both must get home.",
      },
      "AD/BE": {
        title: "2 v 2 across",
        text: "Two teams. Partners face each other, and both must get home.",
      },
      "ACE/BDF": {
        title: "3 v 3",
        text: "Two teams of three colours. The whole team must get home.",
      },
      "AD/BE/CF": {
        title: "2 v 2 v 2",
        text: "Three teams. Partners face each other, and both must get home.",
      },
    },
  },
  board: {
    title: "Board",
    values: {
      star: { title: "Big star", text: "The usual board." },
      "star-73": { title: "Middle star", text: "A shorter game." },
      "star-37": { title: "Little star", text: "A few minutes: good for a first game." },
      "diamond-9": { title: "Big diamond", text: "The big star without its side corners." },
      "diamond-7": { title: "Middle diamond", text: "A shorter game for two." },
      "diamond-5": { title: "Little diamond", text: "The smallest board of all." },
    },
  },
  pegs: {
    title: "Marbles each",
    about: "More marbles make a longer game.",
    values: { usual: { title: "Full corner", text: "Just enough to fill a corner." } },
  },
  jumps: {
    title: "Jumps",
    values: {
      classic: { title: "Short", text: "Jump over a marble next to yours." },
      symmetry: { title: "Long", text: "Also jump a marble up to three empty holes away." },
      unlimited: { title: "Any length", text: "Jump a marble at any distance." },
    },
  },
  ending: {
    title: "The game ends",
    values: {
      "first-home": { title: "First home", text: "It stops as soon as somebody wins." },
      "all-home": { title: "All home", text: "The others play on for second and third place." },
      "goal-filled": {
        title: "Full goal",
        text: "A full goal wins, even if others have left marbles in it.",
      },
    },
  },
  "goal-lock": {
    title: "Leaving your goal",
    values: {
      no: { title: "Allowed", text: "A marble may come out again." },
      yes: { title: "Not allowed", text: "A marble that is home stays in its corner." },
    },
  },
  "no-resting": {
    title: "Stopping in side corners",
    values: {
      no: { title: "Allowed", text: "A marble may stop anywhere." },
      yes: { title: "Not allowed", text: "A marble may only jump through them." },
    },
  },
  pieces: { title: "Pieces each", about: "More pieces make a longer game.", values: {} },
  track: {
    title: "Squares",
    about: "The length of the track between the two spirals.",
    values: {},
  },
  stacks: {
    title: "After a capture",
    values: {
      onward: { title: "Run on", text: "The pile runs on to the far end." },
      homeward: {
        title: "Run home",
        text: "The pile turns round and runs back to its own spiral.",
      },
    },
  },
  throws: {
    title: "Throws in a turn",
    values: {
      "1": { title: "1", text: "Throw once and move." },
      "2": { title: "2", text: "Throw and move, then throw and move again." },
    },
  },
  dice: {
    title: "Counting the dice",
    values: {
      "5,1,2,3,4": { title: "Usual", text: "Count the dots. With no dot showing, move 5." },
      "1,2,3,4,5": { title: "One more", text: "Count the dots, and add one." },
      "5,3,2,3,4": {
        title: "No ones",
        text: "Count the dots, but one dot moves 3 and no dot moves 5.",
      },
    },
  },
};

const refusals: Record<Refusal["reason"], string> = {
  "no-piece": "First tap one of your own pieces.",
  "not-yours": "That one is not yours.",
  blocked: "This one is stuck. Try another.",
  taken: "That hole is taken.",
  "nothing-to-jump": "Too far: there is nothing to jump over.",
  "two-in-the-way": "You can jump only one marble at a time.",
  "uneven-jump": "You must land as far behind the marble as you started.",
  "jump-too-long": "That jump is too long.",
  "no-route": "This marble cannot get there.",
  "goal-locked": "A marble that is home must stay in its corner.",
  "no-resting": "You cannot stop in that corner.",
  "own-piece": "It would land on your own piece.",
  "wrong-distance": "Move exactly what the dice say.",
};

const notices: Record<Notice, string> = {
  "other-tab": "This game went on in another tab. Here is where it stands.",
  "older-link": "That was an older link. Here is where the game stands.",
  "already-stored": "You already had this game. Here is where you left it.",
  "hint-failed": "The computer could not load. Check the connection.",
};

const stalls: Record<Stall, string> = {
  "engine-failed": "The computer could not load. Check the connection.",
  "engine-unsupported": "This browser is too old for the computer to play.",
  "other-tab": notices["other-tab"],
};

const grades: Record<Grade, string> = {
  good: "Good move",
  inaccuracy: "A small mistake",
  mistake: "A mistake",
  blunder: "A big mistake",
};

const games: Record<GameKind, Explained> = {
  dames: { title: "Chinese checkers", text: "Hop your marbles across the star." },
  puluc: { title: "Puluc", text: "Throw the dice, chase and capture." },
};

export const en = {
  games,
  choices,
  refusals,
  notices,
  stalls,
  grades,
  colours: ["Red", "Yellow", "Green", "Blue", "Purple", "Black"],
  and: "and",
  ordinal,

  site: "Let’s play",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  play: "Play",
  you: "You",
  computerAt: (skill: number) => `Computer, level ${skill}`,
  level: (skill: number) => `Level ${skill}`,
  skillBands: ["Beginner", "Easy", "Medium", "Hard", "Expert"],

  home: {
    yourGames: "Your games",
    openFile: "Open a file",
    openLink: "Open a link",
    install: "Install",
    against: (names: string) => `Against ${names}`,
    alone: "On your own",
    playerCount: (players: number) => `${players} players`,
    damaged: "A damaged game",
    retry: "Another try",
    realResult: (result: string) => `Real game: ${result}`,
    remove: "Delete this game",
    kept: "Your games are kept on this device.",
    mayBeCleared:
      "Your games are kept in this browser, which may clear them after a week away. Add the page to your home screen to keep them.",
  },

  setup: {
    strength: "How strong?",
    weaker: "Weaker",
    stronger: "Stronger",
    seats: "Names",
    nameOf: (colour: string) => `Name of ${colour}`,
    yourName: "Your name",
    friendsName: (colour: string) => `Who plays ${colour}?`,
    computerPlays: (colour: string) => `The computer plays ${colour}`,
    more: "More options",
    rules: "Rules",
    noEngine: "This browser is too old for the computer to play, but people can play each other.",
    diceInLink:
      "The link holds the dice, so nobody can throw twice. A cheat who decodes it could see the next throws.",
    preview: "The board that you have chosen",
    goUp: (skill: number) => `Three wins in a row! Try level ${skill}`,
    goDown: (skill: number) => `A tough run. Try level ${skill}`,
  },

  turn: {
    yours: "Your turn",
    yoursAs: (colour: string) => `Your turn with ${colour}`,
    of: (name: string) => `${name}’s turn`,
    thinking: (name: string) => `${name} is thinking…`,
    waiting: (name: string) => `Waiting for ${name}`,
    pickMarble: "Tap a marble, and head for your flag.",
    pickHole: "Now tap where it goes.",
    jumpOn: "Jump again, or tap “Stop here”.",
    throwNow: "Throw the dice.",
    pickPiece: (score: number) => `Tap a piece to move it ${quantity(score, "square")}.`,
    pickSquare: "Tap where it lands.",
    onlyMove: "There is only one move.",
    noMove: "Nothing can move, so you must pass.",
    hintShown: "Try the green arrow.",
    hintComing: "Looking for a good move…",
    retry: "Find a better move.",
    betterFound: "You found the best move! Play on.",
    sendLink: (name: string) => `Send the link to ${name}.`,
    linkUnsent: "Link not sent yet",
    linkSent: "Open the link that comes back.",
    throwOf: (number: number) => `Throw ${number} of 2`,
  },

  actions: {
    undo: "Undo",
    hint: "Hint",
    stopHere: "Stop here",
    throw: "Throw",
    move: "Move",
    pass: "Pass",
    sendLink: "Send link",
    result: "Result",
    tryAgain: "Try again",
    goOn: "Play on here",
  },

  events: {
    threw: (name: string, score: number) => `${name} threw ${score}.`,
    stepped: (name: string) => `${name} took a step.`,
    jumped: (name: string, jumps: number) => `${name} made ${quantity(jumps, "jump")}.`,
    moved: (name: string, squares: number) => `${name} moved ${quantity(squares, "square")}.`,
    captured: (name: string, pieces: number) => `${name} captured ${quantity(pieces, "piece")}!`,
    recaptured: (name: string, freed: number) =>
      `${name} took the pile and freed ${quantity(freed, "piece")}!`,
    returned: (name: string) => `${name} got back to the spiral.`,
    removed: (name: string, pieces: number) =>
      `${name} put ${quantity(pieces, "prisoner")} out of the game!`,
    passed: (name: string) => `${name} had to pass.`,
    resigned: (name: string) => `${name} gave up.`,
    finished: (name: string) => `${name} is home!`,
    drawn: "The players agreed a draw.",
    stopped: "The game was stopped.",
    undone: "The move was taken back.",
    fromTo: (from: string, to: string) => `From ${from} to ${to}.`,
  },

  board: {
    label: "Board. The arrow keys move around it, and Enter picks.",
    hole: (row: number, hole: number) => `row ${row}, hole ${hole}`,
    square: (square: number) => `square ${square}`,
    spiral: (colour: string) => `spiral of ${colour}`,
    empty: "empty",
    target: "move here",
    goal: "your goal",
    pile: (colour: string, own: number, prisoners: number) =>
      `${colour}, ${quantity(own, "piece")}${prisoners > 0 ? `, ${quantity(prisoners, "prisoner")}` : ""}`,
    dice: (dots: number, score: number) => `The dice show ${quantity(dots, "dot")}: move ${score}.`,
    out: "Out",
    home: (home: number, total: number) => `${home} of ${total} home`,
    left: (left: number, total: number) => `${left} of ${total} pieces left`,
    players: "Players",
    team: (number: number) => `Team ${number}`,
  },

  result: {
    youWin: "You win!",
    wins: (names: string, isPlural: boolean): string => `${names} ${isPlural ? "win" : "wins"}!`,
    draw: "It’s a draw",
    unfinished: "The game stopped at its move limit",
    youGaveUp: "You gave up",
    over: "Game over",
    alone: (moves: number) => `Home in ${quantity(moves, "move")}!`,
    firstHome: "First to bring every marble home.",
    goalFilled: "The goal is full.",
    allCaptured: "Every piece on the other side is captured.",
    stillPlaying: "still playing",
    again: "Play again",
    review: "Review the game",
    playOn: "Play on",
    endHere: "End the game here",
    watch: "Watch the others finish",
    tellFriend: "Send the result",
  },

  menu: {
    title: "Menu",
    rules: "How to play",
    moves: "Look back at the moves",
    redo: "Redo",
    names: "Change names",
    share: "Share a copy",
    download: "Download",
    resign: "Give up",
    endRetry: "Back to the real game",
    resignQuestion: "Give up this game?",
    resignWho: "Who gives up?",
    resignYes: "Yes, give up",
    resignFor: (name: string) => `${name} gives up`,
    keepPlaying: "Keep playing",
    done: "Done",
  },

  settings: {
    title: "Settings",
    language: "Language",
    theme: "Colours",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    sound: "Sound",
    guides: "Show where a piece can go",
    coordinates: "Show coordinates",
  },

  link: {
    forFriend: (name: string) => `Send this link to ${name}`,
    aboutFriend: "They open it, play their turn, and get a new link to send.",
    aboutResult: "It shows them how the game ended.",
    copyTitle: "Share a copy",
    aboutCopy: "Whoever opens this link gets a copy of the game as it is now.",
    label: "Link",
    pasteHere: "Paste the link here",
    share: "Send…",
    copy: "Copy the link",
    copied: "Copied! Paste it in a message.",
    notCopied: "Select the link above, and copy it.",
  },

  problems: {
    ok: "OK",
    unsavedBadge: "Not saved",
    unsaved: {
      title: "This game is not saved",
      text: "The browser’s storage is full or blocked, so the game lasts only as long as this tab. Download it to keep it, or delete some old games.",
    },
    remove: { title: "Delete this game?", text: "It cannot be brought back." },
    removeYes: "Delete",
    damagedGame: {
      title: "This game is damaged",
      text: "It cannot be opened. It is left as it is, and you can download it.",
    },
    missingGame: {
      title: "That game is not here",
      text: "It was deleted, or is on another device. To pass a game on, use the link in its menu.",
    },
    damagedLink: {
      title: "This link does not work",
      text: "Part of it is missing or changed. Ask for it to be sent again.",
    },
    alteredLink: {
      title: "This link is not the game you played",
      text: "It changes earlier moves or dice, or plays for you. Your own game is untouched.",
    },
    keepMine: "Keep my game",
    takeTheirs: "Use the link, and keep a copy of mine",
    badFile: "This file does not open",
    notAGame: "There is no game in it.",
    tooLarge: "It is too big to be a game.",
    tooNew: "It comes from a newer version of this page.",
    badLine: (line: number) => `Line ${line} is not part of a game that can be played.`,
  },

  review: {
    title: "Review",
    previous: "Previous move",
    next: "Next move",
    end: "The last position",
    moveOf: (number: number, total: number) => `Move ${number} of ${total}`,
    working: "Studying the game…",
    failed: "The computer could not load.",
    best: "Best move",
    onlyMove: "The only move",
    chance: (before: number, after: number) =>
      before === after ? `Chance to win: ${after}%` : `Chance to win: ${before}% → ${after}%`,
    played: "Played",
    better: "Better",
    retry: "Try it again",
    nextMistake: "Next mistake",
    graph: "Chances to win, move by move",
    moves: "Moves",
  },

  lessons: {
    goal: {
      title: "The goal",
      text: "Bring all your marbles to the corner of your colour, across the board. Nothing is ever captured.",
    },
    step: {
      title: "Step",
      text: "On your turn, move one marble. It can step to any empty hole next to it.",
    },
    jump: {
      title: "Jump",
      text: "Or it can jump over a marble next to it, of any colour, into the empty hole behind.",
    },
    chain: {
      title: "Jump again",
      text: "After a jump you may jump again, and turn. Stop when you like. Long chains win games!",
    },
    symmetry: {
      title: "Long jumps",
      text: "You can jump a marble up to three empty holes away. Land just as far behind it, with nothing else in the way.",
    },
    unlimited: {
      title: "Jumps of any length",
      text: "You can jump a marble at any distance in a straight line. Land just as far behind it, with nothing else in the way.",
    },
    teams: {
      title: "Teams",
      text: "Each colour has its own turn and its own goal. A team wins when all its colours are home.",
    },
    goalLock: {
      title: "Home is home",
      text: "A marble in its goal can still move, but must end its move inside.",
    },
    noResting: {
      title: "No stopping at the sides",
      text: "A marble may jump through the side corners, but may not stop there.",
    },
    winning: "Winning",
    endings: {
      "first-home": "The first to bring every marble home wins, and the game ends.",
      "all-home": "The first to bring every marble home wins. The others play on for their places.",
      "goal-filled":
        "You win when your goal is full and one of its marbles is yours, so nobody can block you by staying there.",
    },
    dice: {
      title: "Throw the dice",
      text: "Throw four dice and count the dots. They tell you how many squares to move.",
    },
    move: {
      title: "Move",
      text: "Bring a new piece out of your spiral, or move one on. You can pass over anything, but cannot land on your own piece.",
    },
    twoThrows: {
      title: "Two throws",
      text: "In each turn you throw and move, then throw and move again.",
    },
    capture: {
      title: "Capture",
      text: "Land on the other side’s piece to capture it. It goes under yours, and the pile moves as one.",
    },
    recapture: {
      title: "Take it back",
      text: "A pile can be captured too. It always belongs to the piece on top.",
    },
    onward: {
      title: "Run to the end",
      text: "Carry a pile off the far end. Its prisoners are out of the game, and your own pieces go back to your spiral.",
    },
    homeward: {
      title: "Run home",
      text: "A pile with prisoners turns back to your spiral. Once there, its prisoners are out of the game. If nothing can move, you pass.",
    },
    allCaptured: "Capture all the other side’s pieces to win.",
  },
};

export type Words = typeof en;
