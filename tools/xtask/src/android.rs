//! `cargo xtask android`: the app for phones, with the Rust library for each of their processors.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::gradle::Gradle;
use crate::library::{self, Profile};
use crate::machine;

/// Where Gradle looks for the phones' libraries, one folder an ABI.
pub const LIBRARIES: &str = "target/jniLibs";

/// For arm64-v8a, armeabi-v7a and x86_64.
const TARGETS: [&str; 3] =
    ["aarch64-linux-android", "armv7-linux-androideabi", "x86_64-linux-android"];

/// The first NDK that aligns libraries for 16 KB pages.
const OLDEST_NDK: u32 = 28;

const UPLOAD_KEY: [&str; 3] =
    ["MILLSTONE_KEYSTORE", "MILLSTONE_KEYSTORE_PASSWORD", "MILLSTONE_KEY_ALIAS"];

#[derive(clap::Args)]
pub struct Android {
    /// Build a signed bundle for Google Play in place of an APK
    #[arg(long)]
    bundle: bool,
}

impl Android {
    pub fn run(self, sh: &Shell) -> Result<()> {
        let sdk = sh.var_os("ANDROID_HOME").map(PathBuf::from).filter(|sdk| sdk.is_dir()).context(
            "no Android SDK: install Android Studio, add platform 36 and NDK 28 or later in its \
             SDK Manager, and set ANDROID_HOME to the SDK's folder",
        )?;
        let ndk = find_ndk(sh, &sdk)?;
        ensure!(
            !self.bundle || UPLOAD_KEY.iter().all(|name| sh.var_os(name).is_some()),
            "a bundle is signed with your upload key: set {}",
            UPLOAD_KEY.join(", ")
        );
        let gradle = Gradle::find(sh)?;

        library::build_for_kotlin(sh, Profile::Debug)?;
        build_libraries(sh, &ndk)?;
        let (task, output) = if self.bundle {
            (":app:bundleRelease", "bundle/release/app-release.aab")
        } else {
            (":app:assembleRelease", "apk/release/app-release.apk")
        };
        gradle.run(&[task])?;
        check_kept_names(sh)?;
        println!("The app is android/app/build/outputs/{output}");
        Ok(())
    }
}

/// The NDK that `ANDROID_NDK_HOME` names, else the newest in the SDK.
fn find_ndk(sh: &Shell, sdk: &Path) -> Result<PathBuf> {
    let candidates = match sh.var_os("ANDROID_NDK_HOME") {
        Some(ndk) => vec![ndk.into()],
        None => sh.read_dir(sdk.join("ndk")).unwrap_or_default(),
    };
    let version = |ndk: &Path| ndk_version(&sh.read_file(ndk.join("source.properties")).ok()?);
    let newest = candidates.into_iter().max_by_key(|ndk| version(ndk));
    newest.filter(|ndk| version(ndk) >= Some(OLDEST_NDK)).with_context(|| {
        format!(
            "no Android NDK {OLDEST_NDK} or later: add \"NDK (Side by side)\" in Android Studio's \
             SDK Manager, or set ANDROID_NDK_HOME to one"
        )
    })
}

fn ndk_version(properties: &str) -> Option<u32> {
    let revision = properties.lines().find_map(|line| line.strip_prefix("Pkg.Revision = "))?;
    revision.split('.').next()?.parse().ok()
}

fn build_libraries(sh: &Shell, ndk: &Path) -> Result<()> {
    cmd!(sh, "rustup target add {TARGETS...}").run()?;
    if !machine::has("cargo-ndk") {
        cmd!(sh, "cargo install --locked cargo-ndk@^4").run()?;
    }
    let targets = TARGETS.iter().flat_map(|target| ["--target", target]);
    cmd!(sh, "cargo ndk {targets...} --platform 26 --output-dir {LIBRARIES}")
        .args(["build", "--release", "--package", "millstone-bindings"])
        .env("ANDROID_NDK_HOME", ndk)
        .run()?;
    Ok(())
}

/// Fails if R8 renamed or dropped what JNA finds by name, which would crash the app at launch.
pub fn check_kept_names(sh: &Shell) -> Result<()> {
    let mapping = "android/app/build/intermediates/mapping/release/minifyReleaseWithR8/mapping.txt";
    kept_names(&sh.read_file(mapping)?)
}

fn kept_names(mapping: &str) -> Result<()> {
    let classes: Vec<_> =
        mapping.lines().filter_map(|line| line.strip_suffix(':')?.split_once(" -> ")).collect();
    for package in ["com.sun.jna.", "app.millstone.core.", "app.millstone.view."] {
        // R8's own synthetic classes, marked `$$`, are never looked up.
        let in_package = |(name, _): &&(&str, _)| name.starts_with(package) && !name.contains("$$");
        let mut kept = classes.iter().filter(in_package).peekable();
        ensure!(kept.peek().is_some(), "R8 dropped {package}*");
        for (name, new_name) in kept {
            ensure!(name == new_name, "R8 renamed {name} to {new_name}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAPPING: &str = "\
com.sun.jna.Native -> com.sun.jna.Native:
app.millstone.core.UniffiLib -> app.millstone.core.UniffiLib:
app.millstone.view.RustBuffer -> app.millstone.view.RustBuffer:
app.millstone.ui.Store -> a.b:
";

    #[test]
    fn only_the_classes_that_jna_looks_up_must_keep_their_names() {
        let complaint = |mapping: String| kept_names(&mapping).unwrap_err().to_string();
        assert!(kept_names(MAPPING).is_ok());
        assert_eq!(
            complaint(MAPPING.replace("-> com.sun.jna.Native", "-> a.c")),
            "R8 renamed com.sun.jna.Native to a.c"
        );
        assert_eq!(
            complaint(MAPPING.replace("millstone.view", "other")),
            "R8 dropped app.millstone.view.*"
        );
    }

    #[test]
    fn reads_the_major_version_of_an_ndk() {
        assert_eq!(ndk_version("Pkg.Desc = Android NDK\nPkg.Revision = 28.2.13676358\n"), Some(28));
        assert_eq!(ndk_version(""), None);
    }
}
