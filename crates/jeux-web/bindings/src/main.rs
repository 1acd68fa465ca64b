//! Writes the JavaScript bindings of a wasm file into a folder. Usage: `bindings FILE FOLDER`

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let file = arguments.next().context("give a wasm file and a folder")?;
    let folder = arguments.next().context("give a folder after the wasm file")?;

    Bindgen::new()
        .input_path(file)
        .web(true)?
        .typescript(true)
        // The page fetches each module itself, under a name with a hash in it.
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
