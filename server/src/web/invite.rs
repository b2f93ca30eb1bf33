//! The page behind an invite link. It never looks the room up, so it is no way to test codes.

use axum::{
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse},
};
use millstone_room::Invite;

struct Words {
    language: &'static str,
    title: &'static str,
    open: &'static str,
    by_hand: &'static str,
}

const ENGLISH: Words = Words {
    language: "en",
    title: "A friend invites you to a game",
    open: "Open in Millstone",
    by_hand: "If nothing opens, choose Play online in the app, and enter the code with this server:",
};

/// Model-translated.
const FRENCH: Words = Words {
    language: "fr",
    title: "On vous invite à une partie",
    open: "Ouvrir dans Millstone",
    by_hand: "Si rien ne s’ouvre, choisissez Jouer en ligne dans l’application, puis saisissez le \
              code avec ce serveur\u{a0}:",
};

pub async fn page(
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, (StatusCode, String)> {
    let value = |name: &str| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
    // Whoever forges these headers misleads only their own browser, as the page is never cached.
    let scheme = if value("x-forwarded-proto").starts_with("https") { "wss" } else { "ws" };
    let server = format!("{scheme}://{}", value("host")).parse();
    let invite = Invite {
        server: server.map_err(|error| (StatusCode::BAD_REQUEST, format!("{error}\n")))?,
        code: code.parse().map_err(|error| (StatusCode::NOT_FOUND, format!("{error}\n")))?,
    };
    let words = if value("accept-language").starts_with("fr") { FRENCH } else { ENGLISH };
    // Neither an address nor a code can hold a character that means something in HTML.
    let page = include_str!("invite.html")
        .replace("{language}", words.language)
        .replace("{title}", words.title)
        .replace("{open}", words.open)
        .replace("{by_hand}", words.by_hand)
        .replace("{code}", &invite.code.spaced())
        .replace("{server}", &invite.server.to_string())
        .replace("{link}", &invite.app_link().replace('&', "&amp;"));
    let policy = [
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    Ok((policy, Html(page)))
}
