//! Who may vouch for a server: Mozilla's roots, and any that the build or the program adds.

use std::{
    io::{self, ErrorKind},
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
};

use rustls::{ClientConfig, RootCertStore, crypto::ring};
use tokio_tungstenite::Connector;

use super::root_file::read_roots;

/// The file that `MILLSTONE_EXTRA_ROOT` named at the build, which checked it. Otherwise empty.
const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/extra-root.pem"));

static ROOTS: LazyLock<Mutex<Arc<RootCertStore>>> = LazyLock::new(|| {
    let mozilla = webpki_roots::TLS_SERVER_ROOTS.iter().cloned();
    Mutex::new(Arc::new(mozilla.chain(read_roots(BUILT_IN).unwrap_or_default()).collect()))
});

/// Has every later connection of this process trust the certificates in `pem` too, as a build
/// with `MILLSTONE_EXTRA_ROOT` does from its start.
///
/// It fails, and trusts none of them, if there is none, if one is damaged, or if a private key is
/// among them.
pub fn trust_roots(pem: &[u8]) -> io::Result<()> {
    let added = read_roots(pem).map_err(|why| io::Error::new(ErrorKind::InvalidData, why))?;
    Arc::make_mut(&mut roots()).extend(added);
    Ok(())
}

pub fn connector() -> Result<Connector, rustls::Error> {
    #[allow(deprecated, reason = "ring lacks post-quantum keys, but builds for both phones")]
    let config = ClientConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots().clone())
        .with_no_client_auth();
    Ok(Connector::Rustls(config.into()))
}

fn roots() -> MutexGuard<'static, Arc<RootCertStore>> {
    ROOTS.lock().unwrap_or_else(PoisonError::into_inner)
}
