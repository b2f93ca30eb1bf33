//! `millstone-web-prepare BUILT OUT`: writes all that the browser shell takes from Rust.
//! `cargo xtask web` runs it on the folder that holds the two WebAssembly modules.

use std::{collections::BTreeMap, env, fs, path::Path};

use anyhow::{Result, bail};
use millstone_text::{Language, Message, say};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [built, out] = arguments.as_slice() else {
        bail!("usage: millstone-web-prepare BUILT OUT")
    };
    let (built, out) = (Path::new(built), Path::new(out));
    bind(&built.join("millstone_web.wasm"), "core", out)?;
    bind(&built.join("millstone_web_thinker.wasm"), "thinker", out)?;
    write_languages(&out.join("languages"))?;
    write_words(&out.join("words.json"))
}

/// The module with its JavaScript and its types.
fn bind(module: &Path, name: &str, out: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.remove_name_section(true).omit_default_module_path(true).generate(out)
}

/// A file for each language but English, which the page's module contains.
fn write_languages(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for language in &Language::ALL[1..] {
        let sources = serde_json::to_string(&language.sources())?;
        fs::write(folder.join(format!("{}.json", language.tag())), sources)?;
    }
    Ok(())
}

/// What the page must be able to say without the core, by language.
fn write_words(file: &Path) -> Result<()> {
    let words = |language: Language| {
        let words = json!({
            "name": say!(language, Message::AppName),
            "tagline": say!(language, Message::AppTagline),
            "needsScript": say!(language, Message::SiteNeedsScript),
            "needsAssembly": say!(language, Message::SiteNeedsAssembly),
            "notLoaded": say!(language, Message::SiteNotLoaded),
            "notStarted": say!(language, Message::SiteNotStarted),
            "copied": say!(language, Message::SiteCopied),
            "notCopied": say!(language, Message::SiteNotCopied),
            "notPasted": say!(language, Message::SiteNotPasted),
        });
        (language.tag(), words)
    };
    Ok(fs::write(file, serde_json::to_string(&BTreeMap::from(Language::ALL.map(words)))?)?)
}
