use std::{
    env, fs,
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    process::{Child, Command},
    thread,
};

use millstone_room::Address;
use rustls::{
    ClientConfig, ClientConnection, RootCertStore, StreamOwned,
    crypto::ring,
    pki_types::{CertificateDer, pem::PemObject},
};
use tempfile::TempDir;

use super::{PATIENCE, Response, Server, eventually};

const CADDYFILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../deploy/Caddyfile");
/// No public authority vouches for this name, so Caddy would ask none.
const DOMAIN: &str = "localhost";
/// A club's own authority, and no port but one on loopback.
const OPTIONS: &str = "
    local_certs
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1";

pub type Encrypted = StreamOwned<ClientConnection, TcpStream>;

/// The real Caddy on the Caddyfile that is deployed, with a new certificate authority.
pub struct Caddy {
    pub socket: SocketAddr,
    process: Child,
    folder: TempDir,
}

impl Caddy {
    pub fn before(servers: &[&Server]) -> Caddy {
        let upstreams = Vec::from_iter(servers.iter().map(|it| it.front.socket.to_string()));
        let mut caddy = Caddy::spawn(&upstreams);
        eventually("Caddy listens", || {
            if caddy.process.try_wait().unwrap().is_some() {
                // Caddy cannot pick its own port, and another test may take ours before it does.
                assert!(caddy.log().contains("address already in use"), "Caddy stopped");
                caddy = Caddy::spawn(&upstreams);
            }
            caddy.log().contains("serving initial configuration")
        });
        eventually("Caddy has its certificate", || {
            let Encrypted { mut conn, mut sock } = caddy.connect();
            conn.complete_io(&mut sock).is_ok()
        });
        caddy
    }

    pub fn address(&self) -> Address {
        format!("wss://{}", self.host()).parse().unwrap()
    }

    /// With its port.
    pub fn host(&self) -> String {
        format!("{DOMAIN}:{}", self.socket.port())
    }

    /// The authority's certificate, in PEM form, from where the manual says that it is.
    pub fn root(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("caddy/pki/authorities/local/root.crt")).unwrap()
    }

    pub fn get(&self, path: &str) -> Response {
        let mut stream = self.connect();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {}\r\n\r\n", self.host()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        Response::read(&response)
    }

    /// TLS over `stream`, trusting this authority alone.
    pub fn encrypt(&self, stream: TcpStream) -> Encrypted {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(&self.root()).unwrap()).unwrap();
        #[allow(deprecated, reason = "it is the cryptography that the link is built with")]
        let config = ClientConfig::builder_with_provider(ring::default_provider().into());
        let config = config.with_safe_default_protocol_versions().unwrap();
        let config = config.with_root_certificates(roots).with_no_client_auth();
        let connection = ClientConnection::new(config.into(), DOMAIN.try_into().unwrap());
        StreamOwned::new(connection.unwrap(), stream)
    }

    fn connect(&self) -> Encrypted {
        self.encrypt(TcpStream::connect(self.socket).unwrap())
    }

    fn spawn(upstreams: &[String]) -> Caddy {
        let folder = TempDir::new().unwrap();
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap();
        let process = Command::new("caddy")
            .args(["run", "--config", CADDYFILE])
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())))
            .env("MILLSTONE_DOMAIN", DOMAIN)
            .env("MILLSTONE_UPSTREAM", upstreams.join(" "))
            .env("MILLSTONE_CADDY_OPTIONS", format!("{OPTIONS}\nhttps_port {}", socket.port()))
            .stderr(fs::File::create(folder.path().join("log")).unwrap())
            .spawn();
        Caddy { socket, process: process.expect("caddy should be installed"), folder }
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Caddy {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        if thread::panicking() {
            eprintln!("Caddy's log:\n{}", self.log());
        }
    }
}
