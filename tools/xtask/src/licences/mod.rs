//! `cargo xtask licences`: the lists that About shows, from what each app is really built of.

mod npm;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use xshell::{Shell, cmd};

use crate::gradle::Gradle;
use crate::{cross, machine};

/// Lists the Android app's libraries, and fails unless each is under the Apache licence.
pub const GRADLE_TASK: &str = ":app:licenseeAndroidRelease";
const GRADLE_REPORT: &str = "android/app/build/reports/licensee/androidRelease/artifacts.json";

const CARGO_ABOUT: &str = "0.9.3";

const APPS: [App; 3] = [
    App { list: "core/app/licences/android.json", target: cross::ANDROID, crates: &["bindings"] },
    App { list: "core/app/licences/ios.json", target: cross::IOS, crates: &["bindings"] },
    App {
        list: "core/app/licences/web.json",
        target: cross::BROWSER,
        crates: &["web/core", "web/thinker"],
    },
];

const APACHE: &str = "Apache-2.0";
const MIT: &str = "MIT";
const MOZILLA: &str = "MPL-2.0";

struct App {
    list: &'static str,
    target: &'static str,
    /// The folders of the crates that it loads.
    crates: &'static [&'static str],
}

#[derive(Serialize, Deserialize)]
struct Licence {
    name: String,
    notices: Vec<Notice>,
}

#[derive(Serialize, Deserialize)]
struct Notice {
    parts: BTreeSet<String>,
    paragraphs: Vec<String>,
}

pub fn write(sh: &Shell) -> Result<()> {
    Gradle::find(sh)?.with_sdk()?.run(&[GRADLE_TASK])?;
    for app in APPS {
        let mut list = List::default();
        list.add(MIT, &sh.read_file("LICENSE")?, "Millstone");
        for folder in app.crates {
            add_crates(sh, &mut list, folder, app.target)?;
        }
        list.add(APACHE, "", "Rust’s standard library");
        if app.target == cross::ANDROID {
            java_libraries(sh)?.iter().for_each(|library| list.add(APACHE, "", library));
            list.add(MIT, &sh.read_file("tools/xtask/licences/libffi.txt")?, "libffi, within JNA");
        }
        if app.target == cross::BROWSER {
            for package in npm::shipped(sh)? {
                list.add(MIT, &npm::notice(sh, &package)?, &package);
            }
        }
        sh.write_file(app.list, serde_json::to_string_pretty(&list.finish())? + "\n")?;
    }
    Ok(())
}

/// Fails if an app contains a part that its list lacks. [`GRADLE_TASK`] must have run.
pub fn check(sh: &Shell) -> Result<()> {
    for App { list, target, crates } in APPS {
        let mut parts = BTreeSet::new();
        for folder in crates {
            parts.extend(linked_crates(sh, folder, target)?);
        }
        if target == cross::ANDROID {
            parts.extend(java_libraries(sh)?);
        }
        if target == cross::BROWSER {
            parts.extend(npm::shipped(sh)?);
        }
        let missing = unlisted(parts, &serde_json::from_str::<Vec<_>>(&sh.read_file(list)?)?);
        ensure!(missing.is_empty(), "{list} lacks {missing:?}: run `cargo xtask licences`");
    }
    Ok(())
}

fn add_crates(sh: &Shell, list: &mut List, folder: &str, target: &str) -> Result<()> {
    let linked = linked_crates(sh, folder, target)?;
    for found in cargo_about(sh, folder, target)? {
        let packages = found.used_by.into_iter().map(|it| it.package);
        for package in packages.filter(|package| linked.contains(&package.name)) {
            // This licence has us say where the source is.
            let source = package.repository.filter(|_| found.id == MOZILLA);
            let part =
                source.map_or(package.name.clone(), |url| format!("{} ({url})", package.name));
            list.add(&found.id, &found.text, &part);
        }
    }
    Ok(())
}

/// Other people's crates whose code is in the one in `folder`, which a macro's own code is not.
fn linked_crates(sh: &Shell, folder: &str, target: &str) -> Result<BTreeSet<String>> {
    let tree =
        cmd!(sh, "cargo tree --locked --manifest-path {folder}/Cargo.toml --target {target}");
    let tree = tree.args(["--edges", "normal,no-proc-macro", "--prefix", "none"]).read()?;
    let names = tree.lines().map(first_word).filter(|name| !name.starts_with("millstone"));
    Ok(names.map(String::from).collect())
}

fn unlisted(mut parts: BTreeSet<String>, list: &[Licence]) -> BTreeSet<String> {
    for part in list.iter().flat_map(|licence| &licence.notices).flat_map(|notice| &notice.parts) {
        parts.remove(first_word(part));
    }
    parts
}

fn first_word(text: &str) -> &str {
    text.split_once(' ').map_or(text, |(first, _)| first)
}

/// The parts under each wording of each licence.
#[derive(Default)]
struct List(BTreeMap<String, BTreeMap<Vec<String>, BTreeSet<String>>>);

impl List {
    fn add(&mut self, licence: &str, text: &str, part: &str) {
        let wordings = self.0.entry(licence.into()).or_default();
        wordings.entry(paragraphs(text)).or_default().insert(part.into());
    }

    fn finish(self) -> Vec<Licence> {
        let licence = |(name, wordings): (String, BTreeMap<_, _>)| {
            let notice = |(paragraphs, parts)| Notice { parts, paragraphs };
            let mut notices: Vec<_> = wordings.into_iter().map(notice).collect();
            // Their terms name no owner, so the commonest copy serves for all.
            if [APACHE, MOZILLA].contains(&name.as_str()) {
                notices.sort_by_key(|notice| (!notice.paragraphs.is_empty(), notice.parts.len()));
                let parts = notices.iter().flat_map(|notice| notice.parts.clone()).collect();
                notices =
                    Vec::from_iter(notices.pop().map(|commonest| Notice { parts, ..commonest }));
            }
            notices.sort_by(|a, b| a.parts.cmp(&b.parts));
            Licence { name, notices }
        };
        self.0.into_iter().map(licence).collect()
    }
}

/// Undoes the line breaks, since a phone has its own width, and drops what is only drawn.
fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(|line| line.trim_start_matches(['/', '#'])).collect();
    let paragraphs = lines.split(|line| !line.contains(char::is_alphanumeric));
    let joined = |lines: &[&str]| {
        Vec::from_iter(lines.iter().flat_map(|line| line.split_whitespace())).join(" ")
    };
    paragraphs.filter(|lines| !lines.is_empty()).map(joined).collect()
}

#[derive(Deserialize)]
struct Found {
    /// Its short name, which fits on a button.
    id: String,
    text: String,
    used_by: Vec<Use>,
}

#[derive(Deserialize)]
struct Use {
    #[serde(rename = "crate")]
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    repository: Option<String>,
}

fn cargo_about(sh: &Shell, folder: &str, target: &str) -> Result<Vec<Found>> {
    let tools = machine::cached(sh, &format!("cargo-about-{CARGO_ABOUT}"), |root| {
        let install = cmd!(sh, "cargo install --locked --debug --features cli --root {root}");
        Ok(install.arg(format!("cargo-about@{CARGO_ABOUT}")).run()?)
    })?;
    cmd!(sh, "cargo fetch --locked").run()?;
    let about = tools.join("bin/cargo-about");
    let report = cmd!(sh, "{about} generate --frozen --fail --format json --target {target}")
        .args(["--manifest-path", &format!("{folder}/Cargo.toml")])
        .args(["--config", "tools/xtask/licences/about.toml"])
        .read()?;
    let mut report: serde_json::Value = serde_json::from_str(&report)?;
    Ok(serde_json::from_value(report["licenses"].take())?)
}

/// The groups, such as `androidx.compose.ui`, that Gradle's report names.
fn java_libraries(sh: &Shell) -> Result<BTreeSet<String>> {
    let report: Vec<serde_json::Value> = serde_json::from_str(&sh.read_file(GRADLE_REPORT)?)?;
    let group = |library: &serde_json::Value| Some(library["groupId"].as_str()?.to_owned());
    report.iter().map(group).collect::<Option<_>>().context("a library has no group")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_copyright_keeps_its_notice_and_a_new_part_is_missed() {
        let mut list = List::default();
        list.add(MIT, "Copyright A\r\n\r\nFree to\r\n  use.", "one");
        list.add(MIT, "Copyright B\n=====\nFree to use.", "two (its source)");
        list.add(APACHE, "", "three");
        list.add(APACHE, "Terms.", "four");
        let list = list.finish();
        let notices = list.iter().flat_map(|licence| &licence.notices);
        let notices: Vec<_> = notices.map(|it| (it.parts.len(), it.paragraphs.join("|"))).collect();
        let expected =
            [(2, "Terms."), (1, "Copyright A|Free to use."), (1, "Copyright B|Free to use.")];
        assert_eq!(notices, expected.map(|(parts, text)| (parts, text.to_owned())));
        let parts = ["one", "two", "three", "five"].map(String::from).into();
        assert_eq!(unlisted(parts, &list), ["five".to_owned()].into());
    }
}
