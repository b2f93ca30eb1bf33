use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    thread::sleep,
    time::Duration,
};

use rand::{Rng, rngs::StdRng};

use crate::{
    harness::{Proxy, Traffic, eventually},
    service::Service,
};

/// A disk that takes more than this is somebody's real one.
const LARGEST_DISK: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    KilledInstance,
    FrozenInstance,
    LockedRooms,
    FullDisk,
    CutPlayers,
    CrashedDatabase,
    CutDatabaseConnections,
    SilentDatabaseConnections,
    InstanceCutOff,
}

impl Fault {
    pub fn all_for(service: &Service) -> Vec<Fault> {
        use Fault::*;
        let mut all = vec![KilledInstance, FrozenInstance, LockedRooms, FullDisk, CutPlayers];
        if !service.database.is_sqlite() {
            all.extend([CrashedDatabase, CutDatabaseConnections]);
            all.extend([SilentDatabaseConnections, InstanceCutOff]);
        }
        all
    }

    /// Returns once the cause is gone.
    pub fn strike(self, service: &mut Service, length: Duration, chance: &mut StdRng) {
        let victim = chance.random_range(..service.instances.len());
        // A third of the time, a second fault falls in the middle of the first.
        let cuts_players = chance.random_ratio(1, 3);
        let fronts = Vec::from_iter(service.instances.iter().map(|it| it.front.clone()));
        let last = || {
            sleep(length / 2);
            fronts.iter().filter(|_| cuts_players).for_each(Proxy::cut);
            sleep(length / 2);
        };
        match self {
            Fault::KilledInstance => {
                service.instances[victim].kill();
                last();
                service.instances[victim].restart();
            }
            Fault::FrozenInstance => {
                service.instances[victim].signal("STOP");
                last();
                service.instances[victim].signal("CONT");
            }
            Fault::LockedRooms => {
                let _lock = service.database.lock_rooms();
                last();
            }
            Fault::FullDisk => with_a_full_disk(service, last),
            Fault::CutPlayers => fronts.iter().for_each(Proxy::cut),
            Fault::CrashedDatabase => {
                service.database.cluster().crash();
                last();
                service.database.cluster().start();
            }
            Fault::CutDatabaseConnections => service.networks[victim].cut(),
            Fault::SilentDatabaseConnections => {
                let open = service.networks[victim].open();
                let share = chance.random_range(1..=open.len());
                open.iter().take(share).for_each(|connection| connection.silence());
                last();
            }
            Fault::InstanceCutOff => {
                service.networks[victim].allow(Traffic::None);
                last();
                service.networks[victim].allow(Traffic::Both);
            }
        }
        // Long enough for any harm to show.
        sleep(Duration::from_secs(3));
    }
}

fn with_a_full_disk(service: &Service, last: impl FnOnce()) {
    let Service { database, disk, instances, .. } = service;
    let mut ballast = File::create(disk.join("ballast")).unwrap();
    // A database reuses the space that it has, so that goes first.
    let shrink =
        if database.is_sqlite() { "PRAGMA wal_checkpoint(TRUNCATE)" } else { "VACUUM FULL rooms" };
    database.run(shrink);
    let filled = io::copy(&mut io::repeat(1).take(LARGEST_DISK), &mut ballast);
    assert_eq!(filled.map_err(|error| error.kind()), Err(ErrorKind::StorageFull));
    eventually("writes fail", || instances.iter().any(|instance| !instance.is_healthy()));
    last();
    drop(ballast);
    fs::remove_file(disk.join("ballast")).unwrap();
}
