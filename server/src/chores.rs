//! What the server does unasked. A chore that fails is logged, and tried again.

use std::{collections::HashMap, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use futures_util::future::join_all;
use millstone_room::Code;
use tokio::{task::JoinSet, time::sleep};

use crate::{
    Service,
    rooms::OpenRoom,
    store::{News, Newsfeed},
    trouble::Trouble,
    uptime::{BEAT, Heart},
};

/// How late a fallen flag may be announced. A turn is judged to the millisecond regardless.
const SWEEP: Duration = Duration::from_millis(250);
const TIDY: Duration = Duration::from_secs(30);
const SLOW: Duration = Duration::from_millis(400);
const RETRY: Duration = Duration::from_millis(250);

/// Returns once the instance has shown that it can store a turn. The chores end with the result.
pub async fn start(service: &Arc<Service>) -> Result<JoinSet<()>> {
    let mut chores = JoinSet::new();
    if let Some(feed) = service.store.newsfeed().await? {
        chores.spawn(follow(feed, service.clone()));
    }
    let heart = Heart::start(service.store.clone(), service.uptime.clone()).await?;
    let uptime = service.uptime.clone();
    chores.spawn(async move { uptime.keep_watch().await });
    chores.spawn(keep_beating(heart, service.clone()));
    chores.spawn(keep_sweeping(service.clone()));
    chores.spawn(keep_tidy(service.clone()));
    Ok(chores)
}

async fn keep_beating(mut heart: Heart, service: Arc<Service>) {
    let (mut trouble, mut slowness) = (Trouble::with("beat"), Trouble::with("pace"));
    loop {
        sleep(BEAT).await;
        trouble.note(heart.beat().await);
        let is_quick = service.store.lag() < SLOW;
        slowness.note(is_quick.then_some(()).context("the database has been slow to take turns"));
    }
}

async fn keep_sweeping(service: Arc<Service>) {
    let (mut trouble, mut unreadable) = (Trouble::with("sweep"), HashMap::new());
    loop {
        sleep(SWEEP).await;
        trouble.note(sweep(&service, &mut unreadable).await);
    }
}

async fn keep_tidy(service: Arc<Service>) {
    let mut trouble = Trouble::with("tidy");
    loop {
        sleep(TIDY).await;
        service.rooms.tidy();
        service.limits.tidy();
        trouble.note(service.store.roster.tidy().await);
    }
}

/// Asks the database, so a game ends on time even if no instance has it open. An `unreadable`
/// room stays due, and is passed over while it keeps that version.
async fn sweep(service: &Service, unreadable: &mut HashMap<Code, i64>) -> Result<()> {
    let due: HashMap<_, _> = service.store.due(service.uptime.now()).await?.into_iter().collect();
    unreadable.retain(|code, version| due.get(code) == Some(version));
    let codes = due.into_keys().filter(|code| !unreadable.contains_key(code));
    let rooms: Vec<_> = codes.map(|code| service.rooms.open(code)).collect();
    let attended = join_all(rooms.iter().map(|room| room.attend())).await;
    for (room, left) in rooms.iter().zip(attended) {
        if let Some(record) = left?.filter(|record| record.room.is_none()) {
            tracing::warn!("room {} is unreadable, and is left to a later release", room.code);
            unreadable.insert(room.code, record.version);
        }
    }
    Ok(())
}

async fn follow(mut feed: Newsfeed, service: Arc<Service>) {
    let mut trouble = Trouble::with("follow");
    loop {
        match trouble.note(feed.next().await) {
            Some(News::Beat(instance, reading)) => service.uptime.hear(instance, reading),
            Some(News::Room(code, version)) => {
                service.rooms.if_open(code).into_iter().for_each(|room| refresh(room, version));
            }
            Some(News::Gap) => {
                service.rooms.all_open().into_iter().for_each(|room| refresh(room, None));
            }
            None => sleep(RETRY).await,
        }
    }
}

fn refresh(room: Arc<OpenRoom>, version: Option<i64>) {
    // Half of the news or more is of this instance's own changes.
    if room.may_lack(version) {
        tokio::spawn(async move { room.refresh(version).await });
    }
}
