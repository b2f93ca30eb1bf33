//! One connection, from its hello to its end.

mod arrival;
mod occupant;
mod wire;

use std::{
    convert::Infallible,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use axum::extract::ws::WebSocket;
use millstone_room::{Connection, Greeting, Hello, Refusal, Reply};
use tokio::{sync::OwnedSemaphorePermit, time::timeout};
use tracing::Instrument;

use crate::{Service, metrics::Counted};
use arrival::Arrival;
use occupant::Occupant;
use wire::{End, QUIET, Wire};

static SOCKETS: AtomicU64 = AtomicU64::new(0);

pub async fn serve(
    service: Arc<Service>,
    socket: WebSocket,
    place: OwnedSemaphorePermit,
    client: IpAddr,
) {
    let _awaited_at_shutdown = service.stopping.subscribe();
    let _counted = Counted::by(&service.metrics.connections);
    let mut wire = Wire::new(socket, service.limits.messages());
    let connection = Connection {
        instance: service.uptime.instance(),
        socket: SOCKETS.fetch_add(1, Ordering::Relaxed),
    };
    let mut occupant = None;
    let visit = async {
        let hello = await_hello(&service, &mut wire).await?;
        tokio::select! {
            biased;
            ended = visit(&service, &mut wire, hello, client, connection, &mut occupant) => ended,
            () = service.uptime.until_surrendered() => Err(Refusal::Unavailable.into()),
        }
    };
    let Err(end) = visit.instrument(tracing::info_span!("player", connection.socket)).await;
    tracing::debug!(connection.socket, ?end, "disconnected");
    if let End::Bye(reason) = end {
        service.metrics.count(reason);
    }
    let parting = async {
        wire.end(end).await.ok();
        drop(place);
    };
    let vacating = async {
        if let Some(occupant) = occupant {
            occupant.vacate().await;
        }
    };
    tokio::join!(parting, vacating);
}

async fn await_hello(service: &Service, wire: &mut Wire) -> Result<Hello, End> {
    let mut stopping = service.stopping.subscribe();
    let text = tokio::select! {
        text = timeout(2 * QUIET, wire.receive()) => text.map_err(|_| End::Gone)??,
        _ = stopping.wait_for(|&stopping| stopping) => return Err(Refusal::Unavailable.into()),
    };
    Ok(Hello::read(&text.ok_or(Refusal::Malformed)?)?)
}

/// Leaves in `occupant` whoever has a seat to vacate afterwards.
async fn visit<'a>(
    service: &'a Service,
    wire: &mut Wire,
    hello: Hello,
    client: IpAddr,
    connection: Connection,
    occupant: &mut Option<Occupant<'a>>,
) -> Result<Infallible, End> {
    let arrival = Arrival::new(service, hello, client);
    let room = arrival.find_room().await?;
    if let Greeting::Look { .. } = hello.greeting {
        wire.send([Reply::Room(arrival.preview(&room)?)]).await?;
        return Err(End::Served);
    }
    let occupant = occupant.insert(Occupant::new(service, room, arrival.key, connection));
    occupant.take_seat(matches!(hello.greeting, Greeting::Join { .. })).await?;
    occupant.play(wire).await
}
