//! The npm packages whose code is in the site.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::Shell;

use super::MIT;

/// vite-plugin-pwa puts these in the service worker, so web/package.json does not name them.
const WORKBOX: [&str; 4] =
    ["workbox-core", "workbox-precaching", "workbox-routing", "workbox-strategies"];

#[derive(Deserialize)]
struct Manifest {
    #[serde(default)]
    license: String,
    #[serde(default)]
    dependencies: BTreeMap<String, String>,
}

/// Their names. None of them need be installed.
pub fn shipped(sh: &Shell) -> Result<BTreeSet<String>> {
    let named = manifest(sh, "web")?.dependencies.into_keys();
    Ok(named.chain(WORKBOX.map(String::from)).collect())
}

/// The MIT notice of an installed package. Fails on another licence, or if the package brings in
/// one that is not shipped in its own right, and so would go unlisted.
pub fn notice(sh: &Shell, package: &str) -> Result<String> {
    let folder = format!("web/node_modules/{package}");
    let Manifest { license, dependencies } = manifest(sh, &folder)
        .with_context(|| format!("{package} is not installed: run `npm ci` in web/"))?;
    ensure!(license == MIT, "{package} is under {license:?}, and only {MIT} is accepted");
    let shipped = shipped(sh)?;
    for name in dependencies.keys() {
        ensure!(shipped.contains(name), "{package} needs {name}: add it to web/package.json");
    }
    Ok(sh.read_file(format!("{folder}/LICENSE"))?)
}

fn manifest(sh: &Shell, folder: &str) -> Result<Manifest> {
    Ok(serde_json::from_str(&sh.read_file(format!("{folder}/package.json"))?)?)
}

#[cfg(test)]
mod tests {
    use xshell::TempDir;

    use super::*;

    /// A checkout whose site depends on `view`, with nothing installed.
    fn checkout() -> (Shell, TempDir) {
        let sh = Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.change_dir(folder.path());
        let site = r#"{"dependencies": {"view": "1"}, "devDependencies": {"linter": "1"}}"#;
        sh.write_file("web/package.json", site).unwrap();
        (sh, folder)
    }

    #[test]
    fn the_site_ships_its_dependencies_and_workbox_but_not_its_tools() {
        let (sh, _folder) = checkout();
        assert_eq!(Vec::from_iter(shipped(&sh).unwrap()), [&["view"][..], &WORKBOX].concat());
    }

    #[test]
    fn a_notice_is_only_for_a_package_that_is_installed_accepted_and_whole() {
        let (sh, _folder) = checkout();
        let refusal = || notice(&sh, "view").unwrap_err().to_string();
        let install = |json| sh.write_file("web/node_modules/view/package.json", json).unwrap();
        assert!(refusal().contains("npm ci"));
        sh.write_file("web/node_modules/view/LICENSE", "Copyright A").unwrap();
        install(r#"{"license": "GPL-3.0"}"#);
        assert!(refusal().contains("GPL-3.0"));
        install(r#"{"license": "MIT", "dependencies": {"signals": "1"}}"#);
        assert!(refusal().contains("needs signals"));
        install(r#"{"license": "MIT", "dependencies": {"workbox-core": "7"}}"#);
        assert_eq!(notice(&sh, "view").unwrap(), "Copyright A");
    }
}
