//! The real build script, on good files and bad. `tests/online` plays a game on an extra root.

use std::{fs, io::ErrorKind, process::Command};

use millstone_link::trust_roots;
use tempfile::TempDir;

/// What the script says to Cargo, and what it hands to the crate, in a checkout that has `pem` in
/// a `club.pem` at its top.
fn build(setting: &str, pem: &[u8]) -> (String, Vec<u8>) {
    let checkout = TempDir::new().unwrap();
    let folder = checkout.path().join("core/link");
    fs::create_dir_all(&folder).unwrap();
    fs::write(checkout.path().join("club.pem"), pem).unwrap();
    let mut script = Command::new(env!("BUILD_SCRIPT"));
    script.current_dir(&folder).env("OUT_DIR", &folder).env("MILLSTONE_EXTRA_ROOT", setting);
    let said = String::from_utf8(script.output().unwrap().stdout).unwrap();
    (said, fs::read(folder.join("extra-root.pem")).unwrap())
}

fn certificate_and_key() -> (String, String) {
    let made = rcgen::generate_simple_self_signed(["club.test".to_owned()]).unwrap();
    (made.cert.pem(), made.signing_key.serialize_pem())
}

#[test]
fn a_good_file_is_built_in_and_watched() {
    let [(one, _), (other, _)] = [(); 2].map(|()| certificate_and_key());
    for pem in [one.clone(), one.replace('\n', "\r\n"), format!("Old:\n{one}New:\n{other}")] {
        let (said, built_in) = build("club.pem", pem.as_bytes());
        assert!(!said.contains("cargo::error"), "{said}");
        assert!(said.contains("cargo::rerun-if-changed=") && said.ends_with("club.pem\n"));
        assert_eq!(built_in, pem.as_bytes());
        trust_roots(&built_in).unwrap();
    }
}

#[test]
fn an_empty_setting_adds_nothing() {
    let (said, built_in) = build("", certificate_and_key().0.as_bytes());
    assert!(said.contains("cargo::rerun-if-env-changed=MILLSTONE_EXTRA_ROOT"), "{said}");
    assert!(!said.contains("cargo::error") && built_in.is_empty(), "{said}");
}

#[test]
fn a_bad_file_fails_the_build_with_its_name_and_its_fault() {
    let (certificate, key) = certificate_and_key();
    let hollow = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
    for (pem, fault) in [
        ("", "it holds no certificate"),
        ("<html>Not found</html>", "it holds no certificate"),
        (&certificate[..100], "its PEM text is damaged"),
        (&format!("{certificate}{hollow}"), "one of its certificates is damaged"),
        (&format!("{certificate}{key}"), "it holds a private key"),
    ] {
        let (said, built_in) = build("club.pem", pem.as_bytes());
        assert!(said.contains("cargo::error=MILLSTONE_EXTRA_ROOT names "), "{said}");
        assert!(said.contains(&format!("club.pem: {fault}")) && built_in.is_empty(), "{said}");
        assert_eq!(trust_roots(pem.as_bytes()).unwrap_err().kind(), ErrorKind::InvalidData);
    }
    let (said, _) = build("missing.pem", b"");
    assert!(said.contains("cargo::error=") && said.contains("missing.pem: "), "{said}");
}
