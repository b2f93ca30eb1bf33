//! Finds a server, and the one of its addresses that answers.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    time::Duration,
};

use futures_util::future::select_ok;
use itertools::Itertools;
use millstone_room::Outage;
use tokio::{
    net::{TcpStream, lookup_host},
    time::sleep,
};

use super::outage::Failure;

/// How long one address has to itself before the next is tried too, as RFC 8305 advises.
const HEAD_START: Duration = Duration::from_millis(250);

/// Connects to `HOST:PORT`.
pub async fn dial(server: String) -> Result<TcpStream, Failure> {
    let found = lookup_host(server).await.map(Vec::from_iter);
    reach(found, TcpStream::connect, is_on_a_network).await
}

async fn reach<Stream, Attempt: Future<Output = io::Result<Stream>>>(
    found: io::Result<Vec<SocketAddr>>,
    connect: impl Fn(SocketAddr) -> Attempt,
    is_on_a_network: impl Fn() -> bool,
) -> Result<Stream, Failure> {
    let Some(addresses) = found.ok().filter(|addresses| !addresses.is_empty()) else {
        // A lookup fails in the same way for both.
        return Err(if is_on_a_network() { Outage::UnknownHost } else { Outage::NoNetwork }.into());
    };
    // The families take turns, so that a broken one delays the other by a single head start.
    let (preferred, others): (Vec<SocketAddr>, Vec<_>) =
        addresses.iter().partition(|address| address.is_ipv6() == addresses[0].is_ipv6());
    let attempts = preferred.into_iter().interleave(others).zip(0..).map(|(address, place)| {
        let attempt = connect(address);
        Box::pin(async move {
            sleep(HEAD_START * place).await;
            attempt.await
        })
    });
    match select_ok(attempts).await {
        Ok((stream, _)) => Ok(stream),
        Err(error) if error.kind() == ErrorKind::NetworkUnreachable && !is_on_a_network() => {
            Err(Outage::NoNetwork.into())
        }
        Err(error) => Err(error.into()),
    }
}

/// Whether the system has a route to the outside. Connecting a UDP socket only looks that up, and
/// sends nothing; the two addresses are set aside for examples, and belong to nobody.
fn is_on_a_network() -> bool {
    let has_route = |own: IpAddr, outside: IpAddr| {
        UdpSocket::bind((own, 0)).and_then(|socket| socket.connect((outside, 9))).is_ok()
    };
    let outside_v6 = Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1);
    has_route(Ipv4Addr::UNSPECIFIED.into(), Ipv4Addr::new(192, 0, 2, 1).into())
        || has_route(Ipv6Addr::UNSPECIFIED.into(), outside_v6.into())
}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use tokio::time::Instant;

    use super::*;

    fn found(addresses: &[&str]) -> io::Result<Vec<SocketAddr>> {
        Ok(addresses.iter().map(|address| address.parse().unwrap()).collect())
    }

    #[tokio::test(start_paused = true)]
    async fn silent_ipv6_delays_ipv4_by_one_head_start() {
        let addresses = found(&["[::1]:1", "[::1]:2", "[::1]:3", "127.0.0.1:4"]);
        let connect = async |address: SocketAddr| match address {
            SocketAddr::V6(_) => pending().await,
            SocketAddr::V4(_) => Ok(address.port()),
        };
        let began = Instant::now();
        assert_eq!(reach(addresses, connect, || true).await.unwrap(), 4);
        assert_eq!(began.elapsed(), HEAD_START);
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_address_still_wins_after_the_others_have_failed() {
        let connect = async |address: SocketAddr| {
            if address.port() == 2 {
                return Err(ErrorKind::ConnectionRefused.into());
            }
            sleep(Duration::from_secs(3)).await;
            Ok(address.port())
        };
        assert_eq!(reach(found(&["[::1]:1", "127.0.0.1:2"]), connect, || true).await.unwrap(), 1);
    }

    #[tokio::test(start_paused = true)]
    async fn no_network_is_told_from_an_unknown_host_and_from_one_out_of_reach() {
        let no_address = || Err(io::Error::other("no address"));
        for (addresses, is_on_a_network, outage) in [
            (no_address(), true, Outage::UnknownHost),
            (found(&[]), true, Outage::UnknownHost),
            (no_address(), false, Outage::NoNetwork),
            (found(&["[::1]:1"]), false, Outage::NoNetwork),
            (found(&["[::1]:1"]), true, Outage::NoAnswer),
        ] {
            let connect = |_| ready(Err::<(), _>(ErrorKind::NetworkUnreachable.into()));
            let failure = reach(addresses, connect, || is_on_a_network).await.unwrap_err();
            assert_eq!(crate::native::outage_behind(&*failure), outage);
        }
    }
}
