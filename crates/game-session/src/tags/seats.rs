//! How a record keeps a seat's name and its controller, which is the [`Seat`] that plays it.
//!
//! The tag `seat-a` holds the seat's name, or its controller if it has no name. A text that is not
//! a computer's setting stands for a person. Where that would be misread, as for a person named `5`
//! or a computer with a name, the tag `controller-a` holds the controller.

use alloc::string::{String, ToString};

use game_core::{Player, Record, TagError};
use game_search::Level;

use super::player_tag;
use crate::host::{Host, read_seat};
use crate::state::{PerPlayer, Seat};

pub(crate) fn seat_tag<G: Host>(player: Player) -> String {
    player_tag::<G>("seat", player)
}

pub(crate) fn controller_tag<G: Host>(player: Player) -> String {
    player_tag::<G>("controller", player)
}

/// Returns the controller of every seat. An empty seat counts as a person's.
pub(crate) fn read_controllers<G: Host>(record: &Record<G>) -> PerPlayer<Seat> {
    let mut seats = Player::ALL.map(|_| Seat::Person);
    for player in record.history().start().players() {
        seats[player.index()] = read_controller(record, player);
    }
    seats
}

/// Returns the controller of one seat. Where the tags say nothing, people have the first seat and
/// its team, and the computer has the others.
pub(crate) fn read_controller<G: Host>(record: &Record<G>, player: Player) -> Seat {
    if let Some(seat) = stated_controller(record, player) {
        return seat;
    }
    if let Some(text) = record.tag(&seat_tag::<G>(player)) {
        return implied_controller::<G>(text);
    }
    let start = record.history().start();
    let is_first_team = start.players().next() == Some(start.team_of(player));
    if is_first_team { Seat::Person } else { Seat::Computer(Level::Easy) }
}

/// Returns the controller in a tag such as `controller-a`, if the record has a valid one.
fn stated_controller<G: Host>(record: &Record<G>, player: Player) -> Option<Seat> {
    let text = record.tag(&controller_tag::<G>(player))?;
    read_seat::<G>(text)
}

/// Returns the controller that the text of a tag such as `seat-a` stands for by itself.
fn implied_controller<G: Host>(text: &str) -> Seat {
    match read_seat::<G>(text) {
        Some(seat) if seat.is_computer() => seat,
        _ => Seat::Person,
    }
}

/// Returns a seat's name, or `None` if its tag is missing, is empty or only names the controller.
pub(crate) fn read_name<G: Host>(record: &Record<G>, player: Player) -> Option<&str> {
    let text = record.tag(&seat_tag::<G>(player))?;
    let is_controller = match stated_controller(record, player) {
        Some(seat) => text == seat.to_string(),
        None => text == Seat::Person.to_string() || implied_controller::<G>(text).is_computer(),
    };
    if is_controller || text.is_empty() { None } else { Some(text) }
}

/// Writes a seat's controller and name, in one tag where that is enough and otherwise in two. On an
/// error the record is unchanged.
pub(crate) fn write<G: Host>(
    record: &mut Record<G>,
    player: Player,
    seat: Seat,
    name: Option<&str>,
) -> Result<(), TagError> {
    let seat_tag = seat_tag::<G>(player);
    let controller_tag = controller_tag::<G>(player);
    let controller = seat.to_string();
    let text = name.unwrap_or(&controller);

    let reads_as_person = seat == Seat::Person && implied_controller::<G>(text) == Seat::Person;
    let one_tag_is_enough = text == controller || reads_as_person;
    if one_tag_is_enough && record.tag(&controller_tag).is_none() {
        return record.set_tag(&seat_tag, text);
    }

    // A record cannot drop a tag, so both are tried on a copy in case the second does not fit.
    let mut changed = record.clone();
    changed.set_tag(&seat_tag, text)?;
    changed.set_tag(&controller_tag, &controller)?;
    *record = changed;
    Ok(())
}
