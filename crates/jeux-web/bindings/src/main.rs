//! Writes the JavaScript bindings of a wasm file. Usage: bindings FILE FOLDER

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let [file, folder] =
        [1, 2].map(|at| std::env::args().nth(at).context("give a wasm file and a folder"));
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(file?).web(true)?.typescript(true).omit_default_module_path(true);
    bindings.remove_name_section(true).remove_producers_section(true).generate(folder?)
}
