//! What a link runs on, on a phone or a desktop: a thread, Tokio and rustls.

mod dial;
mod outage;
mod root_file;
mod roots;

use std::{io, thread};

use dial::dial;
use millstone_room::{Address, Outage};
pub use outage::{Failure, outage_behind};
pub use roots::trust_roots;
use tokio::net::TcpStream;
pub use tokio::time::{self, Instant};
pub use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, client_async_tls_with_config,
    tungstenite::{
        client::IntoClientRequest,
        http::{HeaderValue, header::USER_AGENT},
        protocol::WebSocketConfig,
    },
};

/// Some proxies and firewalls turn away a request that has no `User-Agent`.
const AGENT: &str = concat!("Millstone/", env!("CARGO_PKG_VERSION"));

pub type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub fn spawn(task: impl Future<Output = ()> + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let work = move || {
        runtime.block_on(task);
        // A name lookup that hangs must not hold the thread.
        runtime.shutdown_background();
    };
    thread::Builder::new().name("millstone-link".into()).spawn(work).map(drop)
}

pub async fn connect(server: &Address, largest_reply: usize) -> Result<Stream, Failure> {
    let mut request = server.socket().into_client_request()?;
    request.headers_mut().insert(USER_AGENT, HeaderValue::from_static(AGENT));
    let host = request.uri().host().ok_or(Outage::UnknownHost)?;
    let port = request.uri().port_u16().unwrap_or(if server.is_encrypted() { 443 } else { 80 });
    let stream = dial(format!("{host}:{port}")).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default()
        .read_buffer_size(2048)
        .max_frame_size(Some(largest_reply))
        .max_message_size(Some(largest_reply));
    let tls = server.is_encrypted().then(roots::connector).transpose()?;
    Ok(client_async_tls_with_config(request, stream, Some(config), tls).await?.0)
}
