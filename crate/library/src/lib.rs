//! A second wasm module, which plays projects but does not edit them. The page fetches it only to export.
//!
//! Bad input is answered with an exception whose message is for the user.

mod film;
mod pattern;
mod project;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
