//! One instance's beat, which goes everywhere that a turn must go.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use futures_util::future::join;
use millstone_room::Millis;
use tokio::{
    sync::watch,
    time::{Instant, timeout},
};

use super::{LAPSE, LEASE, Uptime, peers::Peers};
use crate::store::{Lease, Store};

/// How long the clock stands after a lapse. The app tries to reconnect every four seconds at
/// worst, and a load balancer has to notice too.
const RETURN: Duration = Duration::from_secs(6);

pub struct Heart {
    store: Arc<Store>,
    uptime: Arc<Uptime>,
    lease: Lease,
    /// The lease is not extended before this.
    resumes: Instant,
    peers: Peers,
}

impl Heart {
    /// Joins the instances that are up, or takes over from the last that was.
    pub async fn start(store: Arc<Store>, uptime: Arc<Uptime>) -> Result<Heart> {
        let lease = Lease { instance: uptime.instance, until: 0, beats: 0 };
        let mut heart =
            Heart { store, uptime, lease, resumes: Instant::now(), peers: Peers::default() };
        heart.read_the_time().await?;
        // An instance that has never worked must not hold the others' clock with a lease.
        heart.announce_and_prove().await??;
        heart.beat().await?;
        Ok(heart)
    }

    pub async fn beat(&mut self) -> Result<()> {
        let began = self.uptime.now();
        let proof = self.announce_and_prove().await?;
        if let Ok(proved) = proof {
            if !self.uptime.is_well() {
                self.resumes = proved + RETURN;
            }
            if proved >= self.resumes {
                self.lease.until = began + LEASE;
            }
        }
        // Even without proof: the others wait for an instance that shows life.
        self.lease.beats += 1;
        self.store.roster.renew(self.lease).await?;
        self.follow_the_others().await?;
        self.uptime.proved.send_replace(proof?);
        Ok(())
    }

    /// The outer error is the announcement's, and the inner one the proof's.
    async fn announce_and_prove(&self) -> Result<Result<Instant>> {
        let echo = self.uptime.echo.subscribe();
        self.store.roster.announce(self.uptime.instance, self.uptime.now()).await?;
        Ok(self.prove(echo).await)
    }

    /// A turn is written, announced, and read by the friend's instance.
    async fn prove(&self, mut echo: watch::Receiver<()>) -> Result<Instant> {
        if !self.store.is_shared() {
            echo.mark_changed();
        }
        let (probed, heard) =
            join(timeout(LAPSE, self.store.probe()), timeout(LAPSE, echo.changed())).await;
        probed.ok().context("rooms cannot be written and read")??;
        heard.ok().context("no NOTIFY arrives. A pooler, if any, must be in session mode")??;
        Ok(Instant::now())
    }

    async fn read_the_time(&self) -> Result<Vec<(i64, Millis)>> {
        let readings = self.store.roster.readings().await?;
        readings.iter().for_each(|&(_, reading)| self.uptime.catch_up(reading));
        Ok(readings)
    }

    async fn follow_the_others(&mut self) -> Result<()> {
        let readings = self.read_the_time().await?;
        let leases = self.store.roster.leases().await?;
        let limit = leases.iter().map(|lease| lease.until).fold(self.lease.until, Millis::min);
        self.uptime.clock.send_modify(|clock| clock.run_until(limit, Instant::now()));

        self.peers.observe(leases);
        let alive = self.peers.alive(&readings).chain([self.uptime.instance]).collect();
        if *self.uptime.alive.borrow() != alive {
            self.uptime.alive.send_replace(alive);
        }
        for lease in self.peers.given_up() {
            tracing::info!(instance = lease.instance, "no longer waiting for an instance");
            self.store.roster.strike_off(lease).await?;
        }
        Ok(())
    }
}
