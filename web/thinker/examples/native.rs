//! The worker's jobs on this machine's own processor, for the benchmark to compare with.
//! It reads a job from each line, and writes each report on a line.

use std::{error::Error, io};

use millstone_app::{RemoteThinker, host::Stopwatch};

fn main() -> Result<(), Box<dyn Error>> {
    let mut thinker = RemoteThinker::new(Stopwatch::default());
    for job in io::stdin().lines() {
        thinker.run(&job?, |report| println!("{report}"))?;
    }
    Ok(())
}
