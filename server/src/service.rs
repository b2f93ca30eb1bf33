use std::sync::Arc;

use anyhow::Result;
use tokio::sync::watch;

use crate::{
    limits::Limits, metrics::Metrics, options::Options, rooms::Rooms, store::Store, uptime::Uptime,
};

/// What every connection shares.
pub struct Service {
    pub options: Options,
    pub limits: Limits,
    pub metrics: Metrics,
    pub store: Arc<Store>,
    pub uptime: Arc<Uptime>,
    pub rooms: Rooms,
    /// Each connection holds a receiver, so this also tells when the last has gone.
    pub stopping: watch::Sender<bool>,
}

impl Service {
    pub async fn open(options: Options, open_files: u64) -> Result<Service> {
        let metrics = Metrics::new()?;
        let store = Arc::new(Store::open(&options.database, metrics.clone()).await?);
        let uptime = Arc::new(Uptime::new());
        Ok(Service {
            limits: Limits::new(!options.no_rate_limit, open_files),
            rooms: Rooms::new(store.clone(), uptime.clone()),
            stopping: watch::Sender::new(false),
            options,
            metrics,
            store,
            uptime,
        })
    }
}
