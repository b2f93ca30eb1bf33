use std::{net::SocketAddr, num::NonZeroUsize, path::PathBuf};

use axum::http::HeaderName;
use clap::builder::BoolishValueParser;
use tracing::Level;

use crate::fingerprint::Fingerprint;

/// The server behind Millstone's online rooms.
#[derive(clap::Parser)]
#[command(version)]
pub struct Options {
    /// Where to listen. Port 0 picks a free one
    #[arg(long, env = "MILLSTONE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8640")]
    pub listen: SocketAddr,

    /// sqlite://PATH, created if missing, or postgres://… to share rooms between instances
    #[arg(long, env = "MILLSTONE_DATABASE", hide_env_values = true, value_name = "URL")]
    #[arg(default_value = "sqlite://millstone.db")]
    pub database: String,

    /// Serve the app for browsers from this folder, as `cargo xtask web` writes it
    #[arg(long, env = "MILLSTONE_WEB", value_name = "DIR")]
    pub web: Option<PathBuf>,

    /// The header, such as X-Forwarded-For, to which your proxy appends the client's address
    #[arg(long, env = "MILLSTONE_CLIENT_HEADER", value_name = "NAME")]
    pub client_header: Option<HeaderName>,

    /// How many proxies in a row append to that header
    #[arg(long, env = "MILLSTONE_PROXIES", value_name = "N", default_value = "1")]
    #[arg(requires = "client_header")]
    pub proxies: NonZeroUsize,

    /// Lift the limits on rates, for a load test
    #[arg(long, env = "MILLSTONE_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    pub no_rate_limit: bool,

    /// The fingerprints of the Android app's signing certificates, for App Links. Google Play
    /// signs the app again, so add the one that its console shows
    #[arg(long, env = "MILLSTONE_ANDROID_CERTIFICATE", value_name = "SHA256")]
    #[arg(value_delimiter = ',')]
    pub android_certificate: Vec<Fingerprint>,

    /// The Android app's id
    #[arg(long, env = "MILLSTONE_ANDROID_APP", value_name = "ID", default_value = "app.millstone")]
    pub android_app: String,

    /// The iOS app's team and bundle id, for Universal Links
    #[arg(long, env = "MILLSTONE_APPLE_APP", value_name = "TEAM.BUNDLE")]
    pub apple_app: Option<String>,

    /// How much to log on standard error: error, warn, info, debug or trace
    #[arg(long, env = "MILLSTONE_LOG", value_name = "LEVEL", default_value = "info")]
    pub log: Level,
}
