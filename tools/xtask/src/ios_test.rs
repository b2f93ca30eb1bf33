//! `cargo xtask test ios`: all of the iOS app that can be checked on this machine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;

use crate::ios::Xcode;
use crate::swift::{self, NAMESPACES, PACKAGE, Swift};

pub fn run(sh: &Shell) -> Result<()> {
    let swift = Swift::find(sh)?;
    let library = swift::generate_bindings(sh)?;

    eprintln!("Linting the Swift code");
    let written = ["Package.swift", "Sources", "Tests"].map(|name| format!("{PACKAGE}/{name}"));
    let lint = swift.command("swift").args(["format", "lint", "--strict", "--recursive"]);
    lint.args(written).arg("ios/App").run()?;

    eprintln!("Testing {PACKAGE} against the Rust library");
    let folder = library.parent().context("the library has no folder")?.display();
    let mut linker = vec![format!("-L{folder}"), "-rpath".into(), folder.to_string()];
    if cfg!(target_os = "linux") {
        // Swift 6.0's Observation library refers to a symbol that its runtime lacks.
        linker.push("--allow-shlib-undefined".into());
    }
    let test = swift.command("swift").args(["test", "--package-path", PACKAGE]);
    test.args(linker.iter().flat_map(|flag| ["-Xlinker", flag])).run()?;

    if cfg!(target_os = "macos") {
        Xcode::find(sh)?.build(sh).map(drop)
    } else {
        check_screens(sh, &swift)
    }
}

/// Compiles ios/App as far as SIL, which finds the faults of types, initialisation and concurrency.
fn check_screens(sh: &Shell, swift: &Swift) -> Result<()> {
    eprintln!("Type-checking ios/App against the stand-in for Apple's frameworks");
    let stand_in = "target/stand-in";
    for folder in sh.read_dir("ios/StandIn")?.iter().filter(|path| path.is_dir()) {
        let module = folder.file_name().context("a module has no name")?.display();
        let mut interface = format!(
            "// swift-interface-format-version: 1.0\n\
             // swift-module-flags: -swift-version 5 -module-name {module}\n\
             import Swift\nimport _Concurrency\n"
        );
        for part in files_in(sh, folder, "swiftinterface")? {
            interface += &sh.read_file(part)?;
        }
        sh.write_file(format!("{stand_in}/{module}.swiftinterface"), interface)?;
    }
    let c_modules = NAMESPACES.map(|name| format!("-I{PACKAGE}/Generated/{name}FFI/include"));
    let compile = swift
        .command("swiftc")
        .args(["-emit-sil", "-o", "/dev/null", "-whole-module-optimization", "-parse-as-library"])
        .args(["-swift-version", "6", "-warnings-as-errors", "-module-name", "Millstone"])
        .args(["-module-cache-path", &format!("{stand_in}/cache")])
        .args(["-I", stand_in, "-I", &format!("{PACKAGE}/.build/debug/Modules")]);
    Ok(compile.args(c_modules).args(files_in(sh, Path::new("ios/App"), "swift")?).run()?)
}

fn files_in(sh: &Shell, folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in sh.read_dir(folder)? {
        if path.is_dir() {
            files.extend(files_in(sh, &path, extension)?);
        } else if path.extension().is_some_and(|own| own == extension) {
            files.push(path);
        }
    }
    Ok(files)
}
