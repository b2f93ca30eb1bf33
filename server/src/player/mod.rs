//! One connection, from its hello to its end.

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
use millstone_room::{Connection, Greeting, Hello, Refusal, Reply, Room, Snapshot, Token};
use sha2::{Digest, Sha256};
use tokio::time::timeout;
use tracing::Instrument;

use crate::{Service, rooms::OpenRoom};
use occupant::Occupant;
use wire::{End, QUIET, Wire};

static SOCKETS: AtomicU64 = AtomicU64::new(0);

pub async fn serve(service: Arc<Service>, socket: WebSocket, client: IpAddr) {
    let _awaited_at_shutdown = service.stopping.subscribe();
    let mut wire = Wire::new(socket, service.limits.messages());
    let connection = Connection {
        instance: service.uptime.instance(),
        socket: SOCKETS.fetch_add(1, Ordering::Relaxed),
    };
    service.metrics.connections.inc();
    let mut occupant = None;
    let visit = visit(&service, &mut wire, client, connection, &mut occupant);
    let Err(end) = visit.instrument(tracing::info_span!("player", connection.socket)).await;
    tracing::debug!(connection.socket, ?end, "disconnected");
    let parting = async {
        match end {
            End::Gone => {}
            End::Served => _ = wire.close().await,
            End::Bye(reason) => {
                service.metrics.count(reason);
                wire.hang_up(reason).await.ok();
            }
        }
    };
    let vacating = async {
        if let Some(occupant) = occupant {
            occupant.vacate().await;
        }
    };
    tokio::join!(parting, vacating);
    service.metrics.connections.dec();
}

/// Leaves in `occupant` whoever has a seat to vacate afterwards.
async fn visit<'a>(
    service: &'a Service,
    wire: &mut Wire,
    client: IpAddr,
    connection: Connection,
    occupant: &mut Option<Occupant<'a>>,
) -> Result<Infallible, End> {
    let mut stopping = service.stopping.subscribe();
    let text = tokio::select! {
        text = timeout(2 * QUIET, wire.receive()) => text.map_err(|_| End::Gone)??,
        _ = stopping.wait_for(|&stopping| stopping) => return Err(Refusal::Unavailable.into()),
    };
    let Hello { token, greeting, .. } = Hello::read(&text)?;
    let key = key_of(token);
    let room = find_room(service, greeting, &key, client).await?;
    if let Greeting::Look { .. } = greeting {
        wire.send([Reply::Room(preview(service, &room, &key).await?)]).await?;
        return Err(End::Served);
    }
    let occupant = occupant.insert(Occupant::new(service, room, key, connection));
    occupant.take_seat(matches!(greeting, Greeting::Join { .. })).await?;
    occupant.play(wire).await
}

async fn find_room(
    service: &Service,
    greeting: Greeting,
    key: &str,
    client: IpAddr,
) -> Result<Arc<OpenRoom>, End> {
    let Service { limits, rooms, metrics, .. } = service;
    match greeting {
        Greeting::Create(_) if !limits.rooms.allows(client) => Err(Refusal::TooManyRooms.into()),
        Greeting::Join { .. } | Greeting::Look { .. } if !limits.codes.allows(client) => {
            Err(Refusal::TooManyCodes.into())
        }
        Greeting::Join { code } | Greeting::Rejoin { code } | Greeting::Look { code } => {
            Ok(rooms.open(code))
        }
        Greeting::Create(settings) => {
            let first = settings.rules.first_mover(rand::random);
            let room = rooms.create(Room::open(settings, first, key)?).await?;
            metrics.rooms_created.inc();
            tracing::debug!(rules = %settings.rules, "created a room");
            Ok(room)
        }
    }
}

async fn preview(service: &Service, open: &OpenRoom, key: &str) -> Result<Snapshot, End> {
    let now = service.uptime.confirmed_now().await?;
    let stored = open.read().await?.ok_or(Refusal::UnknownRoom)?;
    let alive = service.uptime.alive();
    Ok(stored.room.preview(open.code, key, now, |id| alive.borrow().contains(&id))?)
}

/// What is stored in place of a token. Its 128 random bits need no salt or slow hash.
fn key_of(token: Token) -> String {
    format!("{:x}", Sha256::digest(token.to_string()))
}
