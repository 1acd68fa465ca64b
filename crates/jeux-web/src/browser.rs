//! What the browser does for the page. `site/page.js` has the other side.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// The object of that name in `site/page.js`.
    #[derive(Clone, Debug)]
    pub type Browser;

    /// `is_own` picks this tab's storage, and otherwise that which all tabs share.
    #[wasm_bindgen(method, catch)]
    pub fn read(this: &Browser, is_own: bool, key: &str) -> Result<Option<String>, JsValue>;

    /// No text removes the key.
    #[wasm_bindgen(method, catch)]
    pub fn write(
        this: &Browser,
        is_own: bool,
        key: &str,
        text: Option<&str>,
    ) -> Result<(), JsValue>;

    /// Those of the shared storage.
    #[wasm_bindgen(method, catch)]
    pub fn keys(this: &Browser) -> Result<Vec<String>, JsValue>;

    /// Milliseconds since 1970.
    #[wasm_bindgen(method)]
    pub fn now(this: &Browser) -> f64;

    /// Any number.
    #[wasm_bindgen(method)]
    pub fn random(this: &Browser) -> u64;

    /// A time in words.
    #[wasm_bindgen(method)]
    pub fn date(this: &Browser, time: f64, language: &str) -> String;

    /// Says something through a screen reader.
    #[wasm_bindgen(method)]
    pub fn announce(this: &Browser, words: &str);

    /// Asks a question with two answers.
    #[wasm_bindgen(method)]
    pub fn confirm(this: &Browser, question: &str) -> bool;

    /// Sends `wake` with this value after a pause.
    #[wasm_bindgen(method)]
    pub fn wake(this: &Browser, milliseconds: u32, turn: &str);

    /// Gives a job to the worker, which sends `answer`.
    #[wasm_bindgen(method)]
    pub fn think(this: &Browser, job: &str);

    /// Ends any job at once.
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Browser);

    /// Offers a file.
    #[wasm_bindgen(method)]
    pub fn download(this: &Browser, name: &str, text: &str);

    /// The page's address, without a fragment.
    #[wasm_bindgen(method)]
    pub fn address(this: &Browser) -> String;

    /// Puts a text on the clipboard, if that is allowed.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Browser, text: &str);

    /// Takes the fragment off the address.
    #[wasm_bindgen(method, js_name = dropFragment)]
    pub fn drop_fragment(this: &Browser);

    /// In the worker: reports the share of a job that is done.
    #[wasm_bindgen(js_name = postMessage)]
    pub fn report_progress(share: f64);
}
