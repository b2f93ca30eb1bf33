use super::estimates::Estimates;
use crate::endgame::memo::Memo;

/// The most entries that a cache holds: 16 MiB.
const MAX_ENTRIES: u64 = 1 << 20;
const MIN_ENTRIES: u64 = 1 << 8;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

/// What a search found out about one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The code of the best turn, or 0.
    pub turn: u16,
}

/// The transposition table. It takes no memory until it is first used.
#[derive(Debug, Default)]
pub(crate) struct SearchCache {
    /// A key and a packed entry each. Plain zeroes come from the system untouched, page by page.
    slots: Vec<[u64; 2]>,
    /// Counts the searches, so that entries of earlier ones give way first.
    age: u16,
    pub(super) estimates: Estimates,
    /// A mebibyte.
    pub memo: Memo<{ 1 << 17 }>,
}

impl SearchCache {
    /// Readies the cache for a search of up to `nodes` nodes, growing it if need be.
    pub fn prepare(&mut self, nodes: u64) {
        if self.slots.len() < entries_for(nodes) || self.age == u16::MAX {
            *self = SearchCache::default();
            self.slots = vec![[0; 2]; entries_for(nodes)];
            self.estimates = Estimates::for_nodes(nodes);
        }
        self.age += 1;
    }

    /// Starts afresh if the cache is too small for `nodes`, and else lets the present search go on.
    pub fn grow(&mut self, nodes: u64) {
        if self.slots.len() < entries_for(nodes) {
            self.prepare(nodes);
        }
    }

    /// The entry for `key`, and whether the present search made it.
    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<(Entry, bool)> {
        let [_, word] =
            self.places(key).map(|i| self.slots[i]).into_iter().find(|s| s[0] == key)?;
        let entry = Entry {
            value: (word as i16).into(),
            turn: (word >> 16) as u16,
            depth: ((word >> 32) as u8).into(),
            bound: match (word >> 40) as u8 {
                0 => Bound::AtMost,
                1 => Bound::AtLeast,
                _ => Bound::Exact,
            },
        };
        Some((entry, self.is_fresh(word)))
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let worth = |index: usize| match self.slots[index] {
            [held, _] if held == key => 0,
            [_, word] => 1 + u32::from((word >> 32) as u8) + 4 * u32::from(self.is_fresh(word)),
        };
        let [first, second] = self.places(key);
        let index = if worth(first) <= worth(second) { first } else { second };
        let word = u64::from(entry.value as u16)
            | u64::from(entry.turn) << 16
            | u64::from(entry.depth as u8) << 32
            | (entry.bound as u64) << 40
            | u64::from(self.age) << 48;
        self.slots[index] = [key, word];
    }

    #[inline]
    fn places(&self, key: u64) -> [usize; 2] {
        let index = key as usize & (self.slots.len() - 1);
        [index, index ^ 1]
    }

    #[inline]
    fn is_fresh(&self, word: u64) -> bool {
        (word >> 48) as u16 == self.age
    }
}

fn entries_for(nodes: u64) -> usize {
    nodes.clamp(MIN_ENTRIES, MAX_ENTRIES).next_power_of_two() as usize
}
