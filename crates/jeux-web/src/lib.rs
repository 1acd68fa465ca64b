//! Both games as a web page. The rules, the seats and the engines are those of `game-session`; this
//! crate keeps the state of the page and draws it, and `site/page.js` joins it to the browser.

/// One of two texts.
macro_rules! say {
    ($language:expr, $english:literal, $french:literal) => {
        if $language == game_session::Language::French {
            format!($french)
        } else {
            format!($english)
        }
    };
}

mod app;
mod browser;
mod link;
mod setup;
mod shelf;
mod table;
mod thinker;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

use app::App;
use browser::Browser;
pub use thinker::Thinker;

/// The most bytes in a record that the page opens, so that reading one never freezes it.
const MOST_BYTES: usize = 1 << 20;

/// The page in one tab.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page(App);

#[wasm_bindgen]
impl Page {
    /// `languages` are the browser's, the first preferred.
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser, languages: &str) -> Self {
        Self(App::new(browser, languages))
    }

    /// Takes what a person or a timer did, and tells whether the page must be drawn again.
    pub fn send(&mut self, action: &str, value: &str) -> bool {
        self.0.send(action, value)
    }

    /// Opens a record.
    pub fn open_file(&mut self, bytes: &[u8]) {
        self.0.open_file(bytes);
    }

    /// The size past which a file is refused.
    pub fn most_bytes() -> usize {
        MOST_BYTES
    }

    /// The whole page.
    pub fn html(&mut self) -> String {
        let html = view::page(&self.0).into_string();
        self.0.table.iter_mut().for_each(|table| table.is_fresh = false);
        html
    }

    /// The code of its language.
    pub fn language(&self) -> String {
        self.0.language.to_string()
    }
}
