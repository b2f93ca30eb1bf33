//! Installs what this machine lacks. Tools go in the user's cache folder, outside the checkout.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::superuser;

/// Whether `program` is on the PATH.
pub fn has(program: &str) -> bool {
    which::which(program).is_ok()
}

/// Has `sh` look for programs in `folder` before anywhere else.
pub fn put_first_on_path(sh: &Shell, folder: PathBuf) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?);
    Ok(())
}

/// An environment variable, unless it is unset or empty.
pub fn setting(sh: &Shell, name: &str) -> Option<String> {
    sh.var(name).ok().filter(|value| !value.is_empty())
}

/// The cache's folder called `name`, which `install` fills the first time.
pub fn cached(
    sh: &Shell,
    name: &str,
    install: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("this user has no cache folder")?.join("millstone");
    let folder = sh.create_dir(cache)?.join(name);
    // Written last, so that an interrupted install starts again.
    let done = folder.join(".installed");
    if !done.exists() {
        eprintln!("Installing {name} in {}", folder.display());
        sh.remove_path(&folder)?;
        install(&folder)?;
        sh.write_file(done, "")?;
    }
    Ok(folder)
}

/// Installs conda-forge's `packages` in `folder`, with micromamba.
pub fn conda(sh: &Shell, folder: &Path, packages: &[&str]) -> Result<()> {
    Ok(cmd!(sh, "micromamba create -q -y -p {folder} -c conda-forge {packages...}").run()?)
}

/// Installs the missing ones of Debian's `packages`. Other systems are left as they are.
pub fn apt(sh: &Shell, packages: &[&str]) -> Result<()> {
    if !has("apt-get") {
        return Ok(());
    }
    let installed = |package: &str| {
        let status = cmd!(sh, "dpkg-query --status {package}").quiet().ignore_stderr().read();
        status.is_ok_and(|status| status.contains("install ok installed"))
    };
    let missing: Vec<_> = packages.iter().copied().filter(|package| !installed(package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let apt = "DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600";
    let lines = [
        format!("{apt} update"),
        format!("{apt} install --no-install-recommends {}", missing.join(" ")),
    ];
    let as_root = superuser::prefix(sh, &lines)?;
    lines.iter().try_for_each(|line| Ok(cmd!(sh, "{as_root}").args(line.split(' ')).run()?))
}
