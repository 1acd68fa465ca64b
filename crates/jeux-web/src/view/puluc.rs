//! The board of Puluc. Its track runs up the page, so that a square is as wide as a phone.

use game_session::puluc::{Colour, Effect, Move, Position};
use game_session::{AnyPosition, Language};
use maud::{Markup, html};

use super::{Point, colour, travel};

const ROW: f32 = 46.0;
const WIDTH: f32 = 290.0;
const DICE_WIDTH: f32 = 70.0;

pub(super) struct Board {
    pub(super) position: Position,
    pub(super) facing: Colour,
    pub(super) last: Option<(Move, Effect)>,
    pub(super) dice: Option<([bool; 4], u8)>,
    /// Whether the last move, or else the dice, are to be animated.
    pub(super) is_fresh: bool,
    /// The move that is picked up or advised, and whether its end is shown.
    pub(super) marked: Option<(Move, bool)>,
    pub(super) movable: Vec<u8>,
}

impl Board {
    pub(super) fn new(position: Position, facing: Colour) -> Self {
        Self {
            position,
            facing,
            last: None,
            dice: None,
            is_fresh: false,
            marked: None,
            movable: Vec::new(),
        }
    }

    fn last_square(&self) -> u8 {
        self.position.rules().spiral(Colour::Blue)
    }

    fn height(&self) -> f32 {
        ROW * f32::from(self.last_square() + 1) + 16.0
    }

    fn point(&self, square: u8) -> Point {
        let row = if self.facing == Colour::Red { self.last_square() - square } else { square };
        (WIDTH / 2.0 + 14.0, 8.0 + ROW * (f32::from(row) + 0.5))
    }

    fn spiral_owner(&self, square: u8) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&owner| self.position.rules().spiral(owner) == square)
    }

    /// From the top piece down.
    fn pieces(&self, square: u8) -> Vec<Colour> {
        match self.spiral_owner(square) {
            Some(owner) => vec![owner; self.position.waiting(owner).into()],
            None => {
                let Some(pile) = self.position.pile_at(square) else { return Vec::new() };
                [pile.owner(), pile.owner().opposite()]
                    .map(|side| vec![side; pile.count(side).into()])
                    .concat()
            }
        }
    }

    fn pile(&self, square: u8) -> Markup {
        let (pieces, is_spiral) = (self.pieces(square), self.spiral_owner(square).is_some());
        let step = (190.0 / pieces.len() as f32).min(if is_spiral { 37.0 } else { 25.0 });
        let arrival = self
            .last
            .and_then(|(played, _)| played.ends())
            .filter(|&(_, to)| to == square && self.is_fresh && !is_spiral);
        let is_held = self.marked.is_some_and(|(chosen, _)| chosen.origin() == Some(square));
        let (x, y) = self.point(square);
        html! {
            @if let Some((from, _)) = arrival { (travel(&[self.point(from), (x, y)])) }
            g transform={ "translate(" (x) "," (y) ")" } {
                g.moving[arrival.is_some()] {
                    @for (depth, &owner) in pieces.iter().enumerate().rev() {
                        @let is_covered = depth > 0 && !is_spiral;
                        g.peg.(colour(owner.into())).covered[is_covered].held[is_held && depth == 0] transform={ "translate(" (step * (depth as f32 - (pieces.len() - 1) as f32 / 2.0)) ") scale(" (if is_covered { 0.82 } else { 1.0 }) ")" } {
                            // The shapes differ as well as the colours.
                            @if owner == Colour::Red { circle r="17" {} } @else { rect x="-16" y="-16" width="32" height="32" rx="7" {} }
                            text x=(if is_covered { 3 } else { 0 }) { (owner) }
                        }
                    }
                }
            }
        }
    }

    fn track(&self) -> Markup {
        let target = self
            .marked
            .filter(|&(_, is_shown)| is_shown)
            .and_then(|(chosen, _)| chosen.destination());
        html! {
            rect.rim width=(WIDTH) height=(self.height()) rx="18" stroke-width="0" {}
            @for square in 0..=self.last_square() {
                @let (y, owner) = (self.point(square).1, self.spiral_owner(square));
                rect.plank.spiral[owner.is_some()].target[target == Some(square)] x="8" y=(y - 21.0) width=(WIDTH - 16.0) height="42" rx="11" {}
                @if self.movable.contains(&square) { rect.movable x="10" y=(y - 19.0) width=(WIDTH - 20.0) height="38" rx="9" {} }
                @match owner {
                    Some(owner) => path.coil.(colour(owner.into())) d={ "M32 " (y + 1.0) "a2 2 0 0 1 4 0a5 5 0 0 1-10 0a8 8 0 0 1 16 0a11 11 0 0 1-22 0" } {},
                    None => text.number x="30" y=(y) { (square) },
                }
            }
            @if let Some(((from, to), effect)) = self.last.and_then(|(played, effect)| Some((played.ends()?, effect))) {
                path.trail d={ "M54 " (self.point(from).1) "V" (self.point(to).1) } {}
                @let taken = effect.captured() + effect.removed();
                @if taken > 0 {
                    g transform={ "translate(" (WIDTH - 30.0) "," (self.point(to).1) ")" } {
                        path.burst d="M0-19l5 8 9-3-1 9 8 5-8 5 1 9-9-3-5 8-5-8-9 3 1-9-8-5 8-5-1-9 9 3z" {}
                        text font-size="14" { (taken) }
                    }
                }
            }
            @for square in 0..=self.last_square() { (self.pile(square)) }
        }
    }

    /// The dice are maize kernels, and a domed face has a dot.
    fn dice(&self) -> Markup {
        let (x, top) = (WIDTH + DICE_WIDTH / 2.0 + 4.0, self.height() / 2.0 - 110.0);
        html! {
            @for (die, is_domed) in self.dice.map_or([false; 4], |(faces, _)| faces).into_iter().enumerate() {
                g transform={ "translate(" (x) "," (top + 52.0 * die as f32) ")" } {
                    g.rolling[self.is_fresh && self.position.score().is_some()] {
                        path.die.domed[is_domed] d="M-17-10q0-11 17-11t17 11q-1 18-9 28q-8 6-16 0q-8-10-9-28z" {}
                        @if is_domed { circle.pip cy="-3" r="6.5" {} }
                    }
                }
            }
            text.score x=(x) y=(top + 216.0) { @if let Some((_, score)) = self.dice { (score) } @else { "?" } }
        }
    }

    fn frame(&self) -> String {
        format!("0 0 {} {}", WIDTH + DICE_WIDTH, self.height())
    }

    pub(super) fn picture(&self) -> Markup {
        html! { svg.picture.puluc viewBox=(self.frame()) aria-hidden="true" { (self.track()) (self.dice()) } }
    }

    pub(super) fn playable(&self, language: Language) -> Markup {
        let label = |square: u8| {
            let (pieces, name) = (self.pieces(square), |owner: Colour| {
                AnyPosition::from(self.position).name(owner.into(), language)
            });
            let [red, blue] =
                Colour::ALL.map(|side| pieces.iter().filter(|&&piece| piece == side).count());
            match pieces.first().map(|&owner| name(owner)) {
                Some(top) => say!(
                    language,
                    "Square {square}: {red} red, {blue} blue, {top} on top",
                    "Case {square} : {red} rouge, {blue} bleu, {top} dessus"
                ),
                None => say!(language, "Square {square}, empty", "Case {square}, vide"),
            }
        };
        let is_stop = |square: u8| {
            self.position.legal_moves().into_iter().any(|next| next.origin() == Some(square))
        };
        html! {
            svg.board viewBox=(self.frame()) role="group" aria-label=(say!(language, "Track. The arrow keys go from square to square.", "Piste. Les flèches vont de case en case.")) {
                g aria-hidden="true" { (self.track()) (self.dice()) }
                rect.hit x=(WIDTH) width=(DICE_WIDTH) height=(self.height()) data-act="tap" aria-hidden="true" {}
                @for square in 0..=self.last_square() {
                    g id={ "at-" (square) } role="button" tabindex=(if is_stop(square) { 0 } else { -1 }) data-act="tap" data-value=(square) aria-label=(label(square)) {
                        rect.hit x="6" y=(self.point(square).1 - ROW / 2.0) width=(WIDTH - 12.0) height=(ROW) rx="11" {}
                    }
                }
            }
        }
    }
}
