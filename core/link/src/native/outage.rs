use std::{error::Error, io};

use millstone_room::Outage;
use tokio_tungstenite::tungstenite;

/// Why a connection failed, in full, for the log. [`Outage`] is what a player is told.
pub type Failure = Box<dyn Error + Send + Sync>;

/// The kind of `failure`.
pub fn outage_behind(failure: &(dyn Error + 'static)) -> Outage {
    match failure.downcast_ref() {
        Some(tungstenite::Error::Http(response)) => Outage::Http(response.status().as_u16()),
        Some(tungstenite::Error::Io(error)) => match tls_error(error) {
            Some(rustls::Error::InvalidCertificate(_)) => Outage::BadCertificate,
            Some(_) => Outage::NoEncryption,
            None => Outage::NoAnswer,
        },
        _ => failure.downcast_ref().copied().unwrap_or(Outage::NoAnswer),
    }
}

fn tls_error(error: &io::Error) -> Option<&rustls::Error> {
    error.get_ref()?.downcast_ref()
}
