//! `cargo xtask faults`: the room server, through a quarter of an hour of faults.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{machine, superuser};

#[derive(clap::Args)]
pub struct Faults {
    /// Passed on to the run: --seed N, --minutes N
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    options: Vec<String>,
}

impl Faults {
    pub fn run(self, sh: &Shell) -> Result<()> {
        ensure!(cfg!(target_os = "linux"), "the fault run needs Linux, for disks that can fill");
        machine::apt(sh, &["caddy", "postgresql"])?;
        let bench = ["bench", "--locked", "--package=millstone-server", "--bench=faults"];
        cmd!(sh, "cargo {bench...} --no-run").run()?;

        let folders = [sh.create_temp_dir()?, sh.create_temp_dir()?];
        let disks = folders.each_ref().map(|folder| folder.path().display().to_string());
        let mount =
            disks.each_ref().map(|disk| format!("mount -t tmpfs -o size=128m tmpfs {disk}"));
        let unmount = disks.each_ref().map(|disk| format!("umount --lazy {disk}"));
        let as_root = superuser::prefix(sh, &[mount.clone(), unmount.clone()].concat())?;
        let run_as_root = |line: &String| cmd!(sh, "{as_root}").args(line.split(' ')).run();

        let options = self.options;
        let run = cmd!(sh, "cargo {bench...} -- --disks {disks...} {options...}");
        let ran = mount.iter().try_for_each(run_as_root).and_then(|()| run.run());
        Ok(ran.and(unmount.iter().try_for_each(run_as_root))?)
    }
}
