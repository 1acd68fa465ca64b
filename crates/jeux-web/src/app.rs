//! The state of the page, and what each action does to it.

use game_session::{Language, Session};

use crate::browser::Browser;
use crate::setup::{Setup, said};
use crate::shelf::{self, Entry, Slot};
use crate::{MOST_BYTES, link, table::Table};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Screen {
    Home,
    Lessons,
    Game,
}

/// What a person has set for every game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preferences {
    pub(crate) shows_guides: bool,
    pub(crate) goes_hop_by_hop: bool,
}

#[derive(Debug)]
pub(crate) struct App {
    pub(crate) browser: Browser,
    pub(crate) language: Language,
    pub(crate) preferences: Preferences,
    pub(crate) screen: Screen,
    pub(crate) setup: Setup,
    pub(crate) table: Option<Table>,
    /// Something that went wrong outside the game.
    pub(crate) notice: Option<String>,
}

impl App {
    pub(crate) fn new(browser: Browser, languages: &str) -> Self {
        let stored = |name: &str| browser.read(false, &format!("jeux-{name}")).ok().flatten();
        let languages = stored("language").unwrap_or_default() + " " + languages;
        let language = languages.split(' ').find_map(|code| code.parse().ok()).unwrap_or_default();
        let is = |name: &str, value: &str| stored(name).as_deref() == Some(value);
        let preferences = Preferences {
            shows_guides: !is("guides", "false"),
            goes_hop_by_hop: is("hops", "true"),
        };
        Self {
            browser,
            language,
            preferences,
            screen: Screen::Home,
            setup: Setup::default(),
            table: None,
            notice: None,
        }
    }

    /// Tells whether anything has changed.
    pub(crate) fn send(&mut self, action: &str, value: &str) -> bool {
        let language = self.language;
        match action {
            "load" => {
                shelf::current(&self.browser).into_iter().for_each(|entry| self.resume(entry));
                self.send("link", value);
            }
            "link" if !value.starts_with(link::PREFIX) => return false,
            "link" => match link::record(value) {
                Some(record) => {
                    self.open_file(&record);
                    self.browser.drop_fragment();
                }
                None => {
                    self.notice = Some(say!(
                        language,
                        "This link is damaged or cut short. Ask for it again.",
                        "Ce lien est abîmé ou incomplet. Redemandez-le."
                    ))
                }
            },
            "home" => self.show(Screen::Home),
            "lessons" => self.show(Screen::Lessons),
            "game" => self.show(Screen::Game),
            "dismiss" => self.notice = None,
            "language" => {
                self.language = self.prefer("language", value.parse().unwrap_or_default())
            }
            "guides" => {
                self.preferences.shows_guides =
                    self.prefer("guides", !self.preferences.shows_guides)
            }
            "hops" => {
                self.preferences.goes_hop_by_hop =
                    self.prefer("hops", !self.preferences.goes_hop_by_hop);
                self.send("drop", "");
            }
            "choose" => self
                .setup
                .0
                .extend(value.split_once('=').map(|(name, value)| (name.into(), value.into()))),
            "start" => {
                let seed = self.browser.random();
                match self.setup.session(value == "puluc", seed, language) {
                    Ok(session) => self.sit_down(session, seed, Slot::default()),
                    Err(reason) => {
                        self.notice = Some(say!(
                            language,
                            "These choices give no game: {reason}.",
                            "Ces choix ne font pas une partie : {reason}."
                        ))
                    }
                }
            }
            "resume" => {
                shelf::get(&self.browser, value).into_iter().for_each(|entry| self.resume(entry))
            }
            "rescue" => {
                if let Some((_, text, game)) = shelf::get(&self.browser, value) {
                    self.browser.download("jeux.txt", &game.map_or(text, |game| game.record));
                }
            }
            "delete" => {
                if self.browser.confirm(&say!(
                    language,
                    "Delete this game for good?",
                    "Effacer cette partie pour de bon ?"
                )) {
                    shelf::remove(&self.browser, value);
                }
            }
            _ => {
                let table = self.table.as_mut().filter(|_| self.screen == Screen::Game);
                return table
                    .is_some_and(|table| table.send(action, value, self.preferences, language));
            }
        }
        true
    }

    fn prefer<T: ToString>(&self, name: &str, value: T) -> T {
        // It then holds for this visit alone.
        let _ = self.browser.write(false, &format!("jeux-{name}"), Some(&value.to_string()));
        value
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.notice) = (screen, None);
        match &mut self.table {
            Some(table) if screen == Screen::Game => table.go_on(),
            Some(table) => table.interrupt(),
            None => {}
        }
    }

    pub(crate) fn open_file(&mut self, bytes: &[u8]) {
        let (seed, language) = (self.browser.random(), self.language);
        let opened = match bytes.len() {
            0 => Err(say!(language, "it is empty", "il est vide")),
            1..=MOST_BYTES => Session::open(bytes, seed).map_err(said(language)),
            _ => Err(say!(
                language,
                "it is larger than the limit of 1 MiB",
                "il dépasse la limite de 1 Mio"
            )),
        };
        match opened {
            Ok(session) => {
                self.sit_down(session, seed, Slot::default());
                self.table.iter_mut().for_each(Table::store);
            }
            Err(reason) => {
                self.notice = Some(say!(
                    language,
                    "This file cannot be opened: {reason}.",
                    "Ce fichier ne peut pas être ouvert : {reason}."
                ))
            }
        }
    }

    fn resume(&mut self, entry: Entry) {
        let opened = entry.2.as_ref().and_then(|game| {
            let seed = game.seed.parse().ok()?;
            Some((Session::open(game.record.as_bytes(), seed).ok()?, seed))
        });
        match opened {
            Some((session, seed)) => {
                self.sit_down(session, seed, Slot::from_entry(entry.clone()));
                shelf::remember(&self.browser, Some((&entry.0, &entry.1)));
            }
            None => {
                self.notice = Some(say!(
                    self.language,
                    "A saved game is damaged. It is left as it is, and you can download it from the list.",
                    "Une partie sauvée est abîmée. Elle reste telle quelle, et vous pouvez la télécharger depuis la liste."
                ));
            }
        }
    }

    fn sit_down(&mut self, session: Session, seed: u64, slot: Slot) {
        shelf::remember(&self.browser, None);
        self.table = Some(Table::new(self.browser.clone(), session, seed, slot));
        self.show(Screen::Game);
    }
}
