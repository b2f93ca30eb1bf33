//! The app for browsers: a folder of static files, as `cargo xtask web` writes it.

mod page;

use std::path::Path;

use anyhow::{Context, Result};
use axum::{
    Router,
    http::{StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use tower_http::{compression::CompressionLayer, services::ServeDir};

use page::Page;

/// Sockets may go anywhere, because an invite can name another room server.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self' ws: wss:; worker-src 'self'; manifest-src 'self'; \
    base-uri 'self'; form-action 'none'; frame-ancestors 'none'";

/// Fails unless there is a site in `folder`.
pub fn routes(folder: &Path) -> Result<Router> {
    let page = Page::in_folder(folder);
    let page = page.with_context(|| format!("there is no site in {}", folder.display()))?;
    let files = ServeDir::new(folder)
        .append_index_html_on_directories(false)
        .precompressed_br()
        .precompressed_gzip();
    Ok(Router::new()
        .route("/", get(page::home))
        .route("/index.html", get(page::home))
        .route("/r/{code}", get(page::invite))
        .route("/r/{code}/", get(drop_slash))
        // The page is filled in at each request, so its precompressed copies are of no use.
        .route_layer(CompressionLayer::new())
        .fallback_service(files)
        .layer(map_response(add_headers))
        .with_state(page))
}

async fn drop_slash(uri: Uri) -> Redirect {
    Redirect::permanent(uri.path().trim_end_matches('/'))
}

async fn add_headers(uri: Uri, response: Response) -> impl IntoResponse {
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    // An asset's name holds a hash of its content. One that is missing may come with the next site.
    let caching = if is_found && uri.path().starts_with("/assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, response)
}
