use std::{
    fs,
    os::unix::fs::chown,
    path::{Path, PathBuf},
};

use millstone_room::Address;

use crate::harness::{Database, Proxy, Server, caddy::Caddy, eventually};

/// The service as it is deployed, with the rooms on a disk that can fill.
pub struct Service {
    caddy: Caddy,
    pub instances: Vec<Server>,
    /// From each instance to PostgreSQL.
    pub networks: Vec<Proxy>,
    pub database: Database,
    pub disk: PathBuf,
}

impl Service {
    pub fn on_sqlite(disk: &Path) -> Service {
        let database = Database::sqlite_under(disk);
        Service::of(vec![Server::on(&database)], Vec::new(), database, disk)
    }

    /// Only `rooms` is on the disk, so the beats go on when it is full.
    pub fn on_postgres(disk: &Path) -> Service {
        let (database, space) = (Database::postgres(), disk.join("tablespace"));
        let networks = Vec::from([(); 2].map(|()| Proxy::to(Some(database.cluster().socket))));
        let start = |to: &Proxy| Server::at(&Database::url_at(to.socket), &["--no-rate-limit"]);
        let instances = networks.iter().map(start).collect();
        fs::create_dir(&space).unwrap();
        chown(&space, Some(database.cluster().owner()), None).unwrap();
        database.run(&format!("CREATE TABLESPACE small LOCATION '{}'", space.display()));
        database.run("ALTER TABLE rooms SET TABLESPACE small");
        Service::of(instances, networks, database, disk)
    }

    fn of(
        instances: Vec<Server>,
        networks: Vec<Proxy>,
        database: Database,
        disk: &Path,
    ) -> Service {
        let caddy = Caddy::before(&Vec::from_iter(&instances));
        millstone_link::trust_roots(&caddy.root()).unwrap();
        Service { caddy, instances, networks, database, disk: disk.into() }
    }

    pub fn name(&self) -> &'static str {
        if self.database.is_sqlite() { "SQLite" } else { "PostgreSQL" }
    }

    pub fn address(&self) -> Address {
        self.caddy.address()
    }

    pub fn await_health(&self) {
        let is_well = |it: &Server| it.is_healthy() && it.metric("millstone_clocks_running") == 1;
        eventually("the clocks run again", || self.instances.iter().all(is_well));
    }
}
