use millstone_room::Refusal;
use prometheus::{
    Histogram, IntCounter, IntCounterVec, IntGauge, Registry, Result, TextEncoder,
    exponential_buckets, register_histogram_with_registry as histogram,
    register_int_counter_vec_with_registry as counters,
    register_int_counter_with_registry as counter, register_int_gauge_with_registry as gauge,
};

/// What `/metrics` reports about this instance.
#[derive(Clone)]
pub struct Metrics {
    registry: Registry,
    pub connections: IntGauge,
    pub http_connections: IntGauge,
    pub crowded_out: IntCounter,
    pub clocks_running: IntGauge,
    pub rooms_created: IntCounter,
    pub turns: IntCounter,
    refusals: IntCounterVec,
    pub commit_seconds: Histogram,
    pub commit_rooms: Histogram,
}

impl Metrics {
    pub fn new() -> Result<Metrics> {
        let registry = Registry::new_custom(Some("millstone".into()), None)?;
        let (seconds, sizes) =
            (exponential_buckets(0.0005, 2., 13)?, exponential_buckets(1., 2., 11)?);
        Ok(Metrics {
            connections: gauge!("connections", "Open WebSockets", registry)?,
            http_connections: gauge!("http_connections", "Other open connections", registry)?,
            crowded_out: counter!("crowded_out_total", "Those closed to make room", registry)?,
            clocks_running: gauge!("clocks_running", "0 while the games' clocks stand", registry)?,
            rooms_created: counter!("rooms_created_total", "Rooms created", registry)?,
            turns: counter!("turns_total", "Turns stored", registry)?,
            refusals: counters!("refusals_total", "Refusals and byes", &["reason"], registry)?,
            commit_seconds: histogram!("commit_seconds", "Time for one commit", seconds, registry)?,
            commit_rooms: histogram!("commit_rooms", "Rooms in one commit", sizes, registry)?,
            registry,
        })
    }

    /// Counts a refusal under the name that it has in the protocol.
    pub fn count(&self, refusal: Refusal) {
        if let Some(reason) = serde_json::json!(refusal).as_str() {
            self.refusals.with_label_values(&[reason]).inc();
        }
    }

    pub fn render(&self) -> Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}

/// One in a gauge, until it is dropped.
pub struct Counted(IntGauge);

impl Counted {
    pub fn by(gauge: &IntGauge) -> Counted {
        gauge.inc();
        Counted(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
