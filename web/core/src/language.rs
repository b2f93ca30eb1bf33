//! The languages that the page fetches. Only English is in the module.

use millstone_text::Language;
use wasm_bindgen::prelude::*;

/// The tag of the best language for someone who reads the `preferred` ones.
#[wasm_bindgen(js_name = chooseLanguage)]
pub fn choose_language(preferred: Vec<String>) -> String {
    Language::negotiate(preferred).tag().to_owned()
}

/// Takes the site's `file` for a language, which must come before the language is used.
#[wasm_bindgen(js_name = supplyLanguage)]
pub fn supply_language(tag: &str, file: &str) -> Result<(), JsError> {
    Language::negotiate([tag]).supply(serde_json::from_str(file)?);
    Ok(())
}
