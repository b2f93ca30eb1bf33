use std::{
    io::{self, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use millstone_room::Address;

/// What a proxy lets through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traffic {
    Both,
    /// The server hears the client, and the client nothing.
    OnlyToServer,
    /// A tunnel: nothing arrives, not even word that the other end has closed.
    None,
}

/// A network that can fail, and an address that outlives a server's restart.
#[derive(Clone)]
pub struct Proxy {
    pub socket: SocketAddr,
    route: Arc<Mutex<(Option<SocketAddr>, Traffic)>>,
    connections: Arc<AtomicUsize>,
}

impl Proxy {
    pub fn to(target: Option<SocketAddr>) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let route = Arc::new(Mutex::new((target, Traffic::Both)));
        let proxy =
            Proxy { socket: listener.local_addr().unwrap(), route, connections: Arc::default() };
        let handle = proxy.clone();
        thread::spawn(move || listener.incoming().for_each(|client| drop(proxy.carry(client))));
        handle
    }

    pub fn address(&self) -> Address {
        format!("ws://{}", self.socket).parse().unwrap()
    }

    pub fn point_at(&self, target: Option<SocketAddr>) {
        self.route.lock().unwrap().0 = target;
    }

    pub fn allow(&self, traffic: Traffic) {
        self.route.lock().unwrap().1 = traffic;
    }

    /// How many there have ever been.
    pub fn connections(&self) -> usize {
        self.connections.load(Ordering::Relaxed)
    }

    fn carry(&self, client: io::Result<TcpStream>) -> io::Result<()> {
        self.connections.fetch_add(1, Ordering::Relaxed);
        let Some(target) = self.route.lock().unwrap().0 else { return Ok(()) };
        let (client, server) = (client?, TcpStream::connect(target)?);
        self.pump(client.try_clone()?, server.try_clone()?, |traffic| traffic != Traffic::None);
        self.pump(server, client, |traffic| traffic == Traffic::Both);
        Ok(())
    }

    fn pump(&self, mut from: TcpStream, mut to: TcpStream, passes: fn(Traffic) -> bool) {
        let route = self.route.clone();
        thread::spawn(move || {
            to.set_nodelay(true)?;
            let (mut buffer, mut intact) = ([0; 4096], true);
            loop {
                let length = from.read(&mut buffer).unwrap_or(0);
                // A stream with a hole in it stays dead.
                intact &= passes(route.lock().unwrap().1);
                match (length, intact) {
                    (0, true) => return to.shutdown(Shutdown::Write),
                    (0, false) => return Ok(()),
                    (_, true) => to.write_all(&buffer[..length])?,
                    (_, false) => {}
                }
            }
        });
    }
}
