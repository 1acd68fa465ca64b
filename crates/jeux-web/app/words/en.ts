// Every word of the page in English. `fr.ts` has the same shape.
import type { Grade, Kind, Obstacle } from "../rules/types.ts";
import type { Notice } from "../state/dialogs.ts";
import type { Field, Value } from "../state/setup.ts";

/** A label, and the sentence that explains it. */
export type Explained = [label: string, explanation: string];

export type ChoiceWords = {
  [F in Field]: { title: string; about?: string; values: Partial<Record<Value<F>, Explained>> };
};

const count = (number: number, thing: string): string =>
  `${number} ${thing}${number === 1 ? "" : "s"}`;
const ordinal = (rank: number): string => ["1st", "2nd", "3rd"][rank - 1] ?? `${rank}th`;

const choices: ChoiceWords = {
  company: {
    title: "Who plays?",
    values: {
      computer: ["Computer", "You play against the computer."],
      together: ["Together", "You take turns on this device."],
      link: ["By link", "You and a friend send each other a link after each turn."],
      alone: ["Alone", "Cross the board in as few moves as you can."],
    },
  },
  players: {
    title: "Players",
    values: {
      AD: ["2", "Two players, face to face."],
      ACE: ["3", "Three players, each heading for an empty corner."],
      ABDE: ["4", "Four players, and the first one home wins."],
      ABCDE: ["5", "Five players, and the first one home wins."],
      ABCDEF: ["6", "A full board, with lots to jump over."],
      "AB/DE": ["2 v 2", "Two teams. Partners sit side by side, and both must get home."],
      "AD/BE": ["2 v 2 across", "Two teams. Partners face each other, and both must get home."],
      "ACE/BDF": ["3 v 3", "Two teams of three colours. The whole team must get home."],
      "AD/BE/CF": ["2 v 2 v 2", "Three teams. Partners face each other, and both must get home."],
    },
  },
  board: {
    title: "Board",
    values: {
      star: ["Big star", "The usual board."],
      "star-73": ["Middle star", "A shorter game."],
      "star-37": ["Little star", "A few minutes: good for a first game."],
      "diamond-9": ["Big diamond", "The big star without its side corners."],
      "diamond-7": ["Middle diamond", "A shorter game for two."],
      "diamond-5": ["Little diamond", "The smallest board of all."],
    },
  },
  pegs: {
    title: "Marbles each",
    about: "More marbles make a longer game.",
    values: { usual: ["Full corner", "Just enough to fill a corner."] },
  },
  jumps: {
    title: "Jumps",
    values: {
      classic: ["Short", "Jump over a marble next to yours."],
      symmetry: ["Long", "Also jump a marble up to three empty holes away."],
      unlimited: ["Any length", "Jump a marble at any distance."],
    },
  },
  ending: {
    title: "The game ends",
    values: {
      "first-home": ["First home", "It stops as soon as somebody wins."],
      "all-home": ["All home", "The others play on for second and third place."],
      "goal-filled": ["Full goal", "A full goal wins, even if others have left marbles in it."],
    },
  },
  "goal-lock": {
    title: "Leaving your goal",
    values: {
      no: ["Allowed", "A marble may come out again."],
      yes: ["Not allowed", "A marble that is home stays in its corner."],
    },
  },
  "no-resting": {
    title: "Stopping in side corners",
    values: {
      no: ["Allowed", "A marble may stop anywhere."],
      yes: ["Not allowed", "A marble may only jump through them."],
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
      onward: ["Run on", "The pile runs on to the far end."],
      homeward: ["Run home", "The pile turns round and runs back to its own spiral."],
    },
  },
  throws: {
    title: "Throws in a turn",
    values: {
      "1": ["1", "Throw once and move."],
      "2": ["2", "Throw and move, then throw and move again."],
    },
  },
  dice: {
    title: "Counting the dice",
    values: {
      "5,1,2,3,4": ["Usual", "Count the dots. With no dot showing, move 5."],
      "1,2,3,4,5": ["One more", "Count the dots, and add one."],
      "5,3,2,3,4": ["No ones", "Count the dots, but one dot moves 3 and no dot moves 5."],
    },
  },
};

const obstacles: Record<Obstacle | "blocked", string> = {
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
  "already-kept": "You already had this game. Here is where you left it.",
  "no-hint": "The computer could not load. Check the connection.",
};

const grades: Record<Grade, string> = {
  good: "Good move",
  inaccuracy: "A small slip",
  mistake: "A mistake",
  blunder: "A big mistake",
};

const games: Record<Kind, Explained> = {
  dames: ["Chinese checkers", "Hop your marbles across the star."],
  puluc: ["Puluc", "Throw the dice, chase and capture."],
};

export const en = {
  games,
  choices,
  obstacles,
  notices,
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
  bands: ["Beginner", "Easy", "Medium", "Hard", "Expert"],

  home: {
    yourGames: "Your games",
    openFile: "Open a file",
    openLink: "Open a link",
    install: "Install",
    against: (names: string) => `Against ${names}`,
    alone: "On your own",
    damaged: "A damaged game",
    retry: "Another try",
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
    friendsName: "Your friend’s name",
    computerPlays: (colour: string) => `The computer plays ${colour}`,
    more: "More options",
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
    pickPiece: (score: number) => `Tap a piece to move it ${count(score, "square")}.`,
    pickSquare: "Tap where it lands.",
    onlyMove: "There is only one move.",
    noMove: "Nothing can move, so you must pass.",
    hintShown: "Try the green arrow.",
    hintComing: "Looking for a good move…",
    retry: "Find a better move.",
    sendLink: (name: string) => `Send the link to ${name}.`,
    linkSent: "Open the link that comes back, and play on.",
    failed: "The computer could not load. Check the connection.",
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
    jumped: (name: string, jumps: number) => `${name} made ${count(jumps, "jump")}.`,
    moved: (name: string, squares: number) => `${name} moved ${count(squares, "square")}.`,
    captured: (name: string, pieces: number) => `${name} captured ${count(pieces, "piece")}!`,
    recaptured: (name: string, freed: number) =>
      `${name} took the pile and freed ${count(freed, "piece")}!`,
    returned: (name: string) => `${name} got back to the spiral.`,
    removed: (name: string, pieces: number) =>
      `${name} put ${count(pieces, "prisoner")} out of the game!`,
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
      `${colour}, ${count(own, "piece")}${prisoners > 0 ? `, ${count(prisoners, "prisoner")}` : ""}`,
    dice: (dots: number, score: number) => `The dice show ${count(dots, "dot")}: move ${score}.`,
    out: "Out",
    home: (home: number, total: number) => `${home} of ${total} home`,
    left: (left: number, total: number) => `${left} of ${total} pieces left`,
    players: "Players",
  },

  result: {
    youWin: "You win!",
    wins: (names: string, isPlural: boolean): string => `${names} ${isPlural ? "win" : "wins"}!`,
    draw: "It’s a draw",
    unfinished: "The game stopped at its move limit",
    youGaveUp: "You gave up",
    over: "Game over",
    alone: (moves: number) => `Home in ${count(moves, "move")}!`,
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
    aboutFriend: "They open it, play their turn, and send you a new link.",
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
    unsaved: [
      "This game is not saved",
      "The browser’s storage is full or blocked, so the game lasts only as long as this tab. Download it to keep it, or delete some old games.",
    ] as Explained,
    remove: ["Delete this game?", "It cannot be brought back."] as Explained,
    removeYes: "Delete",
    damagedGame: [
      "This game is damaged",
      "It cannot be opened. It is left as it is, and you can download it.",
    ] as Explained,
    missingGame: [
      "That game is not here",
      "It was deleted, or is on another device. To pass a game on, use the link in its menu.",
    ] as Explained,
    damagedLink: [
      "This link does not work",
      "Part of it is missing or changed. Ask for it to be sent again.",
    ] as Explained,
    alteredLink: [
      "This link is not the game you played",
      "It changes earlier moves or dice, or plays for you. Your own game is untouched.",
    ] as Explained,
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
    chance: (before: number, after: number) =>
      before === after ? `Chance to win: ${after}%` : `Chance to win: ${before}% → ${after}%`,
    played: "Played",
    better: "Better",
    retry: "Try again",
    nextSlip: "Next slip",
    graph: "Chances to win, move by move",
    moves: "Moves",
  },

  lessons: {
    goal: [
      "The goal",
      "Bring all your marbles to the corner of your colour, across the board. Nothing is ever captured.",
    ] as Explained,
    step: [
      "Step",
      "On your turn, move one marble. It can step to any empty hole next to it.",
    ] as Explained,
    jump: [
      "Jump",
      "Or it can jump over a marble next to it, of any colour, into the empty hole behind.",
    ] as Explained,
    chain: [
      "Jump again",
      "After a jump you may jump again, and turn. Stop when you like. Long chains win games!",
    ] as Explained,
    symmetry: [
      "Long jumps",
      "You can jump a marble up to three empty holes away. Land just as far behind it, with nothing else in the way.",
    ] as Explained,
    unlimited: [
      "Jumps of any length",
      "You can jump a marble at any distance in a straight line. Land just as far behind it, with nothing else in the way.",
    ] as Explained,
    teams: [
      "Teams",
      "Each colour has its own turn and its own goal. A team wins when all its colours are home.",
    ] as Explained,
    goalLock: [
      "Home is home",
      "A marble in its goal can still move, but must end its move inside.",
    ] as Explained,
    noResting: [
      "No stopping at the sides",
      "A marble may jump through the side corners, but may not stop there.",
    ] as Explained,
    winning: "Winning",
    endings: {
      "first-home": "The first to bring every marble home wins, and the game ends.",
      "all-home": "The first to bring every marble home wins. The others play on for their places.",
      "goal-filled":
        "You win when your goal is full and one of its marbles is yours, so nobody can block you by staying there.",
    },
    dice: [
      "Throw the dice",
      "Throw four dice and count the dots. They tell you how many squares to move.",
    ] as Explained,
    move: [
      "Move",
      "Bring a new piece out of your spiral, or move one on. You can pass over anything, but cannot land on your own piece.",
    ] as Explained,
    twoThrows: [
      "Two throws",
      "In each turn you throw and move, then throw and move again.",
    ] as Explained,
    capture: [
      "Capture",
      "Land on the other side’s piece to capture it. It goes under yours, and the pile moves as one.",
    ] as Explained,
    recapture: [
      "Take it back",
      "A pile can be captured too. It always belongs to the piece on top.",
    ] as Explained,
    onward: [
      "Run to the end",
      "Carry a pile off the far end. Its prisoners are out of the game, and your own pieces go back to your spiral.",
    ] as Explained,
    homeward: [
      "Run home",
      "A pile with prisoners turns back to your spiral. Once there, its prisoners are out of the game. If nothing can move, you pass.",
    ] as Explained,
    allCaptured: "Capture all the other side’s pieces to win.",
  },
};

export type Words = typeof en;
