//! Whose request it is, when proxies stand in between.

use std::{
    net::{IpAddr, SocketAddr},
    num::NonZeroUsize,
};

use axum::http::{HeaderMap, HeaderName};

/// Each of our `proxies` appends the address that it saw, so the client's is that far from the
/// end. The client may have written any before it.
pub fn forwarded(headers: &HeaderMap, name: &HeaderName, proxies: NonZeroUsize) -> Option<IpAddr> {
    let lines = headers.get_all(name).iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let hop = str::from_utf8(hops.nth(proxies.get() - 1)?).ok()?.trim();
    let with_port = hop.parse().map(|socket: SocketAddr| socket.ip());
    with_port.or_else(|_| hop.trim_matches(['[', ']']).parse()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_is_read_as_each_kind_of_proxy_writes_it() {
        let name = HeaderName::from_static("x-forwarded-for");
        for (lines, proxies, client) in [
            (&["192.0.2.9, 192.0.2.1"][..], 1, Some("192.0.2.1")),
            (&["192.0.2.1:51234"], 1, Some("192.0.2.1")),
            (&["[2001:db8::1]:51234"], 1, Some("2001:db8::1")),
            (&["[2001:db8::1]"], 1, Some("2001:db8::1")),
            (&["2001:db8::1:443"], 1, Some("2001:db8::1:443")),
            (&["nonsense,192.0.2.1, 10.0.0.1"], 2, Some("192.0.2.1")),
            (&["192.0.2.9, 192.0.2.1", "10.0.0.1"], 2, Some("192.0.2.1")),
            (&["10.0.0.1"], 2, None),
            (&["192.0.2.1, unknown"], 1, None),
        ] {
            let headers = lines.iter().map(|line| (name.clone(), line.parse().unwrap())).collect();
            let found = forwarded(&headers, &name, NonZeroUsize::new(proxies).unwrap());
            assert_eq!(found, client.map(|it| it.parse().unwrap()), "{lines:?}");
        }
    }
}
