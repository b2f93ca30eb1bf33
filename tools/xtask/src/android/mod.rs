//! `cargo xtask android`: an APK that is ready to install, or a bundle for Google Play.

mod clang;
mod key;
mod ndk;

use std::fs;

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::gradle::Gradle;
use crate::library::{self, Profile};
use crate::{root, version, web};
use clang::Clang;
use key::Key;
use ndk::Ndk;

const BUILT_APK: &str = "android/app/build/outputs/apk/release/app-release.apk";
const BUILT_BUNDLE: &str = "android/app/build/outputs/bundle/release/app-release.aab";
/// Where the APK goes once it has passed inspection.
const APK: &str = "target/dist/millstone.apk";

/// In bytes, for each ABI. Many who play these games pay dearly for data.
const LARGEST_APK: u64 = 30_000_000;

/// The minimum Android's own libraries, a folder for each ABI, to check ours against.
const PLATFORM: &str = "target/android-platform";

#[derive(clap::Args)]
pub struct Android {
    /// Build a signed bundle for Google Play in place of an APK
    #[arg(long)]
    bundle: bool,
}

impl Android {
    pub fn run(self, sh: &Shell) -> Result<()> {
        let upload_key = Key::named(sh)?;
        ensure!(
            !self.bundle || upload_key.is_some(),
            "a bundle is signed with your upload key: set {}",
            key::VARIABLES.join(", ")
        );
        let has_ndk = Ndk::find(sh)?.is_some();
        ensure!(!self.bundle || has_ndk, "a bundle needs the NDK: {}", ndk::ADVICE);
        // A build that fails must not leave an older APK to be taken for its own.
        if !self.bundle {
            sh.remove_path(APK)?;
        }
        library::build_for_kotlin(sh, Profile::Debug)?;
        let release = Release::prepare(sh, upload_key)?;
        if self.bundle {
            release.run_gradle(&[":app:bundleRelease"])?;
            println!("The bundle is {BUILT_BUNDLE}");
        } else {
            release.run_gradle(&[])?;
            sh.create_dir("target/dist")?;
            let megabytes = fs::copy(root().join(BUILT_APK), root().join(APK))? as f64 / 1e6;
            println!("The app is {APK}, {megabytes:.1} MB.");
        }
        println!("{}", release.toolchain.describe());
        println!(
            "It is signed with {}. Keep that file: an update needs the same key.",
            release.key
        );
        Ok(())
    }
}

/// All that Gradle needs to package a release, with the phones' libraries built.
pub struct Release<'a> {
    gradle: Gradle<'a>,
    toolchain: Toolchain,
    key: Key,
    build_number: u32,
}

impl<'a> Release<'a> {
    /// The Kotlin bindings must have been generated. Without a `key` it takes this user's own.
    pub fn prepare(sh: &'a Shell, key: Option<Key>) -> Result<Self> {
        let toolchain = match Ndk::find(sh)? {
            Some(ndk) => Toolchain::Ndk(ndk),
            None => Toolchain::Clang(Clang::find(sh)?),
        };
        let gradle = Gradle::find(sh)?.with_sdk()?;
        let key = key.map_or_else(|| Key::own(sh), Ok)?;
        key.check(sh)?;
        key.hand_to_gradle(sh);
        web::build(sh)?;
        let platform = root().join(PLATFORM);
        sh.remove_path(&platform)?;
        // Linking the whole program makes the library smaller.
        let whole = sh.clone();
        whole.set_var("CARGO_PROFILE_RELEASE_LTO", "fat");
        match &toolchain {
            Toolchain::Ndk(ndk) => ndk.build(&whole, &platform)?,
            Toolchain::Clang(clang) => clang.build(&whole, &platform)?,
        }
        Ok(Self { gradle, toolchain, key, build_number: version::build_number(sh)? })
    }

    /// Packages the APK and fails unless it passes inspection. Then runs `tasks`.
    pub fn run_gradle(&self, tasks: &[&str]) -> Result<()> {
        let (abis, minimum) = match self.toolchain {
            Toolchain::Ndk(_) => (ndk::ABIS.map(|abi| abi.name).into(), ndk::API),
            Toolchain::Clang(_) => (vec![clang::ABI], clang::API),
        };
        let properties = [
            format!("-Pmillstone.abis={}", abis.join(",")),
            format!("-Pmillstone.minSdk={minimum}"),
            format!("-Pmillstone.versionCode={}", self.build_number),
            format!("-Pmillstone.versionName={}", env!("CARGO_PKG_VERSION")),
        ];
        let properties = properties.each_ref().map(String::as_str);
        self.gradle.run(&[&properties[..], &[":inspector:inspect"], tasks].concat())?;
        let (size, limit) =
            (fs::metadata(root().join(BUILT_APK))?.len(), LARGEST_APK * abis.len() as u64);
        ensure!(size <= limit, "the APK has {size} bytes, and may have {limit}");
        Ok(())
    }
}

/// What links the Rust library for phones.
enum Toolchain {
    Ndk(Ndk),
    Clang(Clang),
}

impl Toolchain {
    fn describe(&self) -> &'static str {
        match self {
            Toolchain::Ndk(_) => {
                "It was built with the NDK: for arm64, 32-bit ARM and x86-64, on Android 8 or later."
            }
            Toolchain::Clang(_) => {
                "It was built without the NDK: for arm64 phones only, on Android 11 or later."
            }
        }
    }
}
