//! The site's one page, with the tags that only its server can fill in.

use std::{path, sync::Arc};

use anyhow::{Context, Result};
use axum::{
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{self, Html, IntoResponse},
};
use millstone_room::Code;
use millstone_text::{Language, Message, say};

use crate::web::html::escape;

const BASE: &str = r#"<base href="./" />"#;
const TITLE: &str = r#"<meta property="og:title" content="Millstone" />"#;
/// As far as its content, which is whatever server the site was built for.
const SERVER: &str = r#"<meta name="millstone-server" content=""#;

/// Where `index.html` is. It is read at each request, so that a new site needs no restart.
#[derive(Clone)]
pub struct Page(Arc<path::Path>);

impl Page {
    pub fn in_folder(folder: &path::Path) -> Result<Page> {
        let file = folder.join("index.html");
        std::fs::read_to_string(&file).context("cannot read index.html")?;
        Ok(Page(file.into()))
    }

    /// The page, told that its own origin is the room server.
    async fn served(&self) -> Result<String, StatusCode> {
        let mut html = tokio::fs::read_to_string(&self.0).await.map_err(|error| {
            tracing::warn!("cannot read {}: {error}", self.0.display());
            StatusCode::SERVICE_UNAVAILABLE
        })?;
        if let Some(start) = html.find(SERVER).map(|tag| tag + SERVER.len())
            && let Some(length) = html[start..].find('"')
        {
            html.replace_range(start..start + length, "same-origin");
        }
        Ok(html)
    }
}

pub async fn home(State(page): State<Page>) -> Result<Html<String>, StatusCode> {
    page.served().await.map(Html)
}

/// It never looks the room up, so it is no way to test codes.
pub async fn invite(
    State(page): State<Page>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> response::Result<impl IntoResponse> {
    // The site explains a damaged link, in the player's language.
    let status = code.parse::<Code>().map_or(StatusCode::NOT_FOUND, |_| StatusCode::OK);
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let language = Language::from_accept_language(accepted.unwrap_or_default());
    let title = escape(&say!(language, Message::InvitePageTitle));
    let preview = format!(
        r#"<meta property="og:title" content="{title}" /><meta name="robots" content="noindex" />"#
    );
    let html = page.served().await?.replace(BASE, r#"<base href="../" />"#);
    Ok((status, [(header::VARY, "accept-language")], Html(html.replace(TITLE, &preview))))
}
