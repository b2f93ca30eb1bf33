//! Sends the core's log to the platform's own.

#[cfg(target_os = "android")]
pub fn start() {
    let config = android_logger::Config::default().with_max_level(log::LevelFilter::Info);
    android_logger::init_once(config.with_tag("millstone"));
}

#[cfg(target_vendor = "apple")]
pub fn start() {
    // This fails only when an earlier core has already set the logger.
    let _ = oslog::OsLogger::new("app.millstone").level_filter(log::LevelFilter::Info).init();
}

#[cfg(not(any(target_os = "android", target_vendor = "apple")))]
pub fn start() {}
