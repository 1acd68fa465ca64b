//! How a record keeps a seat.
//!
//! The tag `seat-a` holds the seat's name, or its controller if it has no name. A text that is no
//! computer's setting stands for a person. Where that would be misread, as for a person named `5`
//! or a computer with a name, the tag `controller-a` holds the controller.

use alloc::{format, string::String, string::ToString};

use game_core::{Language, Player, Record, TagError};

use crate::host::{Host, read_seat};
use crate::seat::Seat;

/// The name of a tag about one player, which is the same in every language.
pub(crate) fn player_tag<G: Host>(subject: &str, player: Player) -> String {
    format!("{subject}-{}", G::player_name(player, Language::English).to_lowercase())
}

pub(crate) fn seat_tag<G: Host>(player: Player) -> String {
    player_tag::<G>("seat", player)
}

pub(crate) fn controller_tag<G: Host>(player: Player) -> String {
    player_tag::<G>("controller", player)
}

/// The controller that a seat's tag stands for by itself.
fn implied_by<G: Host>(text: &str) -> Seat {
    read_seat::<G>(text).filter(|seat| seat.is_computer()).unwrap_or(Seat::Person)
}

fn stated_controller<G: Host>(record: &Record<G>, player: Player) -> Option<Seat> {
    read_seat::<G>(record.tag(&controller_tag::<G>(player))?)
}

/// The controller that the record gives a seat, if it mentions the seat.
pub(crate) fn controller<G: Host>(record: &Record<G>, player: Player) -> Option<Seat> {
    let implied = || record.tag(&seat_tag::<G>(player)).map(implied_by::<G>);
    stated_controller(record, player).or_else(implied)
}

pub(crate) fn name<G: Host>(record: &Record<G>, player: Player) -> Option<&str> {
    let text = record.tag(&seat_tag::<G>(player))?;
    let is_controller = match stated_controller(record, player) {
        Some(seat) => text == seat.to_string(),
        None => text == Seat::Person.to_string() || implied_by::<G>(text).is_computer(),
    };
    if is_controller || text.is_empty() { None } else { Some(text) }
}

/// Writes both tags, or neither.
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
    let is_plain = text == controller || (seat == Seat::Person && implied_by::<G>(text) == seat);
    if is_plain && record.tag(&controller_tag).is_none() {
        return record.set_tag(&seat_tag, text);
    }
    // A record cannot drop a tag, so the second must be known to fit before the first is set.
    let mut changed = record.clone();
    changed.set_tag(&seat_tag, text)?;
    changed.set_tag(&controller_tag, &controller)?;
    *record = changed;
    Ok(())
}
