//! What the instances write about themselves.

use anyhow::Result;
use millstone_room::Millis;
use sqlx::query_as;

use super::{
    database::{Connection, on_either},
    line::Line,
};

/// An instance's word that its players' turns can be stored `until` that uptime.
#[derive(Clone, Copy)]
pub struct Lease {
    pub instance: i64,
    pub until: Millis,
    /// Rises for as long as the instance reaches the database.
    pub beats: i64,
}

pub struct Roster {
    pub(super) line: Line,
}

impl Roster {
    /// Writes one instance's reading of the uptime.
    pub async fn announce(&self, instance: i64, reading: Millis) -> Result<()> {
        let sql = "INSERT INTO instances VALUES ($1, $2)
                   ON CONFLICT (id) DO UPDATE SET uptime = excluded.uptime";
        self.line.execute(sql, &[instance, reading as i64]).await
    }

    pub async fn renew(&self, Lease { instance, until, beats }: Lease) -> Result<()> {
        let sql = "INSERT INTO leases VALUES ($1, $2, $3) ON CONFLICT (instance)
                   DO UPDATE SET until = excluded.until, beats = excluded.beats";
        self.line.execute(sql, &[instance, until as i64, beats]).await
    }

    /// Each instance's latest reading.
    pub async fn readings(&self) -> Result<Vec<(i64, Millis)>> {
        let sql = "SELECT id, uptime FROM instances";
        let rows = self.line.run(async |to| on_either!(to, |it| query_as(sql).fetch_all(it).await));
        let rows: Vec<(i64, i64)> = rows.await?;
        Ok(rows.into_iter().map(|(instance, uptime)| (instance, uptime as Millis)).collect())
    }

    pub async fn leases(&self) -> Result<Vec<Lease>> {
        let sql = "SELECT instance, until, beats FROM leases";
        let rows = self.line.run(async |to| on_either!(to, |it| query_as(sql).fetch_all(it).await));
        let rows: Vec<(i64, i64, i64)> = rows.await?;
        let lease = |(instance, until, beats)| Lease { instance, until: until as Millis, beats };
        Ok(rows.into_iter().map(lease).collect())
    }

    /// Forgets the holder of `lease`, unless it has beaten since.
    pub async fn strike_off(&self, Lease { instance, beats, .. }: Lease) -> Result<()> {
        self.line.execute("DELETE FROM instances WHERE id = $1", &[instance]).await?;
        let sql = "DELETE FROM leases WHERE instance = $1 AND beats = $2";
        self.line.execute(sql, &[instance, beats]).await
    }

    /// Forgets the readings that are over a minute behind, as the first release leaves them.
    pub async fn tidy(&self) -> Result<()> {
        let sql =
            "DELETE FROM instances WHERE uptime < (SELECT max(uptime) FROM instances) - 60000";
        self.line.execute(sql, &[]).await
    }
}
