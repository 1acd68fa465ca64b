//! The board of Chinese checkers.

use game_session::Language;
use game_session::dames_chinoises::hexboard::Hex;
use game_session::dames_chinoises::{Colour, Hole, HoleSet, Position};
use maud::{Markup, html};

use super::{Point, colour, points, travel};

const SPACING: f32 = 40.0;

pub(super) struct Board<'route> {
    pub(super) position: Position,
    pub(super) facing: Colour,
    /// The holes to draw.
    pub(super) holes: HoleSet,
    /// The last move, or the hops so far.
    pub(super) trail: &'route [Hole],
    /// How many of the trail's last hops to animate.
    pub(super) fresh_hops: usize,
    pub(super) advice: &'route [Hole],
    /// A peg's hole, and where it is drawn while its chain is built.
    pub(super) held: Option<(Hole, Hole)>,
    pub(super) targets: HoleSet,
    pub(super) movable: HoleSet,
}

impl Board<'_> {
    pub(super) fn new(position: Position, facing: Colour) -> Self {
        let (holes, none) = (position.rules().board().holes(), HoleSet::EMPTY);
        Self {
            position,
            facing,
            holes,
            trail: &[],
            fresh_hops: 0,
            advice: &[],
            held: None,
            targets: none,
            movable: none,
        }
    }

    fn point(&self, hole: Hole) -> Point {
        let (x, y) = hole.transformed(self.facing.facing()).hex().centre();
        (SPACING * x, SPACING * y)
    }

    fn frame(&self) -> String {
        let span = |pick: fn(Point) -> f32| {
            let all = self.holes.iter().map(|hole| pick(self.point(hole)));
            let (low, high) =
                all.fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at), high.max(at)));
            (low - 29.0, high - low + 58.0)
        };
        let ((x, width), (y, height)) = (span(|point| point.0), span(|point| point.1));
        format!("{x:.0} {y:.0} {width:.0} {height:.0}")
    }

    fn peg_at(&self, hole: Hole) -> Option<Colour> {
        match self.held {
            Some((origin, tip)) if hole == tip => self.position.colour_at(origin),
            Some((origin, _)) if hole == origin => None,
            _ => self.position.colour_at(hole),
        }
    }

    /// The wood is every triangle of neighbouring holes, so it fits any board.
    fn outline(&self) -> String {
        let mut path = String::new();
        for a in self.holes.iter() {
            let later = |of: Hole| {
                (of.neighbours() & self.holes).iter().filter(move |next| next.index() > of.index())
            };
            for (b, c) in later(a)
                .flat_map(|b| later(b).filter(move |&c| c.distance(a) == 1).map(move |c| (b, c)))
            {
                path += &format!("M{}Z", points([a, b, c].map(|hole| self.point(hole))));
            }
        }
        path
    }

    fn scenery(&self) -> Markup {
        let outline = self.outline();
        let goals = self.position.seats().iter().flat_map(|owner| {
            (self.position.rules().goal(owner) & self.holes).iter().map(move |hole| (owner, hole))
        });
        html! {
            path.rim d=(outline) stroke-width="56" {}
            path.wood d=(outline) stroke-width="50" {}
            @for (owner, hole) in goals {
                circle.tint.(colour(owner.into())) cx=(self.point(hole).0) cy=(self.point(hole).1) r="19.5" {}
            }
            @for hole in self.holes.iter() {
                @let (x, y) = self.point(hole);
                @if self.targets.contains(hole) { circle.target cx=(x) cy=(y) r="11" {} } @else { circle.hole cx=(x) cy=(y) r="7.5" {} }
                @if self.movable.contains(hole) { circle.movable cx=(x) cy=(y) r="18.3" {} }
            }
        }
    }

    fn pegs(&self) -> Markup {
        let moving = self.trail.last().copied().filter(|_| self.fresh_hops > 0);
        let still = self.holes.iter().filter(|&hole| Some(hole) != moving);
        let long_jumps = self
            .trail
            .windows(2)
            .filter(|hop| hop[0].distance(hop[1]) > 2)
            .map(|hop| [hop[0].hex(), hop[1].hex()]);
        let pivots = long_jumps
            .filter_map(|[from, to]| Hole::at(Hex::new((from.q + to.q) / 2, (from.r + to.r) / 2)));
        let way =
            |holes: &[Hole]| holes.iter().map(|&hole| self.point(hole)).collect::<Vec<Point>>();
        html! {
            polyline.trail points=(points(way(self.trail))) {}
            polyline.trail.advice points=(points(way(self.advice))) {}
            @if let Some(&hole) = self.advice.first() { circle.origin cx=(self.point(hole).0) cy=(self.point(hole).1) r="18" {} }
            @for hole in pivots { circle.pivot cx=(self.point(hole).0) cy=(self.point(hole).1) r="21" {} }
            @if moving.is_some() { (travel(&way(&self.trail[self.trail.len() - 1 - self.fresh_hops..]))) }
            @for (hole, owner) in still.chain(moving).filter_map(|hole| Some((hole, self.peg_at(hole)?))) {
                g transform=(format!("translate({})", points([self.point(hole)]))) {
                    g.peg.(colour(owner.into())).moving[Some(hole) == moving].held[self.held.is_some_and(|held| held.1 == hole)] {
                        circle r="16" {}
                        text { (owner) }
                    }
                }
            }
        }
    }

    pub(super) fn picture(&self) -> Markup {
        html! { svg.picture viewBox=(self.frame()) aria-hidden="true" { (self.scenery()) (self.pegs()) } }
    }

    /// Tab goes through the pegs and holes that matter now, and the arrows through all the holes.
    pub(super) fn playable(&self, language: Language) -> Markup {
        let own = self.position.mover().map_or(HoleSet::EMPTY, |mover| self.position.pegs(mover));
        let stops = self.held.map_or(own, |(_, tip)| self.targets.with(tip));
        let label = |hole: Hole| match self.peg_at(hole) {
            Some(owner) => say!(language, "{hole}, peg of {owner}", "{hole}, pion de {owner}"),
            None if self.targets.contains(hole) => {
                say!(language, "{hole}, move here", "{hole}, jouer ici")
            }
            None => say!(language, "{hole}, empty", "{hole}, vide"),
        };
        html! {
            svg.board viewBox=(self.frame()) role="group" aria-label=(say!(language, "Board. The arrow keys go from hole to hole.", "Plateau. Les flèches vont de trou en trou.")) {
                g aria-hidden="true" { (self.scenery()) (self.pegs()) }
                @for hole in self.holes.iter() {
                    g id={ "at-" (hole) } role="button" tabindex=(if stops.contains(hole) { 0 } else { -1 }) data-act="tap" data-value=(hole) aria-label=(label(hole)) {
                        title { (hole) }
                        circle.hit cx=(self.point(hole).0) cy=(self.point(hole).1) r="21" {}
                    }
                }
            }
        }
    }
}
