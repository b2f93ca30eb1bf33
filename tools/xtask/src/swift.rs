//! Finds a Swift toolchain, and writes the Swift bindings where the package in ios/ reads them.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::library::{self, Profile};
use crate::{machine, root};

/// The Swift package.
pub const PACKAGE: &str = "ios/MillstoneKit";

/// UniFFI's namespaces. Each has a Swift file and a C module.
pub const NAMESPACES: [&str; 2] = ["millstone_core", "millstone_view"];

/// Swift 6, on this system or in a Debian 13 of its own.
pub struct Swift<'a> {
    sh: &'a Shell,
    /// What goes before a program's name to run it where Swift is.
    prefix: Vec<String>,
}

impl<'a> Swift<'a> {
    /// Takes the Swift on the PATH. Debian 12 has none, so there it installs Debian 13's.
    pub fn find(sh: &'a Shell) -> Result<Self> {
        if machine::has("swift") {
            return Ok(Self { sh, prefix: Vec::new() });
        }
        ensure!(machine::has("apt-get"), "no Swift: install Swift 6 from swift.org/install");
        let cache = machine::cached(sh, "swift-trixie", |folder| install(sh, folder))?;
        let id = |flag| cmd!(sh, "id {flag}").quiet().read();
        Self::inside(sh, &cache.join("system"), &format!("{}:{}", id("-u")?, id("-g")?))
    }

    fn inside(sh: &'a Shell, system: &Path, user: &str) -> Result<Self> {
        let system = system.display().to_string();
        let enter = ["sh", "tools/xtask/chroot.sh", &system, user];
        let prefix = with_own_mounts(sh)?.into_iter().chain(enter).map(String::from).collect();
        Ok(Self { sh, prefix })
    }

    /// `program`, to be run at the top of the checkout.
    pub fn command(&self, program: &str) -> Cmd<'a> {
        let Self { sh, prefix } = self;
        cmd!(sh, "env {prefix...} {program}").quiet()
    }
}

/// What goes before a program's name to run it as root, such that no mount outlives it.
fn with_own_mounts(sh: &Shell) -> Result<[&'static str; 3]> {
    let is_root = cmd!(sh, "id -u").quiet().read()? == "0";
    Ok([if is_root { "env" } else { "sudo" }, "unshare", "--mount"])
}

fn install(sh: &Shell, folder: &Path) -> Result<()> {
    machine::apt(sh, &["debootstrap", "debian-archive-keyring"])?;
    let system = sh.create_dir(folder)?.join("system");
    let as_root = with_own_mounts(sh)?;
    cmd!(sh, "env {as_root...} debootstrap --variant=minbase trixie {system}").run()?;
    let apt = Swift::inside(sh, &system, "0:0")?.command("DEBIAN_FRONTEND=noninteractive");
    let apt = apt.args(["apt-get", "-qq", "install", "--no-install-recommends"]);
    Ok(apt.args(["swiftlang", "swiftlang-dev", "libc6-dev", "libstdc++-14-dev", "git"]).run()?)
}

/// Builds the library for this machine, puts its bindings in the package, and returns its path.
pub fn generate_bindings(sh: &Shell) -> Result<PathBuf> {
    let library = library::build(sh, Profile::Debug)?;
    let fresh = root().join("target/swift");
    library::generate(sh, &library, "swift", &fresh)?;
    // An unchanged file keeps its date, which spares Swift from compiling it again.
    let update = |path: String, text: String| -> Result<()> {
        let path = Path::new(PACKAGE).join("Generated").join(path);
        if !sh.read_file(&path).is_ok_and(|old| old == text) {
            sh.write_file(path, text)?;
        }
        Ok(())
    };
    for namespace in NAMESPACES {
        let module = format!("{namespace}FFI");
        let (swift, header) = (format!("{namespace}.swift"), format!("{module}.h"));
        update(format!("MillstoneCore/{swift}"), sh.read_file(fresh.join(&swift))?)?;
        update(format!("{module}/include/{header}"), sh.read_file(fresh.join(&header))?)?;
        // Xcode links an object file for each C target, so each needs a source file.
        update(format!("{module}/{module}.c"), format!("#include \"{header}\"\n"))?;
        // UniFFI's own module map names modules that only Apple's systems have.
        let map = format!("module {module} {{\n    header \"{header}\"\n    export *\n}}\n");
        update(format!("{module}/include/module.modulemap"), map)?;
    }
    Ok(library)
}
