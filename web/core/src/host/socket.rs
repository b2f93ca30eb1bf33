use std::sync::mpsc::{self, Receiver};

use millstone_app::host::{Network, Socket};
use millstone_link::Link;
use millstone_room::{Address, Hello, LinkEvent, Outage, Request};

use crate::errand::{Errand, Page};

struct PageSocket(Link, Receiver<LinkEvent>);

impl Network for Page {
    fn connect(&self, server: Address, hello: Hello) -> Box<dyn Socket> {
        let (page, (queue, events)) = (self.clone(), mpsc::channel());
        let report = move |event| _ = queue.send(event).map(|()| page.ask(&Errand::Wake));
        let link = Link::open(server, hello, report).expect("a browser's link needs no thread");
        Box::new(PageSocket(link, events))
    }
}

impl Socket for PageSocket {
    fn send(&self, request: Request) {
        self.0.send(request);
    }

    fn next_event(&self) -> Option<LinkEvent> {
        self.1.try_recv().ok()
    }

    fn outage(&self) -> Option<Outage> {
        self.0.outage()
    }
}
