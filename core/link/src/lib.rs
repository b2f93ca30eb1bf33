//! A player's connection to a room, which mends itself.
//!
//! A [`Link`] takes requests at any time and reports [`Event`]s. It notices a dead connection,
//! rejoins, and sends again whatever was not answered. The server sends the whole room on each
//! connection, so nothing that was missed needs replaying.

mod backoff;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;
mod session;
mod socket;

use std::{io, time::Duration};

use millstone_room::{Address, Hello, Request};
pub use millstone_room::{LinkEvent as Event, Outage};
use tokio::sync::{mpsc, oneshot, watch};

#[cfg(target_family = "wasm")]
use browser as platform;
#[cfg(not(target_family = "wasm"))]
use native as platform;
#[cfg(not(target_family = "wasm"))]
pub use native::trust_roots;
use session::Session;

/// How long a dropped link goes on trying to deliver its last requests.
const LINGER: Duration = Duration::from_secs(10);

/// The handle of a connection. Dropping it hangs up, once what was sent has been answered.
#[derive(Debug)]
pub struct Link {
    requests: mpsc::UnboundedSender<Request>,
    outage: watch::Receiver<Option<Outage>>,
    _alive: oneshot::Sender<()>,
}

impl Link {
    /// Connects from a thread of its own, or in a browser a task, which calls `report`. It fails
    /// only if the system has no thread or file descriptor to spare.
    pub fn open(
        server: Address,
        hello: Hello,
        report: impl FnMut(Event) + Send + 'static,
    ) -> io::Result<Link> {
        let (link, task) = Link::new(server, hello, report);
        platform::spawn(task).map(|()| link)
    }

    /// A link and the task that works it, for a caller that has a Tokio runtime.
    #[cfg(not(target_family = "wasm"))]
    pub fn with_task(
        server: Address,
        hello: Hello,
        report: impl FnMut(Event) + Send + 'static,
    ) -> (Link, impl Future<Output = ()> + Send) {
        Link::new(server, hello, report)
    }

    fn new(
        server: Address,
        hello: Hello,
        report: impl FnMut(Event),
    ) -> (Link, impl Future<Output = ()>) {
        let (requests, inbox) = mpsc::unbounded_channel();
        let (alive, dropped) = oneshot::channel();
        let (set_outage, outage) = watch::channel(None);
        let session = Session::new(server, hello, inbox, set_outage, report);
        let task = async {
            let lingered = async {
                dropped.await.ok();
                platform::time::sleep(LINGER).await;
            };
            tokio::select! {
                () = session.run() => {}
                () = lingered => {}
            }
        };
        (Link { requests, outage, _alive: alive }, task)
    }

    /// Why the link last went down, if it ever has.
    pub fn outage(&self) -> Option<Outage> {
        *self.outage.borrow()
    }

    /// Sends `request` now, or as soon as the link is up. After [`Event::Ended`] it does nothing.
    pub fn send(&self, request: Request) {
        self.requests.send(request).ok();
    }
}
