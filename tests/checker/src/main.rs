//! `millstone-checker [PACK.json…]`: proves every study of those packs, or of all that are shipped.

use std::{env, path::PathBuf, time::Instant};

use millstone_checker::Pack;

fn main() -> anyhow::Result<()> {
    let named: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    for path in if named.is_empty() { Pack::shipped()? } else { named } {
        let (pack, start) = (Pack::read(&path)?, Instant::now());
        pack.prove()?;
        let name = path.file_name().unwrap_or_default().display();
        println!("{name}: {} studies proved in {:.0?}", pack.studies.len(), start.elapsed());
    }
    Ok(())
}
