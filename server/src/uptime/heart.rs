//! One instance's beat, which goes everywhere that a turn must go.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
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
        heart.prove(heart.announce().await?).await?;
        heart.beat().await?;
        Ok(heart)
    }

    pub async fn beat(&mut self) -> Result<()> {
        let began = self.uptime.now();
        let proof = self.prove(self.announce().await?).await;
        if let Ok(proved) = proof {
            // Writes that fail now and then, as on a disk that is nearly full, are one long fault.
            let last_proved = *self.uptime.proved.borrow();
            if !self.uptime.is_well() || self.store.has_failed_since(last_proved) {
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

    /// Returns what will tell of the announcement's echo.
    async fn announce(&self) -> Result<watch::Receiver<()>> {
        let echo = self.uptime.echo.subscribe();
        self.store.roster.announce(self.uptime.instance, self.uptime.now()).await?;
        Ok(echo)
    }

    /// A turn is written, announced, and read by the friend's instance.
    async fn prove(&self, mut echo: watch::Receiver<()>) -> Result<Instant> {
        if !self.store.is_shared() {
            echo.mark_changed();
        }
        let (probed, heard) =
            join(timeout(LAPSE, self.store.probe()), timeout(LAPSE, echo.changed())).await;
        probed.map_err(|_| self.store.blame("rooms cannot be written and read"))??;
        let no_news = "no NOTIFY arrives. A pooler, if any, must be in session mode";
        heard.map_err(|_| self.store.blame(no_news))??;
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
