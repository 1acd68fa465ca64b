//! The games that the browser keeps.
//!
//! A tab writes only to keys that it made up itself since it was loaded, so no two ever write to
//! one. When it goes on with a stored game it moves it to a new key. It also keeps its own copy of
//! its game, for a reload.

use serde::{Deserialize, Serialize};

use crate::browser::Browser;

const PREFIX: &str = "jeux-game-";
const CURRENT: &str = "jeux-current";

/// A stored game. Fields may be added with defaults, and none may go.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Stored {
    pub(crate) record: String,
    /// As text, since JavaScript would round it.
    pub(crate) seed: String,
    pub(crate) time: f64,
    pub(crate) is_puluc: bool,
    pub(crate) moves: u32,
    pub(crate) is_over: bool,
}

/// Where a game is kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slot {
    own_key: Option<String>,
    /// The key that it was opened from, with the text that was there.
    origin: Option<(String, String)>,
}

/// A key with its text, and the game unless that is damaged.
pub(crate) type Entry = (String, String, Option<Stored>);

impl Slot {
    pub(crate) fn from_entry((key, text, _): Entry) -> Self {
        Self { own_key: None, origin: Some((key, text)) }
    }

    /// Tells whether the shared storage took it. Nothing is removed unless it did.
    pub(crate) fn store(&mut self, browser: &Browser, game: &Stored) -> bool {
        let key = self.own_key.get_or_insert_with(|| format!("{PREFIX}{:016x}", browser.random()));
        let text = serde_json::to_string(game).unwrap_or_default();
        let is_kept = browser.write(false, key, Some(&text)).is_ok();
        remember(browser, Some((key, &text)));
        if let Some((old_key, old_text)) = self.origin.take_if(|_| is_kept)
            && browser.read(false, &old_key).is_ok_and(|now| now == Some(old_text))
        {
            remove(browser, &old_key);
        }
        is_kept
    }
}

/// Sets the game that a reload of this tab goes back to.
pub(crate) fn remember(browser: &Browser, entry: Option<(&str, &str)>) {
    // An older copy must not outlive a failure to write this one.
    let _ = browser.write(true, CURRENT, None);
    let _ = entry.map(|(key, text)| browser.write(true, CURRENT, Some(&format!("{key} {text}"))));
}

fn entry(key: String, text: String) -> Entry {
    let game = serde_json::from_str(&text).ok();
    (key, text, game)
}

pub(crate) fn current(browser: &Browser) -> Option<Entry> {
    let both = browser.read(true, CURRENT).ok()??;
    let (key, text) = both.split_once(' ').unwrap_or(("", &both));
    Some(entry(key.into(), text.into()))
}

pub(crate) fn get(browser: &Browser, key: &str) -> Option<Entry> {
    Some(entry(key.into(), browser.read(false, key).ok()??))
}

/// The newest first.
pub(crate) fn all(browser: &Browser) -> Vec<Entry> {
    let keys = browser.keys().unwrap_or_default().into_iter().filter(|key| key.starts_with(PREFIX));
    let mut entries: Vec<Entry> = keys.filter_map(|key| get(browser, &key)).collect();
    let time = |(_, _, game): &Entry| game.as_ref().map_or(0.0, |game| game.time);
    entries.sort_by(|a, b| time(b).total_cmp(&time(a)));
    entries
}

pub(crate) fn remove(browser: &Browser, key: &str) {
    // A storage that refuses has nothing of ours.
    let _ = browser.write(false, key, None);
}
