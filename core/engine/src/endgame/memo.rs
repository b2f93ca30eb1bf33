use millstone_rules::Position;

/// Which of the positions that were lately looked up in the large tables are lost. It takes no
/// memory until it is first used.
#[derive(Debug, Default)]
pub struct Memo<const SLOTS: usize> {
    /// A position's digest, with the answer in place of its lowest bit.
    slots: Vec<u64>,
    /// How many answers had to be worked out.
    pub misses: u64,
}

impl<const SLOTS: usize> Memo<SLOTS> {
    /// What it knows of `position`, or else what `work_out` says.
    pub fn is_lost(
        &mut self,
        position: &Position,
        work_out: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        if self.slots.is_empty() {
            self.slots = vec![0; SLOTS];
        }
        let digest = position.digest();
        let slot = (digest >> 32) as usize % SLOTS;
        if self.slots[slot] | 1 != digest | 1 {
            self.misses += 1;
            self.slots[slot] = digest & !1 | u64::from(work_out(self));
        }
        self.slots[slot] & 1 == 1
    }
}
