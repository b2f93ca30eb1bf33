//! One WebSocket, with its limits and its heartbeat.

use std::time::Duration;

use axum::extract::ws::{CloseCode, CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use millstone_room::{Refusal, Reply};
use tokio::time::{Instant, timeout, timeout_at};

use crate::limits::MessageRate;

/// A client that is quiet for this long is pinged, and after as long again it is gone.
pub const QUIET: Duration = Duration::from_secs(4);

/// Why a connection ends.
#[derive(Debug)]
pub enum End {
    /// The client hung up or fell silent.
    Gone,
    /// The server hangs up, and says why.
    Bye(Refusal),
    /// The client has all that it asked for.
    Served,
}

impl From<Refusal> for End {
    fn from(reason: Refusal) -> End {
        End::Bye(reason)
    }
}

/// The client learns nothing of the database's troubles, and tries again.
impl From<anyhow::Error> for End {
    fn from(error: anyhow::Error) -> End {
        tracing::warn!("{error:#}");
        End::Bye(Refusal::Unavailable)
    }
}

pub struct Wire {
    socket: WebSocket,
    rate: MessageRate,
    quiet_until: Instant,
    pinged: bool,
}

impl Wire {
    pub fn new(socket: WebSocket, rate: MessageRate) -> Wire {
        Wire { socket, rate, quiet_until: Instant::now() + QUIET, pinged: false }
    }

    /// The next text message. Cancelling this loses none.
    pub async fn receive(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let Ok(received) = timeout_at(self.quiet_until, self.socket.recv()).await else {
                self.ping().await?;
                continue;
            };
            let message = received.ok_or(End::Gone)?.map_err(diagnose)?;
            (self.quiet_until, self.pinged) = (Instant::now() + QUIET, false);
            match message {
                _ if !self.rate.allows() => return Err(Refusal::TooFast.into()),
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => return Err(Refusal::Malformed.into()),
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    /// Sends `replies` in one write.
    pub async fn send(&mut self, replies: impl IntoIterator<Item = Reply>) -> Result<(), End> {
        let texts =
            replies.into_iter().map(|reply| serde_json::to_string(&reply).map(Message::text));
        self.write(texts.collect::<Result<_, _>>().map_err(anyhow::Error::from)?).await
    }

    pub async fn hang_up(mut self, reason: Refusal) -> Result<(), End> {
        self.send([Reply::Bye { reason }]).await?;
        let code = match reason {
            Refusal::TooLarge => close_code::SIZE,
            Refusal::Unavailable => close_code::AGAIN,
            _ => close_code::POLICY,
        };
        self.close_with(code, reason.to_string()).await
    }

    pub async fn close(self) -> Result<(), End> {
        self.close_with(close_code::NORMAL, String::new()).await
    }

    async fn close_with(mut self, code: CloseCode, reason: String) -> Result<(), End> {
        let frame = CloseFrame { code, reason: reason.into() };
        self.write(vec![Message::Close(Some(frame))]).await
    }

    async fn ping(&mut self) -> Result<(), End> {
        if self.pinged {
            return Err(End::Gone);
        }
        (self.quiet_until, self.pinged) = (Instant::now() + QUIET, true);
        self.write(vec![Message::Ping(Default::default())]).await
    }

    /// A client that stops reading is dropped, not queued for.
    async fn write(&mut self, messages: Vec<Message>) -> Result<(), End> {
        let written = timeout(QUIET, async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        });
        written.await.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}

fn diagnose(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
        _ => End::Gone,
    }
}
