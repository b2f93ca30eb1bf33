//! Connections, from being accepted until they close or become WebSockets.
//!
//! When there is no room for another, the oldest is closed. One that means to ask for something
//! does so at once, so a crowd that says nothing keeps nobody out.

use std::{
    collections::VecDeque,
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    pin::pin,
    time::Duration,
};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service as _, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinHandle,
    time::{sleep, timeout},
};

use crate::{
    Service,
    limits::{self, LARGEST_HEADERS},
    metrics::Counted,
    trouble::Trouble,
};

/// For a request's headers to arrive, from connecting or from the last answer.
const REQUEST: Duration = Duration::from_secs(8);
/// A connection takes no more requests after this, and after as long again it is cut.
const STAY: Duration = Duration::from_mins(5);
const RETRY: Duration = Duration::from_millis(50);

/// A connection that is still plain HTTP, and who it is from.
type Caller = (IpAddr, JoinHandle<()>);

pub async fn serve(listener: TcpListener, routes: Router, service: &Service) -> Infallible {
    let mut callers: VecDeque<Caller> = VecDeque::new();
    let mut trouble = Trouble::with("accept");
    loop {
        let Some((stream, peer)) = trouble.note(listener.accept().await.map_err(Into::into)) else {
            sleep(RETRY).await;
            continue;
        };
        let from = limits::subscriber(peer.ip());
        callers.retain(|(_, task)| !task.is_finished());
        if let Some((_, task)) = in_the_way(&callers, from, service).and_then(|n| callers.remove(n))
        {
            service.metrics.crowded_out.inc();
            task.abort();
            task.await.ok();
        }
        let counted = Counted::by(&service.metrics.http_connections);
        callers.push_back((from, tokio::spawn(converse(stream, peer, routes.clone(), counted))));
    }
}

/// The place in `callers` of one that must go, if a connection is to be taken `from` an address.
fn in_the_way(callers: &VecDeque<Caller>, from: IpAddr, service: &Service) -> Option<usize> {
    // Behind a proxy every connection has the proxy's address.
    let share = service.limits.callers_each.filter(|_| service.options.client_header.is_none());
    let theirs = || (0..callers.len()).filter(|&number| callers[number].0 == from);
    if share.is_some_and(|share| theirs().count() >= share) {
        return theirs().next();
    }
    (callers.len() >= service.limits.callers()).then_some(0)
}

async fn converse(stream: TcpStream, peer: SocketAddr, routes: Router, _counted: Counted) {
    stream.set_nodelay(true).ok();
    let routes = TowerToHyperService::new(routes);
    let answer = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), answer)
        .with_upgrades();
    let mut connection = pin!(connection);
    if timeout(STAY, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        timeout(STAY, connection).await.ok();
    }
}
