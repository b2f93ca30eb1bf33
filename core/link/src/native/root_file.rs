//! Reads a file of root certificates. The build script includes this too, to refuse a bad one.

use rustls_pki_types::{CertificateDer, TrustAnchor, pem::PemObject};

/// Ends the heading of every kind of key, even one that is encrypted.
const KEY: &[u8] = b"PRIVATE KEY-----";

/// Every certificate in `pem`, or what is wrong with it.
pub fn read_roots(pem: &[u8]) -> Result<Vec<TrustAnchor<'static>>, &'static str> {
    let certificates: Vec<_> = CertificateDer::pem_slice_iter(pem)
        .collect::<Result<_, _>>()
        .map_err(|_| "its PEM text is damaged")?;
    // The whole file goes into the app, where anyone can read it.
    if pem.windows(KEY.len()).any(|text| text == KEY) {
        return Err("it holds a private key, which must stay on the server");
    }
    if certificates.is_empty() {
        return Err("it holds no certificate in PEM form (-----BEGIN CERTIFICATE-----)");
    }
    let root = |certificate| Ok(webpki::anchor_from_trusted_cert(certificate)?.to_owned());
    let roots = certificates.iter().map(root).collect::<Result<_, webpki::Error>>();
    roots.map_err(|_| "one of its certificates is damaged")
}
