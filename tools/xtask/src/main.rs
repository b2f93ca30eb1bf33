//! `cargo xtask`: every job that takes more than one Cargo command. One job a file.

mod android;
mod arm;
mod bench;
mod checkout;
mod cross;
mod desktop;
mod dist;
mod faults;
mod fuzz;
mod gradle;
mod ios;
mod ios_test;
mod library;
mod licences;
mod machine;
mod online;
mod play;
mod shots;
mod soak;
mod sounds;
mod superuser;
mod swift;
mod test;
mod version;
mod web;
mod workflow;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

use checkout::root;

/// Builds, tests and packages Millstone. Each job installs the tools that it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Job {
    /// Play in a desktop window, or in the terminal when there is no display
    Play(play::Play),
    /// Run the linters and the tests
    Test(test::Test),
    /// Render every screen with Android's renderer and in Chromium to target/shots/, and the store's pictures
    Shots(shots::Shots),
    /// Build an APK to install on an Android phone, as target/dist/millstone.apk
    Android(android::Android),
    /// Build the app for iPhone and iPad
    Ios(ios::Ios),
    /// Build the site that plays in a browser, as target/web/
    Web(web::Web),
    /// Time the core through its Kotlin bindings, or measure the site
    Bench(bench::Bench),
    /// Kill a playing process a thousand times, then send a million random actions
    Soak(soak::Soak),
    /// Play online for 15 minutes through kills, stalls, full disks and cut connections
    Faults(faults::Faults),
    /// Fuzz each parser for a while
    Fuzz(fuzz::Fuzz),
    /// Package the desktop app as one JAR in target/dist/
    Dist,
    /// Synthesise assets/sounds/
    Sounds,
    /// List the licences of what the apps contain, in core/app/licences/
    Licences,
}

fn main() -> ExitCode {
    if let Err(error) = run(Job::parse()) {
        eprintln!("xtask: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(job: Job) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match job {
        Job::Play(play) => play.run(&sh),
        Job::Test(test) => test.run(&sh),
        Job::Shots(shots) => shots.run(&sh),
        Job::Android(android) => android.run(&sh),
        Job::Ios(ios) => ios.run(&sh),
        Job::Web(web) => web.run(&sh),
        Job::Bench(bench) => bench.run(&sh),
        Job::Soak(soak) => soak.run(&sh),
        Job::Faults(faults) => faults.run(&sh),
        Job::Fuzz(fuzz) => fuzz.run(&sh),
        Job::Dist => dist::run(&sh),
        Job::Sounds => sounds::run(&sh),
        Job::Licences => licences::write(&sh),
    }
}
