use std::{
    io::{self, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicBool, AtomicUsize, Ordering},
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
    open: Arc<Mutex<Vec<Weak<Carried>>>>,
}

/// One connection.
pub struct Carried {
    client: TcpStream,
    server: TcpStream,
    is_silent: AtomicBool,
}

impl Carried {
    /// The port that the server sees it come from.
    pub fn port(&self) -> u16 {
        self.server.local_addr().unwrap().port()
    }

    /// For good, as when a firewall forgets it.
    pub fn silence(&self) {
        self.is_silent.store(true, Ordering::Relaxed);
    }
}

impl Proxy {
    pub fn to(target: Option<SocketAddr>) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Proxy {
            socket: listener.local_addr().unwrap(),
            route: Arc::new(Mutex::new((target, Traffic::Both))),
            connections: Arc::default(),
            open: Arc::default(),
        };
        let handle = proxy.clone();
        thread::spawn(move || listener.incoming().for_each(|client| drop(proxy.carry(client))));
        handle
    }

    pub fn address(&self) -> Address {
        format!("ws://{}", self.socket).parse().unwrap()
    }

    pub fn target(&self) -> Option<SocketAddr> {
        self.route.lock().unwrap().0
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

    pub fn open(&self) -> Vec<Arc<Carried>> {
        self.open.lock().unwrap().iter().filter_map(Weak::upgrade).collect()
    }

    /// Breaks every connection that is open.
    pub fn cut(&self) {
        for carried in self.open() {
            carried.client.shutdown(Shutdown::Both).ok();
            carried.server.shutdown(Shutdown::Both).ok();
        }
    }

    fn carry(&self, client: io::Result<TcpStream>) -> io::Result<()> {
        self.connections.fetch_add(1, Ordering::Relaxed);
        let Some(target) = self.target() else { return Ok(()) };
        let (client, server) = (client?, TcpStream::connect(target)?);
        let carried = Arc::new(Carried { client, server, is_silent: AtomicBool::default() });
        self.open.lock().unwrap().push(Arc::downgrade(&carried));
        self.pump(carried.clone(), |it| [&it.client, &it.server], |it| it != Traffic::None);
        self.pump(carried, |it| [&it.server, &it.client], |it| it == Traffic::Both);
        Ok(())
    }

    fn pump(
        &self,
        carried: Arc<Carried>,
        way: fn(&Carried) -> [&TcpStream; 2],
        passes: fn(Traffic) -> bool,
    ) {
        let route = self.route.clone();
        thread::spawn(move || {
            let [mut from, mut to] = way(&carried);
            to.set_nodelay(true)?;
            let (mut buffer, mut intact) = ([0; 4096], true);
            loop {
                let length = from.read(&mut buffer).unwrap_or(0);
                // A stream with a hole in it stays dead.
                intact &= passes(route.lock().unwrap().1);
                intact &= !carried.is_silent.load(Ordering::Relaxed);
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
