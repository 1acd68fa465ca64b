// Every word of the page in French, which says "tu" throughout.
import type { ChoiceWords, Words } from "./en.ts";

const count = (number: number, thing: string): string =>
  `${number} ${thing}${number > 1 ? "s" : ""}`;

const choices: ChoiceWords = {
  company: {
    title: "Qui joue ?",
    values: {
      computer: ["Ordinateur", "Tu joues contre l’ordinateur."],
      together: ["Ensemble", "Chacun joue à son tour sur cet appareil."],
      link: ["Par lien", "Après chaque tour, tu envoies un lien à l’autre joueur."],
      alone: ["En solo", "Traverse le plateau en jouant le moins de coups possible."],
    },
  },
  players: {
    title: "Joueurs",
    values: {
      AD: ["2", "Deux joueurs, face à face."],
      ACE: ["3", "Trois joueurs, qui visent chacun une pointe vide."],
      ABDE: ["4", "Quatre joueurs, et le premier arrivé gagne."],
      ABCDE: ["5", "Cinq joueurs, et le premier arrivé gagne."],
      ABCDEF: ["6", "Un plateau plein, avec beaucoup de billes à sauter."],
      "AB/DE": [
        "2 contre 2",
        "Deux équipes. Les partenaires sont côte à côte, et doivent arriver tous les deux.",
      ],
      "AD/BE": [
        "2 contre 2 croisé",
        "Deux équipes. Les partenaires se font face, et doivent arriver tous les deux.",
      ],
      "ACE/BDF": ["3 contre 3", "Deux équipes de trois couleurs. Toute l’équipe doit arriver."],
      "AD/BE/CF": [
        "3 équipes de 2",
        "Les partenaires se font face, et doivent arriver tous les deux.",
      ],
    },
  },
  board: {
    title: "Plateau",
    values: {
      star: ["Grande étoile", "Le plateau habituel."],
      "star-73": ["Étoile moyenne", "Une partie plus courte."],
      "star-37": ["Petite étoile", "Quelques minutes : idéal pour commencer."],
      "diamond-9": ["Grand losange", "La grande étoile, sans ses pointes de côté."],
      "diamond-7": ["Losange moyen", "Une partie plus courte, à deux."],
      "diamond-5": ["Petit losange", "Le plus petit des plateaux."],
    },
  },
  pegs: {
    title: "Billes par joueur",
    about: "Plus il y a de billes, plus la partie dure.",
    values: { usual: ["Pointe pleine", "Juste de quoi remplir une pointe."] },
  },
  jumps: {
    title: "Sauts",
    values: {
      classic: ["Courts", "Tu sautes une bille voisine de la tienne."],
      symmetry: ["Longs", "Tu peux aussi sauter une bille à trois trous vides de toi, ou moins."],
      unlimited: ["Sans limite", "Tu sautes une bille à n’importe quelle distance."],
    },
  },
  ending: {
    title: "Fin de la partie",
    values: {
      "first-home": ["Premier arrivé", "Elle s’arrête dès que quelqu’un gagne."],
      "all-home": ["Tous arrivés", "Les autres continuent pour les places suivantes."],
      "goal-filled": [
        "But plein",
        "Un but plein fait gagner, même si d’autres y ont laissé des billes.",
      ],
    },
  },
  "goal-lock": {
    title: "Sortir de ton but",
    values: {
      no: ["Permis", "Une bille arrivée peut ressortir."],
      yes: ["Interdit", "Une bille arrivée reste dans sa pointe."],
    },
  },
  "no-resting": {
    title: "S’arrêter dans les pointes de côté",
    values: {
      no: ["Permis", "Une bille peut s’arrêter partout."],
      yes: ["Interdit", "Une bille peut seulement les traverser en sautant."],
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
      onward: ["Tout droit", "La pile continue jusqu’à l’autre bout."],
      homeward: ["Demi-tour", "La pile repart vers sa propre spirale."],
    },
  },
  throws: {
    title: "Lancers par tour",
    values: {
      "1": ["1", "Tu lances une fois, et tu avances."],
      "2": ["2", "Tu lances et tu avances, deux fois de suite."],
    },
  },
  dice: {
    title: "Compte des dés",
    values: {
      "5,1,2,3,4": ["Habituel", "Compte les points. Si tous les dés sont blancs, avance de 5."],
      "1,2,3,4,5": ["Un de plus", "Compte les points, et ajoute un."],
      "5,3,2,3,4": ["Jamais un", "Un seul point fait avancer de 3, et quatre dés blancs de 5."],
    },
  },
};

export const fr: Words = {
  games: {
    dames: ["Dames chinoises", "Fais sauter tes billes à travers l’étoile."],
    puluc: ["Puluc", "Lance les dés, poursuis et capture."],
  },
  choices,
  obstacles: {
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
    "already-kept": "Tu avais déjà cette partie. Voici où tu l’as laissée.",
    "no-hint": "L’ordinateur n’a pas pu se charger. Vérifie ta connexion.",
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
  bands: ["Débutant", "Facile", "Moyen", "Difficile", "Expert"],

  home: {
    yourGames: "Tes parties",
    openFile: "Ouvrir un fichier",
    openLink: "Ouvrir un lien",
    install: "Installer",
    against: (names) => `Contre ${names}`,
    alone: "En solo",
    damaged: "Une partie abîmée",
    retry: "Nouvel essai",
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
    friendsName: "Le prénom de l’autre joueur",
    computerPlays: (colour) => `L’ordinateur joue ${colour}`,
    more: "Plus d’options",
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
    sendLink: (name) => `Envoie le lien à ${name}.`,
    linkSent: "Ouvre le lien que tu recevras pour continuer.",
    failed: "L’ordinateur n’a pas pu se charger. Vérifie ta connexion.",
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
    jumped: (name, jumps) => `${name} a fait ${count(jumps, "saut")}.`,
    moved: (name, squares) =>
      `${name} a avancé ${squares === 1 ? "d’une case" : `de ${squares} cases`}.`,
    captured: (name, pieces) => `${name} a capturé ${count(pieces, "pion")} !`,
    recaptured: (name, freed) => `${name} a repris la pile et libéré ${count(freed, "pion")} !`,
    returned: (name) => `${name} a regagné sa spirale.`,
    removed: (name, pieces) => `${name} a sorti ${count(pieces, "prisonnier")} du jeu !`,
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
      `${colour}, ${count(own, "pion")}${prisoners > 0 ? `, ${count(prisoners, "prisonnier")}` : ""}`,
    dice: (dots, score) =>
      `${dots === 0 ? "Tous les dés sont blancs" : `Les dés montrent ${count(dots, "point")}`} : avance de ${score}.`,
    out: "Sortis",
    home: (home, total) => `${home} sur ${total} dans le but`,
    left: (left, total) => `${count(left, "pion")} sur ${total} en jeu`,
    players: "Joueurs",
  },

  result: {
    youWin: "Tu as gagné !",
    wins: (names, isPlural) => `${names} ${isPlural ? "ont" : "a"} gagné !`,
    draw: "Match nul",
    unfinished: "La partie a atteint sa limite de coups",
    youGaveUp: "Tu as abandonné",
    over: "Partie terminée",
    alone: (moves) => `Réussi en ${count(moves, "coup")} !`,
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
    aboutFriend: "L’autre joueur l’ouvre, joue son tour et te renvoie un nouveau lien.",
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
    unsaved: [
      "Cette partie n’est pas gardée",
      "La mémoire du navigateur est pleine ou bloquée : la partie disparaîtra avec cet onglet. Télécharge-la, ou efface d’anciennes parties.",
    ],
    remove: ["Effacer cette partie ?", "Tu ne pourras pas la retrouver."],
    removeYes: "Effacer",
    damagedGame: [
      "Cette partie est abîmée",
      "Elle ne s’ouvre pas. Elle reste telle quelle, et tu peux la télécharger.",
    ],
    missingGame: [
      "Cette partie n’est pas ici",
      "Elle a été effacée, ou se trouve sur un autre appareil. Pour transmettre une partie, utilise le lien de son menu.",
    ],
    damagedLink: [
      "Ce lien ne marche pas",
      "Il en manque un morceau, ou il a été modifié. Demande qu’on te le renvoie.",
    ],
    alteredLink: [
      "Ce lien ne suit pas ta partie",
      "Il change d’anciens coups ou les dés, ou joue à ta place. Ta partie à toi n’a pas bougé.",
    ],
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
    chance: (before, after) =>
      before === after ? `Chances de gagner : ${after} %` : `Chances : ${before} % → ${after} %`,
    played: "Joué",
    better: "Mieux",
    retry: "Réessayer",
    nextSlip: "Erreur suivante",
    graph: "Les chances de gagner, coup par coup",
    moves: "Coups",
  },

  lessons: {
    goal: [
      "Le but",
      "Amène toutes tes billes dans la pointe de ta couleur, en face. On ne capture jamais rien.",
    ],
    step: [
      "Un pas",
      "À ton tour, déplace une seule bille. Elle peut aller dans un trou voisin, s’il est vide.",
    ],
    jump: [
      "Un saut",
      "Elle peut aussi sauter une bille voisine, de n’importe quelle couleur, et se poser juste derrière.",
    ],
    chain: [
      "Saute encore",
      "Après un saut, tu peux sauter encore, et tourner. Arrête-toi quand tu veux. Les longues suites font gagner !",
    ],
    symmetry: [
      "Les sauts longs",
      "Tu peux sauter une bille à trois trous vides de toi, ou moins. Pose-toi aussi loin derrière elle, sans rien d’autre sur le trajet.",
    ],
    unlimited: [
      "Les sauts sans limite",
      "Tu peux sauter une bille à toute distance, en ligne droite. Pose-toi aussi loin derrière elle, sans rien d’autre sur le trajet.",
    ],
    teams: [
      "Les équipes",
      "Chaque couleur a son tour et son but. Une équipe gagne quand toutes ses couleurs sont arrivées.",
    ],
    goalLock: [
      "Arrivée, c’est arrivée",
      "Une bille dans son but peut encore bouger, mais doit finir son coup dedans.",
    ],
    noResting: [
      "Pas d’arrêt sur les côtés",
      "Une bille peut traverser les pointes de côté en sautant, mais pas s’y arrêter.",
    ],
    winning: "Pour gagner",
    endings: {
      "first-home": "Le premier qui amène toutes ses billes gagne, et la partie s’arrête.",
      "all-home":
        "Le premier qui amène toutes ses billes gagne. Les autres continuent pour les places suivantes.",
      "goal-filled":
        "Tu gagnes quand ton but est plein et qu’une de ses billes est à toi : rester dedans ne te bloque donc pas.",
    },
    dice: [
      "Lance les dés",
      "Lance quatre dés et compte les points. Ils te disent de combien de cases avancer.",
    ],
    move: [
      "Avance",
      "Fais sortir un pion de ta spirale, ou avances-en un. Tu peux passer par-dessus tout, mais pas te poser sur un de tes pions.",
    ],
    twoThrows: ["Deux lancers", "À chaque tour, tu lances et tu avances, deux fois de suite."],
    capture: [
      "Capture",
      "Pose-toi sur un pion adverse pour le capturer. Il passe sous le tien, et la pile avance d’un bloc.",
    ],
    recapture: [
      "Reprends la pile",
      "Une pile se capture aussi. Elle appartient toujours au pion du dessus.",
    ],
    onward: [
      "File au bout",
      "Emmène ta pile jusqu’à l’autre bout. Ses prisonniers quittent le jeu, et tes pions reviennent sur ta spirale.",
    ],
    homeward: [
      "Rentre chez toi",
      "Une pile qui a des prisonniers repart vers ta spirale. Une fois là, ils quittent le jeu. Si rien ne peut bouger, tu passes ton tour.",
    ],
    allCaptured: "Capture tous les pions de l’autre camp.",
  },
};
