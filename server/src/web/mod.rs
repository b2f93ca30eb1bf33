//! The routes.

mod app_links;
mod client_address;
pub mod door;
mod html;
mod invite;
pub mod site;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::get,
};
use millstone_room::Refusal;

use crate::{Service, limits::LARGEST_MESSAGE, options::Options, player};

type Shared = State<Arc<Service>>;

pub fn routes(service: Arc<Service>, site: Option<Router>) -> Router {
    let pages = site.unwrap_or_else(|| Router::new().route("/r/{code}", get(invite::page)));
    Router::new()
        .route("/socket", get(socket))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .route("/.well-known/assetlinks.json", get(app_links::android))
        .route("/.well-known/apple-app-site-association", get(app_links::apple))
        .with_state(service)
        .merge(pages)
}

async fn socket(
    State(service): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Options { client_header, proxies, .. } = &service.options;
    let forwarded =
        client_header.as_ref().and_then(|name| client_address::forwarded(&headers, name, *proxies));
    let client = forwarded.unwrap_or(peer.ip());
    // First, so that the tries of those who wait out a fault do not use up their allowance.
    let Some(place) = service.limits.socket().filter(|_| service.uptime.is_well()) else {
        service.metrics.count(Refusal::Unavailable);
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    if !service.limits.connections.allows(client) {
        service.metrics.count(Refusal::TooFast);
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    }
    upgrade
        // The default buffer of 128 KiB would be most of the server's memory.
        .read_buffer_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .on_upgrade(move |socket| player::serve(service, socket, place, client))
}

async fn health(State(service): Shared) -> (StatusCode, &'static str) {
    if service.uptime.is_well() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "turns cannot be stored\n")
    }
}

async fn metrics(State(service): Shared) -> Result<impl IntoResponse, StatusCode> {
    service.metrics.clocks_running.set(service.uptime.is_running().into());
    let text = service.metrics.render().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
}
