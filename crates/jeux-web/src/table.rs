//! A game on the page: taps, pauses, the worker's answers, and the review.

use game_session::dames_chinoises::{Chain, Hole, HoleSet};
use game_session::game_core::Game;
use game_session::{
    AnyMove, AnyPosition, Event, Language, Level, Next, Player, Refusal, Review, Ruling, Seat,
    Session,
};

use crate::shelf::{Slot, Stored};
use crate::thinker::{Answer, Job, Task};
use crate::{app::Preferences, browser::Browser, link, setup::said};

/// The milliseconds that a hop takes, and that a throw or a move is left on show.
pub(crate) const HOP_TIME: u32 = 320;
const PAUSE: u32 = 750;

/// What a person has picked up.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Held {
    Peg(Chain),
    Square(u8),
}

#[derive(Debug)]
pub(crate) struct Table {
    browser: Browser,
    pub(crate) session: Session,
    seed: u64,
    slot: Slot,
    pub(crate) held: Option<Held>,
    pub(crate) hint: Option<(AnyMove, f64)>,
    pub(crate) review: Option<Review>,
    pub(crate) thinking: Option<Task>,
    /// Why the last tap did nothing.
    pub(crate) remark: Option<String>,
    pub(crate) link: Option<String>,
    /// Whether the last move or hop has yet to be animated.
    pub(crate) is_fresh: bool,
    pub(crate) is_unsaved: bool,
    pub(crate) undone: usize,
    /// Names the timer that is awaited. Any other is stale.
    turn: String,
}

impl Table {
    pub(crate) fn new(browser: Browser, mut session: Session, seed: u64, slot: Slot) -> Self {
        session.set_plays_forced_moves(true);
        let (held, hint, review, thinking, remark, link) = Default::default();
        Self {
            browser,
            session,
            seed,
            slot,
            held,
            hint,
            review,
            thinking,
            remark,
            link,
            is_fresh: false,
            is_unsaved: false,
            undone: 0,
            turn: String::new(),
        }
    }

    /// The player whom the board faces.
    pub(crate) fn viewer(&self) -> Player {
        self.session
            .people()
            .into_iter()
            .chain(self.session.start().players())
            .next()
            .unwrap_or(Player::ALL[0])
    }

    pub(crate) fn awaits_move(&self) -> bool {
        self.review.is_none() && matches!(self.session.next(), Next::Move(_))
    }

    /// A person taps to throw.
    pub(crate) fn awaits_throw(&self) -> bool {
        let is_person =
            self.session.mover().is_some_and(|mover| self.session.seat(mover) == Seat::Person);
        self.review.is_none() && is_person && self.session.position().moves().is_empty()
    }

    /// Tells whether anything has changed.
    pub(crate) fn send(
        &mut self,
        action: &str,
        value: &str,
        preferences: Preferences,
        language: Language,
    ) -> bool {
        match self.act(action, value, preferences, language) {
            Ok(None) => return false,
            Ok(Some(events)) if events.is_empty() => {}
            Ok(Some(events)) => {
                let sentences: Vec<String> =
                    events.iter().map(|event| self.session.describe(event, language)).collect();
                self.browser.announce(&sentences.join(" "));
                self.undone = if action == "redo" { self.undone - 1 } else { 0 };
                let was_hopping =
                    matches!(self.held, Some(Held::Peg(chain)) if chain.holes().len() > 1);
                self.store();
                self.interrupt();
                self.is_fresh = !was_hopping;
                let hops = if let Event::PegMoved { route, .. } = events[0] {
                    route.holes().len() as u32
                } else {
                    0
                };
                self.wake_in(if hops > 0 { hops * HOP_TIME } else { PAUSE });
            }
            Err(refusal) => {
                let remark = say!(language, "Not that: {refusal}.", "Pas comme ça : {refusal}.");
                self.browser.announce(&remark);
                self.remark = Some(remark);
            }
        }
        true
    }

    fn act(
        &mut self,
        action: &str,
        value: &str,
        preferences: Preferences,
        language: Language,
    ) -> Result<Option<Vec<Event>>, String> {
        let played = |events: Result<Vec<Event>, Refusal>| events.map(Some).map_err(said(language));
        if action != "wake" {
            self.remark = None;
        }
        match action {
            "wake" if value != self.turn || self.review.is_some() || self.awaits_throw() => {
                return Ok(None);
            }
            "wake" => match (
                self.session.next(),
                self.session.mover().map(|mover| self.session.seat(mover)),
            ) {
                (Next::Automatic, Some(seat)) if self.session.job().is_some() => {
                    // A record from the terminal may hold a setting that the page does not offer.
                    let level = if let Seat::Computer(level) = seat { level } else { Level::Hard };
                    self.think(Task::Move(level))
                }
                (Next::Automatic, _) => return played(self.session.advance()),
                _ => return Ok(None),
            },
            "answer" => match (self.thinking.take(), serde_json::from_str(value)) {
                (None, _) => return Ok(None),
                (_, Ok(Answer::Move(chosen))) => {
                    return played(self.session.play(&chosen.to_string()));
                }
                (_, Ok(Answer::Hint(best, chance))) => {
                    (self.hint, self.held) = (Some((best, chance)), None);
                    self.browser.announce(&say!(language, "Hint: {best}", "Conseil : {best}"));
                }
                (_, Ok(Answer::Review(review))) => self.review = Some(review),
                (_, Err(_)) => {
                    return Err(say!(
                        language,
                        "the computer could not think; reload the page",
                        "l'ordinateur n'a pas pu réfléchir ; rechargez la page"
                    ));
                }
            },
            "tap" if self.awaits_throw() => return played(self.session.advance()),
            "tap" if !self.awaits_move() => return Ok(None),
            "tap" => {
                if let Some(chosen) = self.tap(value, preferences, language)? {
                    return played(self.session.play(&chosen));
                }
            }
            "drop" => self.held = None,
            "back" => {
                if let Some(Held::Peg(chain)) = &mut self.held {
                    chain.back();
                }
            }
            "undo" => {
                self.session.undo().map_err(said(language))?;
                self.undone += 1;
                self.store();
                self.go_on();
            }
            "redo" if self.undone > 0 => return played(self.session.redo()),
            "hint" if self.awaits_move() => self.think(Task::Hint),
            "resign" => {
                let mover = self.session.mover().into_iter().chain(self.session.people());
                let mut playing = mover.filter(|&player| {
                    self.session.seat(player) == Seat::Person && self.session.rank(player).is_none()
                });
                let Some(player) = playing.next() else { return Ok(None) };
                return played(self.session.rule(Ruling::Resign(player)));
            }
            "stop" => return played(self.session.stop()),
            "again" => self.play_again(),
            "review" => self.think(Task::Review),
            "look" => {
                self.session.go_to(value.parse().unwrap_or(0));
                self.is_fresh = true;
            }
            "close-review" => {
                self.session.go_to(usize::MAX);
                self.review = None;
                self.go_on();
            }
            "retry" => self.retry(value.parse().unwrap_or(0)),
            "download" => {
                let name = if self.session.puluc().is_some() { "puluc.txt" } else { "dames.txt" };
                self.browser.download(name, &self.session.to_text().map_err(said(language))?);
            }
            "share" => {
                let link = self.browser.address()
                    + &link::fragment(&self.session.to_text().map_err(said(language))?);
                self.browser.copy(self.link.insert(link));
            }
            _ => return Ok(None),
        }
        Ok(Some(Vec::new()))
    }

    /// Gives the move, once the taps have made one.
    fn tap(
        &mut self,
        place: &str,
        preferences: Preferences,
        language: Language,
    ) -> Result<Option<String>, String> {
        match self.session.position() {
            AnyPosition::Dames(position) => {
                let Ok(hole) = place.parse::<Hole>() else { return Ok(None) };
                match self.held {
                    Some(Held::Peg(chain)) if chain.holes() == [hole] => self.held = None,
                    Some(Held::Peg(chain)) if chain.holes().last() == Some(&hole) => {
                        return Ok(Some(chain.route().map_err(said(language))?.to_string()));
                    }
                    Some(Held::Peg(mut chain)) if !position.occupied().contains(hole) => {
                        if !preferences.goes_hop_by_hop {
                            return Ok(Some(format!("{}-{hole}", chain.holes()[0])));
                        }
                        chain.hop(hole).map_err(said(language))?;
                        if let (true, Ok(route)) = (
                            chain.next_hops().is_empty() && chain.holes().len() == 2,
                            chain.route(),
                        ) {
                            return Ok(Some(route.to_string()));
                        }
                        (self.held, self.is_fresh) = (Some(Held::Peg(chain)), true);
                    }
                    _ => {
                        self.held = Some(Held::Peg(position.chain(hole).map_err(said(language))?));
                        self.browser.announce(&reach(hole, position.destinations(hole), language));
                    }
                }
            }
            AnyPosition::Puluc(position) => {
                let Ok(square) = place.parse::<u8>() else { return Ok(None) };
                let from = |origin: u8| {
                    position.legal_moves().into_iter().find(|next| next.origin() == Some(origin))
                };
                let picked =
                    if let Some(Held::Square(origin)) = self.held { from(origin) } else { None };
                if let Some(chosen) = picked.filter(|next| {
                    next.ends().is_some_and(|(from, to)| square == from || square == to)
                }) {
                    return Ok(Some(chosen.to_string()));
                }
                if from(square).is_none() {
                    return Err(say!(
                        language,
                        "you have no move from square {square}",
                        "vous n'avez aucun coup depuis la case {square}"
                    ));
                }
                self.held = Some(Held::Square(square));
            }
        }
        Ok(None)
    }

    /// The game that was reviewed stays on the shelf, and the new try is kept beside it.
    fn retry(&mut self, place: usize) {
        self.session.go_to(place);
        self.session
            .mover()
            .into_iter()
            .for_each(|mover| self.session.set_seat(mover, Seat::Person));
        (self.slot, self.review, self.undone) = (Slot::default(), None, 0);
        self.go_on();
    }

    fn play_again(&mut self) {
        let (seed, start) = (self.browser.random(), self.session.start());
        let start = match start {
            AnyPosition::Puluc(start) if seed % 2 == 1 => {
                start.after_forfeit().unwrap_or(start).into()
            }
            _ => start,
        };
        let mut session = Session::new(start, seed);
        start
            .players()
            .into_iter()
            .for_each(|player| session.set_seat(player, self.session.seat(player)));
        *self = Self::new(self.browser.clone(), session, seed, Slot::default());
        self.store();
        self.go_on();
    }

    pub(crate) fn store(&mut self) {
        let game = self.session.to_text().map(|record| Stored {
            record,
            seed: self.seed.to_string(),
            time: self.browser.now(),
            is_puluc: self.session.puluc().is_some(),
            moves: self.session.move_count(),
            is_over: self.session.next() == Next::Over,
        });
        self.is_unsaved = !game.is_ok_and(|game| self.slot.store(&self.browser, &game));
    }

    /// Stops the worker and the timer, and puts down whatever is held.
    pub(crate) fn interrupt(&mut self) {
        self.browser.cancel();
        (self.held, self.hint, self.thinking, self.link) = Default::default();
        self.turn.clear();
    }

    pub(crate) fn go_on(&mut self) {
        self.interrupt();
        self.wake_in(HOP_TIME);
    }

    fn wake_in(&mut self, milliseconds: u32) {
        self.turn = self.browser.random().to_string();
        self.browser.wake(milliseconds, &self.turn);
    }

    fn think(&mut self, task: Task) {
        self.interrupt();
        let job = Job {
            task,
            record: self.session.to_text().unwrap_or_default(),
            place: self.session.place(),
            seed: self.seed,
        };
        self.thinking = Some(task);
        self.browser.think(&serde_json::to_string(&job).unwrap_or_default());
    }
}

/// Where a peg can go, in words.
fn reach(peg: Hole, holes: HoleSet, language: Language) -> String {
    if holes.is_empty() {
        return say!(
            language,
            "The peg on {peg} cannot move.",
            "Le pion en {peg} ne peut pas bouger."
        );
    }
    let holes = holes.iter().map(|hole| hole.to_string()).collect::<Vec<String>>().join(", ");
    say!(language, "The peg on {peg} can go to {holes}.", "Le pion en {peg} peut aller en {holes}.")
}
