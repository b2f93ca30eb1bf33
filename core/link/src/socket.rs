//! One WebSocket, in the protocol's terms. Nothing here waits for ever.

use std::{error::Error, time::Duration};

use futures_util::{SinkExt, StreamExt};
use millstone_room::{Address, Hello, Reply, Request};
use tokio::{
    net::TcpStream,
    time::{Instant, timeout, timeout_at},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

/// A server that says nothing for this long, though it is pinged, is out of reach.
const SILENCE: Duration = Duration::from_secs(6);
/// Time for a name lookup and three handshakes on a poor network.
const CONNECTING: Duration = Duration::from_secs(8);
/// Several times the longest game that the draw rules allow.
const LARGEST_REPLY: usize = 256 * 1024;

/// Why a connection failed. Every cause has the same cure, so only its words matter.
pub type Failure = Box<dyn Error + Send + Sync>;

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    heard: Instant,
}

impl Socket {
    pub async fn open(server: &Address, hello: &Hello) -> Result<Socket, Failure> {
        let config = WebSocketConfig::default()
            .read_buffer_size(2048)
            .max_frame_size(Some(LARGEST_REPLY))
            .max_message_size(Some(LARGEST_REPLY));
        let without_delay = true;
        let connecting = connect_async_with_config(server.socket(), Some(config), without_delay);
        let connected = timeout(CONNECTING, Box::pin(connecting)).await;
        let (stream, _) = connected.map_err(|_| "the server did not answer")??;
        let mut socket = Socket { stream, heard: Instant::now() };
        socket.write(serde_json::to_string(hello)?).await?;
        Ok(socket)
    }

    pub async fn send(&mut self, request: &Request) -> Result<(), Failure> {
        self.write(serde_json::to_string(request)?).await
    }

    /// The next reply. Cancelling this loses none.
    pub async fn receive(&mut self) -> Result<Reply, Failure> {
        loop {
            let next = timeout_at(self.heard + SILENCE, self.stream.next()).await;
            let next = next.map_err(|_| "the server fell silent")?;
            let message = next.ok_or("the server closed the connection")??;
            self.heard = Instant::now();
            if let Message::Text(text) = message {
                return Ok(serde_json::from_str(&text)?);
            }
        }
    }

    pub async fn close(mut self) -> Result<(), Failure> {
        Ok(timeout(SILENCE, self.stream.close(None)).await??)
    }

    async fn write(&mut self, text: String) -> Result<(), Failure> {
        Ok(timeout(SILENCE, self.stream.send(Message::text(text))).await??)
    }
}
