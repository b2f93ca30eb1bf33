//! Lists the files that `cargo xtask web` has written, if it has.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

fn main() -> io::Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let site = folder("CARGO_MANIFEST_DIR").join("../../target/web");
    // While what it watches is missing or newer than its start, Cargo builds this again each time.
    if !site.exists() && fs::create_dir_all(&site).is_ok() {
        File::open(&site).and_then(|empty| empty.set_modified(SystemTime::UNIX_EPOCH)).ok();
    }
    println!("cargo::rerun-if-changed={}", site.display());
    let entries =
        if site.join("index.html").exists() { entries(&site, "")? } else { String::new() };
    fs::write(folder("OUT_DIR").join("files.rs"), format!("&[{entries}]"))
}

/// Browsers take Brotli only through TLS, so each file is packed by gzip or else as it is. The
/// engine's supplements are left out, since they would be in the app twice.
fn entries(folder: &Path, address: &str) -> io::Result<String> {
    let mut names = Vec::from_iter(fs::read_dir(folder)?.flatten().map(|entry| entry.file_name()));
    names.sort();
    let mut code = String::new();
    for name in names {
        let (path, address) = (folder.join(&name), format!("{address}/{}", name.display()));
        if path.is_dir() {
            code += &entries(&path, &address)?;
        } else if ![".br", ".bin"].iter().any(|end| address.ends_with(end))
            && !path.with_added_extension("gz").exists()
        {
            let kind = mime_guess::from_path(address.trim_end_matches(".gz")).first_raw();
            let kind = kind.unwrap_or("application/octet-stream");
            code += &format!("({address:?}, {kind:?}, include_bytes!({path:?})),\n");
        }
    }
    Ok(code)
}
