//! `--web`, with a small made-up site.

use std::{fs, io::Read};

use flate2::read::GzDecoder;
use tempfile::TempDir;

use crate::harness::{Client, Database, MORRIS, Response, Server};

const INDEX: &str = r#"<!doctype html>
<base href="./" />
<meta property="og:title" content="Millstone" />
<meta name="millstone-server" content="wss://elsewhere.example" />
<script type="module" src="assets/app-1a2b.js"></script>"#;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self' ws: wss:; worker-src 'self'; manifest-src 'self'; \
    base-uri 'self'; form-action 'none'; frame-ancestors 'none'";

const FOR_A_YEAR: &str = "public, max-age=31536000, immutable";

/// Each with its content type and its caching. A file holds its own name.
const FILES: [(&str, &str, &str); 8] = [
    ("assets/app-1a2b.js", "text/javascript", FOR_A_YEAR),
    ("assets/app-1a2b.css", "text/css", FOR_A_YEAR),
    ("assets/core-1a2b.wasm", "application/wasm", FOR_A_YEAR),
    ("assets/place-1a2b.wav", "audio/wav", FOR_A_YEAR),
    ("assets/fr-1a2b.json", "application/json", FOR_A_YEAR),
    ("sw.js", "text/javascript", "no-cache"),
    ("manifest.webmanifest", "application/manifest+json", "no-cache"),
    ("icon.png", "image/png", "no-cache"),
];

struct Site {
    server: Server,
    /// Holds the site in `web`, and a file beside it.
    folder: TempDir,
    _database: Database,
}

impl Site {
    fn new() -> Site {
        let folder = tempfile::tempdir().unwrap();
        let web = folder.path().join("web");
        fs::create_dir_all(web.join("assets")).unwrap();
        fs::write(web.join("index.html"), INDEX).unwrap();
        let others =
            ["assets/core-1a2b.wasm.br", "assets/core-1a2b.wasm.gz", "index.html.gz", "../beside"];
        for name in FILES.map(|(name, ..)| name).into_iter().chain(others) {
            fs::write(web.join(name), name).unwrap();
        }
        let database = Database::sqlite();
        let server = Server::with(&database, &["--web", web.to_str().unwrap()]);
        Site { server, folder, _database: database }
    }

    /// Checks the headers that every response has.
    #[track_caller]
    fn request(&self, method: &str, path: &str, headers: &[&str]) -> Response {
        let response = self.server.request(method, path, headers);
        assert_eq!(response.header("content-security-policy"), POLICY, "{path}");
        assert_eq!(response.header("x-content-type-options"), "nosniff", "{path}");
        assert_eq!(response.header("referrer-policy"), "no-referrer", "{path}");
        response
    }

    #[track_caller]
    fn get(&self, path: &str, headers: &[&str]) -> Response {
        self.request("GET", path, headers)
    }
}

fn same_origin() -> String {
    INDEX.replace("wss://elsewhere.example", "same-origin")
}

#[test]
fn each_file_has_its_type_and_only_assets_are_kept_without_asking() {
    let site = Site::new();
    for (name, content_type, caching) in FILES {
        let file = site.get(&format!("/{name}"), &[]);
        assert_eq!((file.status(), file.text()), (200, name));
        assert_eq!(file.header("content-type"), content_type);
        assert_eq!(file.header("cache-control"), caching, "{name}");

        let known = format!("If-None-Match: {}", file.header("etag"));
        let again = site.get(&format!("/{name}"), &[&known]);
        assert_eq!((again.status(), again.header("cache-control").as_str()), (304, caching));
    }
}

#[test]
fn a_file_comes_in_the_best_encoding_that_both_ends_have() {
    let site = Site::new();
    for (path, accepted, encoding, sent) in [
        ("/assets/core-1a2b.wasm", "gzip, br", "br", "assets/core-1a2b.wasm.br"),
        ("/assets/core-1a2b.wasm", "gzip", "gzip", "assets/core-1a2b.wasm.gz"),
        ("/assets/core-1a2b.wasm", "identity", "", "assets/core-1a2b.wasm"),
        ("/icon.png", "gzip, br", "", "icon.png"),
    ] {
        let file = site.get(path, &[&format!("Accept-Encoding: {accepted}")]);
        assert_eq!((file.header("content-encoding").as_str(), file.text()), (encoding, sent));
        assert_eq!(file.header("content-type"), site.get(path, &[]).header("content-type"));
        assert_eq!(file.header("vary"), "accept-encoding");
    }
}

#[test]
fn the_page_is_told_that_its_origin_is_the_room_server() {
    let site = Site::new();
    for path in ["/", "/index.html", "/?code=K7M3QX"] {
        let page = site.get(path, &[]);
        assert_eq!(page.text(), same_origin());
        assert_eq!(page.header("content-type"), "text/html; charset=utf-8");
        assert_eq!(page.header("cache-control"), "no-cache");

        let packed = site.get(path, &["Accept-Encoding: gzip, br"]);
        assert_eq!(packed.header("content-encoding"), "gzip");
        assert_eq!(packed.header("vary"), "accept-encoding");
        let mut unpacked = String::new();
        GzDecoder::new(&packed.body[..]).read_to_string(&mut unpacked).unwrap();
        assert_eq!(unpacked, same_origin());
    }
}

#[test]
fn an_invite_is_the_same_page_with_a_preview_whether_or_not_the_room_exists() {
    let site = Site::new();
    let host = Client::create(&site.server, MORRIS);
    for (code, language, title) in [
        (host.room.code.to_string().as_str(), "en-GB", "A friend invites you to a game"),
        ("k7m3qx", "sv,en;q=0.7,fr;q=0.8", "On vous invite à une partie"),
    ] {
        let page = site.get(&format!("/r/{code}"), &[&format!("Accept-Language: {language}")]);
        let preview = format!(r#""{title}" /><meta name="robots" content="noindex" />"#);
        let expected = same_origin().replace("./", "../").replace(r#""Millstone" />"#, &preview);
        assert_eq!((page.status(), page.text()), (200, expected.as_str()));
        assert_eq!(page.header("cache-control"), "no-cache");
        assert_eq!(page.header("vary"), "accept-language, accept-encoding");
    }
}

#[test]
fn head_gets_the_headers_alone() {
    let site = Site::new();
    for path in ["/", "/r/K7M3QX", "/sw.js", "/assets/core-1a2b.wasm"] {
        let [head, get] = ["HEAD", "GET"].map(|method| site.request(method, path, &[]));
        assert_eq!((head.status(), head.text()), (200, ""), "{path}");
        for name in ["content-type", "content-length", "cache-control"] {
            assert_eq!(head.header(name), get.header(name), "{name} of {path}");
        }
    }
}

#[test]
fn anything_else_is_not_found_and_not_kept() {
    let site = Site::new();
    let beside = site.folder.path().join("beside");
    for path in [
        "/missing",
        "/assets",
        "/assets/",
        "/assets/app-ffff.js",
        "/r/K7M",
        "/r/%3Cb%3E",
        "/r/K7M3QX/sw.js",
        "/../beside",
        "/assets/%2e%2e/..%2fbeside",
        &format!("/{}", beside.display()),
    ] {
        let response = site.get(path, &[]);
        assert_eq!(response.status(), 404, "{path}");
        assert_eq!(response.header("cache-control"), "no-cache", "{path}");
    }
}

#[test]
fn a_new_site_needs_no_restart() {
    let site = Site::new();
    let index = site.folder.path().join("web/index.html");
    fs::remove_file(&index).unwrap();
    assert_eq!(site.get("/", &[]).status(), 503);
    fs::write(index, r#"<meta name="millstone-server" content="" /> new"#).unwrap();
    let page = site.get("/", &[]);
    assert_eq!(page.text(), r#"<meta name="millstone-server" content="same-origin" /> new"#);
}

#[test]
fn a_folder_without_a_site_is_named_at_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        Server::command().current_dir(&folder).env("MILLSTONE_WEB", "out").output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    let expected = "millstone-server: there is no site in out: cannot read index.html";
    assert!(!output.status.success() && complaint.starts_with(expected), "{complaint}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "it makes no database first");
}

#[test]
fn without_the_flag_there_is_no_site() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    for path in ["/", "/index.html", "/sw.js"] {
        let response = server.request("GET", path, &[]);
        assert_eq!((response.status(), response.header("cache-control").as_str()), (404, ""));
    }
}
