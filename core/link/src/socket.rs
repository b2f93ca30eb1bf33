//! One WebSocket, in the protocol's terms. Nothing here waits for ever.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use millstone_room::{Address, Hello, Outage, Refusal, Reply, Request};

use crate::platform::{
    Failure, Instant, Message, Stream, connect,
    time::{timeout, timeout_at},
};

/// A server that says nothing for this long, though it is pinged, is out of reach.
const SILENCE: Duration = Duration::from_secs(6);
/// Time for a name lookup and three handshakes on a poor network.
const CONNECTING: Duration = Duration::from_secs(8);
/// Several times the longest game that the draw rules allow.
const LARGEST_REPLY: usize = 256 * 1024;

pub struct Socket {
    stream: Stream,
    heard: Instant,
}

impl Socket {
    pub async fn open(server: &Address, hello: &Hello) -> Result<Socket, Failure> {
        let connected = timeout(CONNECTING, Box::pin(connect(server, LARGEST_REPLY))).await;
        let stream = connected.map_err(|_| Outage::NoAnswer)??;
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
            match message {
                Message::Text(text) if text.len() > LARGEST_REPLY => Err("the reply is too large")?,
                Message::Text(text) => return read(&text),
                _ => {}
            }
        }
    }

    pub async fn close(mut self) -> Result<(), Failure> {
        Ok(timeout(SILENCE, SinkExt::close(&mut self.stream)).await??)
    }

    async fn write(&mut self, text: String) -> Result<(), Failure> {
        #[allow(clippy::useless_conversion, reason = "only a browser's message holds a `String`")]
        let message = Message::Text(text.into());
        Ok(timeout(SILENCE, self.stream.send(message)).await??)
    }
}

/// A reply that cannot be read would come again on each connection, so it ends the link.
fn read(text: &str) -> Result<Reply, Failure> {
    match serde_json::from_str(text) {
        Ok(reply) => Ok(reply),
        Err(error) if error.is_data() => Ok(Reply::Bye { reason: Refusal::Version }),
        Err(_) => Err("the reply is not JSON".into()),
    }
}
