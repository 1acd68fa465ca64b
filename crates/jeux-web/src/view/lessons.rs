//! The rules in pictures. The libraries play each move that is shown.

use game_session::dames_chinoises::{self, Board, Colour, Hole, Jumps, Rules};
use game_session::{Language, puluc};
use maud::{Markup, html};

use super::{home::title, way_back};
use crate::app::App;

/// A title and a text, in English and then in French.
type Words = [&'static str; 4];

/// With the pegs of A, those of D, and a move. With no move, the picture is the start.
#[rustfmt::skip]
const DAMES: [(Words, [&str; 3]); 5] = [
    (["The goal", "Bring all your pegs to the corner across from yours. The first to get there wins. Nothing is ever captured.",
      "Le but", "Amène tous tes pions dans la pointe d'en face. Le premier qui y arrive gagne. On ne capture jamais rien."], ["", "", ""]),
    (["A step", "On your turn, move one peg. It can step to an empty hole next to it, any way you like.",
      "Un pas", "À ton tour, déplace un seul pion. Il peut faire un pas vers un trou voisin vide, dans n'importe quel sens."], ["i4", "", "i4-i5"]),
    (["A jump", "Or it can jump over the peg next to it, yours or not, into the empty hole just behind.",
      "Un saut", "Il peut aussi sauter par-dessus un pion voisin, à toi ou non, dans le trou vide juste derrière."], ["i4", "i5", "i4-i6"]),
    (["A chain", "After a jump you may jump again, and turn. Stop when you like. Long chains win games!",
      "Une suite de sauts", "Après un saut, tu peux sauter encore, et tourner. Arrête-toi quand tu veux. Les longues suites font gagner !"], ["j3 j4", "i5 h7", "j3-h8"]),
    (["The symmetry jump", "With long jumps turned on, you can jump a peg up to three empty holes away. You land just as far behind it, and every hole on the way must be empty.",
      "Le saut en symétrie", "Avec les sauts longs, tu peux sauter un pion séparé de toi par trois trous vides au plus. Tu te poses aussi loin derrière lui, et tous les trous du trajet doivent être vides."], ["i2", "i5", "i2-i8"]),
];

/// With a position and its move.
#[rustfmt::skip]
const PULUC: [(Words, [&str; 2]); 4] = [
    (["Throw and move", "Throw the four dice and count the dots; no dot at all counts 5. Move one piece that many squares, or bring a new one on. You cannot land on your own piece.",
      "Lancer et avancer", "Lance les quatre dés et compte les points ; aucun point vaut 5. Avance un pion d'autant de cases, ou fais-en entrer un. Tu ne peux pas te poser sur ton propre pion."], ["3/-/-/-/-/-/3 R 2", "0-2"]),
    (["Capture", "Land on the other side's piece to capture it. It goes under yours, and the whole pile now moves as your piece.",
      "Capturer", "Pose-toi sur un pion adverse pour le capturer. Il passe sous le tien, et toute la pile avance comme ton pion."], ["2/R/-/B/-/-/2 R 2", "1-3"]),
    (["Take it back", "A pile can be captured too. It then belongs to the piece on top, and goes that way.",
      "Reprendre", "Une pile se capture aussi. Elle appartient alors au pion du dessus, et part dans son sens."], ["2/-/-/Rb/-/-/2 B 3", "6-3"]),
    (["Win", "Run off the far end: your pieces go home, and their prisoners leave the game. Capture all the other side's pieces to win.",
      "Gagner", "Sors par l'autre bout : tes pions rentrent chez toi, et leurs prisonniers quittent le jeu. Capture tous les pions adverses pour gagner."], ["2/-/-/-/Rbb/-/1 R 2", "4-6"]),
];

fn dames_picture([own, others, played]: [&str; 3]) -> Option<Markup> {
    if played.is_empty() {
        let start =
            dames_chinoises::Position::start(2, Rules::default().with_board(Board::Star73)).ok()?;
        return Some(super::dames::Board::new(start, Colour::A).picture());
    }
    let pegs = [(own, Colour::A), (others, Colour::D)].into_iter();
    let pegs = pegs.flat_map(|(holes, colour)| {
        holes.split_whitespace().filter_map(move |name| Some((name.parse().ok()?, colour)))
    });
    let mut position = dames_chinoises::Position::from_pegs(
        pegs,
        Colour::A,
        Rules::default().with_jumps(Jumps::Symmetry),
    )
    .ok()?;
    let route = position.route(played.parse().ok()?).ok()?;
    position.play(route.to_move()).ok()?;
    let holes = Hole::ALL
        .into_iter()
        .filter(|hole| hole.hex().r.abs() <= 1 && hole.distance(Hole::CENTRE) <= 3)
        .collect();
    let board = super::dames::Board {
        holes,
        advice: route.holes(),
        trail: route.holes(),
        ..super::dames::Board::new(position, Colour::D)
    };
    Some(board.picture())
}

fn puluc_picture([position, played]: [&str; 2]) -> Option<Markup> {
    let (mut position, played) =
        (puluc::Position::parse(position, puluc::Rules::default()).ok()?, played.parse().ok()?);
    let dice = position.score().map(|score| ([1, 2, 3, 4].map(|die| die <= score), score));
    let last = Some((played, position.play(played).ok()?));
    Some(
        super::puluc::Board {
            last,
            dice,
            ..super::puluc::Board::new(position, puluc::Colour::Red)
        }
        .picture(),
    )
}

pub(super) fn screen(app: &App) -> Markup {
    let lesson = |words: Words, picture: Option<Markup>| {
        let words = &words[if app.language == Language::French { 2 } else { 0 }..];
        html! { section.card.stack { (picture.unwrap_or_default()) h2 { (words[0]) } p { (words[1]) } } }
    };
    html! {
        main.lessons.stack tabindex="-1" {
            (way_back(app))
            h1 { (title(false, app.language)) }
            .cards { @for (words, picture) in DAMES { (lesson(words, dames_picture(picture))) } }
            h1 { (title(true, app.language)) }
            .cards { @for (words, picture) in PULUC { (lesson(words, puluc_picture(picture))) } }
        }
    }
}

#[test]
fn every_picture_shows_a_legal_move() {
    assert_eq!(DAMES.map(|(_, picture)| dames_picture(picture).is_some()), [true; 5]);
    assert_eq!(PULUC.map(|(_, picture)| puluc_picture(picture).is_some()), [true; 4]);
}
