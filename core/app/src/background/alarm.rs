use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use super::Wake;

/// Wakes the shell once after a delay. Unset, it uses no CPU.
pub struct Alarm {
    delays: Sender<Option<Duration>>,
    is_set: bool,
}

impl Alarm {
    pub fn new(wake: Wake) -> Alarm {
        let (delays, requests) = mpsc::channel::<Option<Duration>>();
        thread::spawn(move || {
            let mut delay = None;
            loop {
                match requests.recv_timeout(delay.take().unwrap_or(Duration::MAX)) {
                    Ok(next) => delay = next,
                    Err(RecvTimeoutError::Timeout) => wake(),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        });
        Alarm { delays, is_set: false }
    }

    /// Replaces the earlier delay; `None` turns the alarm off.
    pub fn set(&mut self, delay: Option<Duration>) {
        if self.is_set || delay.is_some() {
            self.is_set = self.delays.send(delay).is_ok() && delay.is_some();
        }
    }
}
