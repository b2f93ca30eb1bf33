//! `cargo xtask test workflow`: lints .github/workflows/, its shell scripts included.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::machine;

pub fn lint(sh: &Shell) -> Result<()> {
    let [actionlint, shellcheck] = if machine::has("micromamba") {
        let install = |folder: &_| machine::conda(sh, folder, &["actionlint", "shellcheck"]);
        let conda = machine::cached(sh, "actionlint", install)?;
        ["bin/actionlint", "bin/shellcheck"].map(|program| conda.join(program))
    } else {
        ensure!(
            machine::has("actionlint") && machine::has("shellcheck"),
            "install actionlint and shellcheck, or micromamba, which will fetch them"
        );
        ["actionlint", "shellcheck"].map(Into::into)
    };
    let workflows = sh.read_dir(".github/workflows")?;
    Ok(cmd!(sh, "{actionlint} -shellcheck {shellcheck} {workflows...}").run()?)
}
