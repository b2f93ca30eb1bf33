/// So many fit in the processor's second cache, beside the network.
const MAX_SLOTS: u64 = 1 << 15;

/// What the network made of the positions that it saw last. Each deeper pass meets most again.
#[derive(Debug, Default)]
pub(super) struct Estimates {
    /// A position's digest, with its estimate in place of the low 16 bits.
    slots: Vec<u64>,
}

impl Estimates {
    pub fn for_nodes(nodes: u64) -> Estimates {
        Estimates { slots: vec![0; nodes.min(MAX_SLOTS).next_power_of_two() as usize] }
    }

    /// The estimate that is kept for `digest`, or else what `evaluate` says.
    #[inline]
    pub fn get(&mut self, digest: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let index = digest as usize & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        if *slot >> 16 != digest >> 16 {
            *slot = digest >> 16 << 16 | u64::from(evaluate() as u16);
        }
        (*slot as i16).into()
    }
}
