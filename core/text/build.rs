//! Finds the Fluent files, and makes a case of `Message` for each message in English.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast, parser};

const ENGLISH: &str = "en";

fn main() {
    println!("cargo::rerun-if-changed=messages");
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let (root, out) = (folder("CARGO_MANIFEST_DIR").join("messages"), folder("OUT_DIR"));
    let files = names_in(&root.join(ENGLISH), |path| path.extension() == Some("ftl".as_ref()));
    fs::write(out.join("messages.rs"), message_code(&root.join(ENGLISH), &files)).unwrap();
    fs::write(out.join("catalogues.rs"), catalogue_code(&root, &files)).unwrap();
}

fn message_code(english: &Path, files: &[String]) -> String {
    let [mut cases, mut all, mut definitions] = [const { String::new() }; 3];
    for (file, name) in files.iter().enumerate() {
        for message in messages_in(&english.join(name)) {
            let (id, case) = (&message.id.name, case_name(&message.id.name));
            let attributes: Vec<_> = message.attributes.iter().map(|it| &it.id.name).collect();
            cases += &format!("/// `{id}` in `{name}`.\n{case},\n");
            all += &format!("Message::{case},\n");
            definitions += &format!(
                "Definition {{ id: {id:?}, file: {file}, attributes: &{attributes:?} }},\n"
            );
        }
    }
    format!(
        "/// Something to say. The cases follow the English files, so they come and go with them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Message {{ {cases} }}
        const ALL: &[Message] = &[{all}];
        static DEFINITIONS: [Definition; ALL.len()] = [{definitions}];"
    )
}

fn catalogue_code(root: &Path, files: &[String]) -> String {
    let mut tags = names_in(root, Path::is_dir);
    tags.sort_by_key(|tag| tag != ENGLISH);
    // A browser fetches the one other language that its player reads.
    let is_for_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let mut catalogues = String::new();
    for tag in &tags {
        let is_built_in = tag == ENGLISH || !is_for_browser;
        let code = |name| file_code(&root.join(tag).join(name), is_built_in);
        let sources: String = files.iter().map(code).collect();
        let name = own_name(&root.join(tag)).unwrap_or_else(|| tag.clone());
        catalogues +=
            &format!("Catalogue {{ tag: {tag:?}, name: {name:?}, files: [{sources}] }},\n");
    }
    format!(
        "const FILE_COUNT: usize = {};
        pub const LANGUAGE_COUNT: usize = {};
        pub static CATALOGUES: [Catalogue; LANGUAGE_COUNT] = [{catalogues}];",
        files.len(),
        tags.len(),
    )
}

/// The term `-language`, which a browser needs before it has fetched the language.
fn own_name(folder: &Path) -> Option<String> {
    let common = fs::read_to_string(folder.join("common.ftl")).ok()?;
    common.lines().find_map(|line| line.strip_prefix("-language = ")).map(str::to_owned)
}

/// A file that a language lacks is empty, so its messages fall back.
fn file_code(path: &Path, is_built_in: bool) -> String {
    if is_built_in && path.exists() && !messages_in(path).is_empty() {
        format!("File::new(include_str!({path:?})),\n")
    } else {
        "File::new(\"\"),\n".to_owned()
    }
}

/// Stops the build at a fault of syntax, so that none reaches a player.
fn messages_in(path: &Path) -> Vec<ast::Message<String>> {
    let source = fs::read_to_string(path).unwrap();
    let resource = parser::parse(source.clone()).unwrap_or_else(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&b| b == b'\n').count() + 1;
        panic!("{}:{line}: {}", path.display(), errors[0]);
    });
    let message = |entry| if let ast::Entry::Message(it) = entry { Some(it) } else { None };
    resource.body.into_iter().filter_map(message).collect()
}

fn names_in(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let entries = entries.filter(|entry| wanted(&entry.path()));
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// `TurnCount` for `turn-count`.
fn case_name(id: &str) -> String {
    let words = id.split(['-', '_']).filter_map(|word| word.split_at_checked(1));
    words.map(|(initial, rest)| initial.to_uppercase() + rest).collect()
}
