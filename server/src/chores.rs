//! What the server does unasked. A chore that fails is logged, and tried again.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use crate::{
    Service,
    rooms::OpenRoom,
    store::{News, Newsfeed},
    uptime::BEAT,
};

/// How late a fallen flag may be announced. A turn is judged to the millisecond regardless.
const SWEEP: Duration = Duration::from_millis(250);
const TIDY: Duration = Duration::from_secs(30);
const LONGEST_BEAT: Duration = Duration::from_secs(15);
pub const RETRY: Duration = Duration::from_secs(1);

pub fn start(service: &Arc<Service>) {
    tokio::spawn(every(BEAT, "beat", service.clone(), beat));
    tokio::spawn(every(SWEEP, "sweep", service.clone(), sweep));
    tokio::spawn(every(TIDY, "tidy", service.clone(), tidy));
    if let Some(feed) = service.store.newsfeed() {
        tokio::spawn(follow(feed, service.clone()));
    }
}

async fn every<F: Future<Output = Result<()>>>(
    period: Duration,
    name: &str,
    service: Arc<Service>,
    chore: fn(Arc<Service>) -> F,
) {
    loop {
        sleep(period).await;
        if let Err(error) = chore(service.clone()).await {
            complain(name, error).await;
        }
    }
}

async fn complain(chore: &str, error: anyhow::Error) {
    tracing::warn!(chore, "{error:#}");
    sleep(RETRY).await;
}

async fn beat(service: Arc<Service>) -> Result<()> {
    timeout(LONGEST_BEAT, service.uptime.beat()).await?
}

/// Asks the database, so a game ends on time even if no instance has it open.
async fn sweep(service: Arc<Service>) -> Result<()> {
    let due = service.store.due(service.uptime.now()).await?;
    let rooms: Vec<_> = due.into_iter().map(|code| service.rooms.open(code)).collect();
    join_all(rooms.iter().map(|room| room.attend())).await.into_iter().collect()
}

async fn tidy(service: Arc<Service>) -> Result<()> {
    service.rooms.tidy();
    service.limits.tidy();
    service.store.tidy().await
}

async fn follow(mut feed: Newsfeed, service: Arc<Service>) {
    loop {
        match feed.next().await {
            Ok(News::Beat(instance, reading)) => service.uptime.hear(instance, reading),
            Ok(News::Room(code, version)) => {
                service.rooms.if_open(code).into_iter().for_each(|room| refresh(room, version));
            }
            Ok(News::Gap) => {
                service.rooms.all_open().into_iter().for_each(|room| refresh(room, None));
            }
            Err(error) => complain("follow", error).await,
        }
    }
}

fn refresh(room: Arc<OpenRoom>, version: Option<i64>) {
    tokio::spawn(async move {
        while let Err(error) = room.refresh(version).await {
            complain("refresh", error).await;
        }
    });
}
