// Every word of the page in French, which says "tu" throughout.
import type { ChoiceWords, Words } from "./en.ts";

function quantity(number: number, noun: string): string {
  return `${number} ${noun}${number > 1 ? "s" : ""}`;
}

const choices: ChoiceWords = {
  company: {
    title: "Qui joue ?",
    values: {
      computer: { title: "Ordinateur", text: "Tu joues contre l’ordinateur." },
      together: { title: "Ensemble", text: "Chacun joue à son tour sur cet appareil." },
      link: { title: "Par lien", text: "Chacun a son appareil, et envoie un lien après son tour." },
      alone: {
        title: "En solo",
        text: "Traverse le plateau en jouant le moins de coups possible.",
      },
    },
  },
  players: {
    title: "Joueurs",
    values: {
      AD: { title: "2", text: "Deux joueurs, face à face." },
      ACE: { title: "3", text: "Trois joueurs, qui visent chacun une pointe vide." },
      ABDE: { title: "4", text: "Quatre joueurs, et le premier arrivé gagne." },
      ABCDE: { title: "5", text: "Cinq joueurs, et le premier arrivé gagne." },
      ABCDEF: { title: "6", text: "Un plateau plein, avec beaucoup de billes à sauter." },
      "AB/DE": {
        title: "2 contre 2",
        text: "Deux équipes. Les partenaires sont côte à côte, et doivent arriver tous les deux.",
      },
      "AD/BE": {
        title: "2 contre 2 croisé",
        text: "Deux équipes. Les partenaires se font face, et doivent arriver tous les deux.",
      },
      "ACE/BDF": {
        title: "3 contre 3",
        text: "Deux équipes de trois couleurs. Toute l’équipe doit arriver.",
      },
      "AD/BE/CF": {
        title: "3 équipes de 2",
        text: "Les partenaires se font face, et doivent arriver tous les deux.",
      },
    },
  },
  board: {
    title: "Plateau",
    values: {
      star: { title: "Grande étoile", text: "Le plateau habituel." },
      "star-73": { title: "Étoile moyenne", text: "Une partie plus courte." },
      "star-37": { title: "Petite étoile", text: "Quelques minutes : idéal pour commencer." },
      "diamond-9": { title: "Grand losange", text: "La grande étoile, sans ses pointes de côté." },
      "diamond-7": { title: "Losange moyen", text: "Une partie plus courte, à deux." },
      "diamond-5": { title: "Petit losange", text: "Le plus petit des plateaux." },
    },
  },
  pegs: {
    title: "Billes par joueur",
    about: "Plus il y a de billes, plus la partie dure.",
    values: { usual: { title: "Pointe pleine", text: "Juste de quoi remplir une pointe." } },
  },
  jumps: {
    title: "Sauts",
    values: {
      classic: { title: "Courts", text: "Tu sautes une bille voisine de la tienne." },
      symmetry: {
        title: "Longs",
        text: "Tu peux aussi sauter une bille à trois trous vides de toi, ou moins.",
      },
      unlimited: { title: "Sans limite", text: "Tu sautes une bille à n’importe quelle distance." },
    },
  },
  ending: {
    title: "Fin de la partie",
    values: {
      "first-home": { title: "Premier arrivé", text: "Elle s’arrête dès que quelqu’un gagne." },
      "all-home": {
        title: "Tous arrivés",
        text: "Les autres continuent pour les places suivantes.",
      },
      "goal-filled": {
        title: "But plein",
        text: "Un but plein fait gagner, même si d’autres y ont laissé des billes.",
      },
    },
  },
  "goal-lock": {
    title: "Sortir de ton but",
    values: {
      no: { title: "Permis", text: "Une bille arrivée peut ressortir." },
      yes: { title: "Interdit", text: "Une bille arrivée reste dans sa pointe." },
    },
  },
  "no-resting": {
    title: "S’arrêter dans les pointes de côté",
    values: {
      no: { title: "Permis", text: "Une bille peut s’arrêter partout." },
      yes: { title: "Interdit", text: "Une bille peut seulement les traverser en sautant." },
    },
  },
  pieces: {
    title: "Pions par joueur",
    about: "Plus il y a de pions, plus la partie dure.",
    values: {},
  },
  track: { title: "Cases", about: "La longueur de la piste entre les deux spirales.", values: {} },
  stacks: {
    title: "Après une prise",
    values: {
      onward: { title: "Tout droit", text: "La pile continue jusqu’à l’autre bout." },
      homeward: { title: "Demi-tour", text: "La pile repart vers sa propre spirale." },
    },
  },
  throws: {
    title: "Lancers par tour",
    values: {
      "1": { title: "1", text: "Tu lances une fois, et tu avances." },
      "2": { title: "2", text: "Tu lances et tu avances, deux fois de suite." },
    },
  },
  dice: {
    title: "Compte des dés",
    values: {
      "5,1,2,3,4": {
        title: "Habituel",
        text: "Compte les points. Si tous les dés sont blancs, avance de 5.",
      },
      "1,2,3,4,5": { title: "Un de plus", text: "Compte les points, et ajoute un." },
      "5,3,2,3,4": {
        title: "Jamais un",
        text: "Un seul point fait avancer de 3, et quatre dés blancs de 5.",
      },
    },
  },
};

export const fr: Words = {
  games: {
    dames: { title: "Dames chinoises", text: "Fais sauter tes billes à travers l’étoile." },
    puluc: { title: "Puluc", text: "Lance les dés, poursuis et capture." },
  },
  choices,
  refusals: {
    "no-piece": "Touche d’abord une de tes pièces.",
    "not-yours": "Cette pièce n’est pas à toi.",
    blocked: "Cette bille est bloquée. Essaies-en une autre.",
    taken: "Ce trou est déjà pris.",
    "nothing-to-jump": "Trop loin : il n’y a rien à sauter.",
    "two-in-the-way": "Tu ne peux sauter qu’une bille à la fois.",
    "uneven-jump": "Il faut te poser aussi loin derrière la bille que tu étais devant.",
    "jump-too-long": "Ce saut est trop long.",
    "no-route": "Cette bille ne peut pas aller là.",
    "goal-locked": "Une bille arrivée doit rester dans sa pointe.",
    "no-resting": "Tu ne peux pas t’arrêter dans cette pointe.",
    "own-piece": "Ce pion tomberait sur un des tiens.",
    "wrong-distance": "Avance exactement de ce que disent les dés.",
  },
  notices: {
    "other-tab": "La partie a continué dans un autre onglet. Voici où elle en est.",
    "older-link": "C’était un ancien lien. Voici où en est la partie.",
    "already-stored": "Tu avais déjà cette partie. Voici où tu l’as laissée.",
    "hint-failed": "L’ordinateur n’a pas pu se charger. Vérifie ta connexion.",
  },
  stalls: {
    "engine-failed": "L’ordinateur n’a pas pu se charger. Vérifie ta connexion.",
    "engine-unsupported": "Ce navigateur est trop ancien pour faire jouer l’ordinateur.",
    "other-tab": "La partie a continué dans un autre onglet. Voici où elle en est.",
  },
  grades: {
    good: "Bon coup",
    inaccuracy: "Petite erreur",
    mistake: "Erreur",
    blunder: "Grosse erreur",
  },
  colours: ["Rouge", "Jaune", "Vert", "Bleu", "Violet", "Noir"],
  and: "et",
  ordinal: (rank) => (rank === 1 ? "1er" : `${rank}e`),

  site: "On joue ?",
  back: "Retour",
  close: "Fermer",
  cancel: "Annuler",
  play: "Jouer",
  you: "Toi",
  computerAt: (skill) => `Ordinateur, niveau ${skill}`,
  level: (skill) => `Niveau ${skill}`,
  skillBands: ["Débutant", "Facile", "Moyen", "Difficile", "Expert"],

  home: {
    yourGames: "Tes parties",
    openFile: "Ouvrir un fichier",
    openLink: "Ouvrir un lien",
    install: "Installer",
    against: (names) => `Contre ${names}`,
    alone: "En solo",
    playerCount: (players) => `${players} joueurs`,
    damaged: "Une partie abîmée",
    retry: "Nouvel essai",
    realResult: (result) => `Vraie partie : ${result}`,
    remove: "Effacer cette partie",
    kept: "Tes parties sont gardées sur cet appareil.",
    mayBeCleared:
      "Tes parties sont gardées dans ce navigateur, qui peut les effacer après une semaine sans visite. Ajoute la page à ton écran d’accueil pour les conserver.",
  },

  setup: {
    strength: "Quel niveau ?",
    weaker: "Moins fort",
    stronger: "Plus fort",
    seats: "Prénoms",
    nameOf: (colour) => `Prénom de ${colour}`,
    yourName: "Ton prénom",
    friendsName: (colour) => `Qui joue ${colour} ?`,
    computerPlays: (colour) => `L’ordinateur joue ${colour}`,
    more: "Plus d’options",
    rules: "Règles",
    noEngine:
      "Ce navigateur est trop ancien pour faire jouer l’ordinateur, mais on peut jouer à plusieurs.",
    diceInLink:
      "Le lien contient les dés, donc on ne peut pas les relancer. Un tricheur qui le décode pourrait voir les prochains lancers.",
    preview: "Le plateau que tu as choisi",
    goUp: (skill) => `Trois victoires de suite ! Essaie le niveau ${skill}`,
    goDown: (skill) => `Pas facile… Essaie le niveau ${skill}`,
  },

  turn: {
    yours: "À toi de jouer",
    yoursAs: (colour) => `À toi, avec ${colour}`,
    of: (name) => `À ${name} de jouer`,
    thinking: (name) => `${name} réfléchit…`,
    waiting: (name) => `On attend ${name}`,
    pickMarble: "Touche une bille, et vise ton drapeau.",
    pickHole: "Touche le trou où elle va.",
    jumpOn: "Saute encore, ou touche « Je m’arrête ».",
    throwNow: "Lance les dés.",
    pickPiece: (score) =>
      `Touche un pion pour l’avancer ${score === 1 ? "d’une case" : `de ${score} cases`}.`,
    pickSquare: "Touche la case où il arrive.",
    onlyMove: "Il n’y a qu’un coup possible.",
    noMove: "Rien ne peut bouger : passe ton tour.",
    hintShown: "Essaie la flèche verte.",
    hintComing: "Je cherche un bon coup…",
    retry: "Trouve un meilleur coup.",
    betterFound: "C’était le meilleur coup. Continue !",
    sendLink: (name) => `Envoie le lien à ${name}.`,
    linkUnsent: "Lien à envoyer",
    linkSent: "Ouvre le lien que tu recevras.",
    throwOf: (number) => `Lancer ${number} sur 2`,
  },

  actions: {
    undo: "Annuler",
    hint: "Conseil",
    stopHere: "Je m’arrête",
    throw: "Lancer",
    move: "Avancer",
    pass: "Passer",
    sendLink: "Envoyer",
    result: "Résultat",
    tryAgain: "Réessayer",
    goOn: "Jouer ici",
  },

  events: {
    threw: (name, score) => `${name} a fait ${score}.`,
    stepped: (name) => `${name} a fait un pas.`,
    jumped: (name, jumps) => `${name} a fait ${quantity(jumps, "saut")}.`,
    moved: (name, squares) =>
      `${name} a avancé ${squares === 1 ? "d’une case" : `de ${squares} cases`}.`,
    captured: (name, pieces) => `${name} a capturé ${quantity(pieces, "pion")} !`,
    recaptured: (name, freed) => `${name} a repris la pile et libéré ${quantity(freed, "pion")} !`,
    returned: (name) => `${name} a regagné sa spirale.`,
    removed: (name, pieces) => `${name} a sorti ${quantity(pieces, "prisonnier")} du jeu !`,
    passed: (name) => `${name} a dû passer son tour.`,
    resigned: (name) => `${name} a abandonné.`,
    finished: (name) => `${name} a rempli son but !`,
    drawn: "Les joueurs ont choisi le match nul.",
    stopped: "La partie a été arrêtée.",
    undone: "Le coup est annulé.",
    fromTo: (from, to) => `Départ : ${from}. Arrivée : ${to}.`,
  },

  board: {
    label: "Plateau. Les flèches le parcourent, et Entrée choisit.",
    hole: (row, hole) => `rangée ${row}, trou ${hole}`,
    square: (square) => `case ${square}`,
    spiral: (colour) => `spirale de ${colour}`,
    empty: "vide",
    target: "jouer ici",
    goal: "ton but",
    pile: (colour, own, prisoners) =>
      `${colour}, ${quantity(own, "pion")}${prisoners > 0 ? `, ${quantity(prisoners, "prisonnier")}` : ""}`,
    dice: (dots, score) =>
      `${dots === 0 ? "Tous les dés sont blancs" : `Les dés montrent ${quantity(dots, "point")}`} : avance de ${score}.`,
    out: "Sortis",
    home: (home, total) => `${home} sur ${total} dans le but`,
    left: (left, total) => `${quantity(left, "pion")} sur ${total} en jeu`,
    players: "Joueurs",
    team: (number) => `Équipe ${number}`,
  },

  result: {
    youWin: "Tu as gagné !",
    wins: (names, isPlural) => `${names} ${isPlural ? "ont" : "a"} gagné !`,
    draw: "Match nul",
    unfinished: "La partie a atteint sa limite de coups",
    youGaveUp: "Tu as abandonné",
    over: "Partie terminée",
    alone: (moves) => `Réussi en ${quantity(moves, "coup")} !`,
    firstHome: "Toutes les billes sont arrivées.",
    goalFilled: "Le but est plein.",
    allCaptured: "Tous les pions de l’autre camp sont capturés.",
    stillPlaying: "joue encore",
    again: "Rejouer",
    review: "Revoir la partie",
    playOn: "Continuer",
    endHere: "Arrêter la partie ici",
    watch: "Regarder les autres finir",
    tellFriend: "Envoyer le résultat",
  },

  menu: {
    title: "Menu",
    rules: "Comment jouer",
    moves: "Revoir les coups",
    redo: "Rétablir le coup",
    names: "Changer les prénoms",
    share: "Partager une copie",
    download: "Télécharger",
    resign: "Abandonner",
    endRetry: "Revenir à la vraie partie",
    resignQuestion: "Abandonner la partie ?",
    resignWho: "Qui abandonne ?",
    resignYes: "Oui, j’abandonne",
    resignFor: (name) => `${name} abandonne`,
    keepPlaying: "Continuer à jouer",
    done: "Terminé",
  },

  settings: {
    title: "Réglages",
    language: "Langue",
    theme: "Couleurs",
    themes: { auto: "Auto", light: "Claires", dark: "Sombres" },
    sound: "Son",
    guides: "Montrer où une pièce peut aller",
    coordinates: "Afficher les coordonnées",
  },

  link: {
    forFriend: (name) => `Envoie ce lien à ${name}`,
    aboutFriend: "L’autre joueur l’ouvre, joue son tour et envoie un nouveau lien.",
    aboutResult: "Il montre comment la partie s’est terminée.",
    copyTitle: "Partager une copie",
    aboutCopy: "Ce lien donne une copie de la partie telle qu’elle est maintenant.",
    label: "Lien",
    pasteHere: "Colle le lien ici",
    share: "Envoyer…",
    copy: "Copier le lien",
    copied: "Copié ! Colle-le dans un message.",
    notCopied: "Sélectionne le lien ci-dessus, et copie-le.",
  },

  problems: {
    ok: "D’accord",
    unsavedBadge: "Non gardée",
    unsaved: {
      title: "Cette partie n’est pas gardée",
      text: "La mémoire du navigateur est pleine ou bloquée : la partie disparaîtra avec cet onglet. Télécharge-la, ou efface d’anciennes parties.",
    },
    remove: { title: "Effacer cette partie ?", text: "Tu ne pourras pas la retrouver." },
    removeYes: "Effacer",
    damagedGame: {
      title: "Cette partie est abîmée",
      text: "Elle ne s’ouvre pas. Elle reste telle quelle, et tu peux la télécharger.",
    },
    missingGame: {
      title: "Cette partie n’est pas ici",
      text: "Elle a été effacée, ou se trouve sur un autre appareil. Pour transmettre une partie, utilise le lien de son menu.",
    },
    damagedLink: {
      title: "Ce lien ne marche pas",
      text: "Il en manque un morceau, ou il a été modifié. Demande qu’on te le renvoie.",
    },
    alteredLink: {
      title: "Ce lien ne suit pas ta partie",
      text: "Il change d’anciens coups ou les dés, ou joue à ta place. Ta partie à toi n’a pas bougé.",
    },
    keepMine: "Garder ma partie",
    takeTheirs: "Suivre le lien, et garder une copie",
    badFile: "Ce fichier ne s’ouvre pas",
    notAGame: "Il ne contient pas de partie.",
    tooLarge: "Il est trop gros pour être une partie.",
    tooNew: "Il vient d’une version plus récente de cette page.",
    badLine: (line) => `La ligne ${line} ne peut pas être jouée.`,
  },

  review: {
    title: "Analyse",
    previous: "Coup précédent",
    next: "Coup suivant",
    end: "La dernière position",
    moveOf: (number, total) => `Coup ${number} sur ${total}`,
    working: "J’étudie la partie…",
    failed: "L’ordinateur n’a pas pu se charger.",
    best: "Meilleur coup",
    onlyMove: "Seul coup possible",
    chance: (before, after) =>
      before === after ? `Chances de gagner : ${after} %` : `Chances : ${before} % → ${after} %`,
    played: "Joué",
    better: "Mieux",
    retry: "Rejouer ce coup",
    nextMistake: "Erreur suivante",
    graph: "Les chances de gagner, coup par coup",
    moves: "Coups",
  },

  lessons: {
    goal: {
      title: "Le but",
      text: "Amène toutes tes billes dans la pointe de ta couleur, en face. On ne capture jamais rien.",
    },
    step: {
      title: "Un pas",
      text: "À ton tour, déplace une seule bille. Elle peut aller dans un trou voisin, s’il est vide.",
    },
    jump: {
      title: "Un saut",
      text: "Elle peut aussi sauter une bille voisine, de n’importe quelle couleur, et se poser juste derrière.",
    },
    chain: {
      title: "Saute encore",
      text: "Après un saut, tu peux sauter encore, et tourner. Arrête-toi quand tu veux. Les longues suites font gagner !",
    },
    symmetry: {
      title: "Les sauts longs",
      text: "Tu peux sauter une bille à trois trous vides de toi, ou moins. Pose-toi aussi loin derrière elle, sans rien d’autre sur le trajet.",
    },
    unlimited: {
      title: "Les sauts sans limite",
      text: "Tu peux sauter une bille à toute distance, en ligne droite. Pose-toi aussi loin derrière elle, sans rien d’autre sur le trajet.",
    },
    teams: {
      title: "Les équipes",
      text: "Chaque couleur a son tour et son but. Une équipe gagne quand toutes ses couleurs sont arrivées.",
    },
    goalLock: {
      title: "Arrivée, c’est arrivée",
      text: "Une bille dans son but peut encore bouger, mais doit finir son coup dedans.",
    },
    noResting: {
      title: "Pas d’arrêt sur les côtés",
      text: "Une bille peut traverser les pointes de côté en sautant, mais pas s’y arrêter.",
    },
    winning: "Pour gagner",
    endings: {
      "first-home": "Le premier qui amène toutes ses billes gagne, et la partie s’arrête.",
      "all-home":
        "Le premier qui amène toutes ses billes gagne. Les autres continuent pour les places suivantes.",
      "goal-filled":
        "Tu gagnes quand ton but est plein et qu’une de ses billes est à toi : rester dedans ne te bloque donc pas.",
    },
    dice: {
      title: "Lance les dés",
      text: "Lance quatre dés et compte les points. Ils te disent de combien de cases avancer.",
    },
    move: {
      title: "Avance",
      text: "Fais sortir un pion de ta spirale, ou avances-en un. Tu peux passer par-dessus tout, mais pas te poser sur un de tes pions.",
    },
    twoThrows: {
      title: "Deux lancers",
      text: "À chaque tour, tu lances et tu avances, deux fois de suite.",
    },
    capture: {
      title: "Capture",
      text: "Pose-toi sur un pion adverse pour le capturer. Il passe sous le tien, et la pile avance d’un bloc.",
    },
    recapture: {
      title: "Reprends la pile",
      text: "Une pile se capture aussi. Elle appartient toujours au pion du dessus.",
    },
    onward: {
      title: "File au bout",
      text: "Emmène ta pile jusqu’à l’autre bout. Ses prisonniers quittent le jeu, et tes pions reviennent sur ta spirale.",
    },
    homeward: {
      title: "Rentre chez toi",
      text: "Une pile qui a des prisonniers repart vers ta spirale. Une fois là, ils quittent le jeu. Si rien ne peut bouger, tu passes ton tour.",
    },
    allCaptured: "Capture tous les pions de l’autre camp.",
  },
};
