//! The data that makes the engine stronger, and that it can do without.

use millstone_rules::{MorrisBoard, MorrisRules, Position, Rules};
use once_cell::sync::OnceCell;

use crate::{
    endgame::{Theory, gauge::Gauge, is_solved, large::LargeTables, memo::Memo},
    evaluation::LargeNetwork,
};

static DARA: OnceCell<LargeNetwork> = OnceCell::new();
static MORRIS: OnceCell<LargeNetwork> = OnceCell::new();
static TABLES: OnceCell<LargeTables> = OnceCell::new();
static GAUGE: OnceCell<Gauge> = OnceCell::new();

/// A file of data for searches at full strength. It is built in, except in a browser, where it is
/// fetched when it is wanted and then [installed](Supplement::install).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Supplement {
    /// Dara's large network.
    DaraNetwork,
    /// That of standard Morris.
    MorrisNetwork,
    /// Who wins each sliding position of standard Morris with up to seven kukris a side.
    MorrisTables,
    /// A network that guesses how long those wins take.
    MorrisGauge,
}

impl Supplement {
    /// Every one.
    pub const ALL: &[Supplement] = &[
        Supplement::DaraNetwork,
        Supplement::MorrisNetwork,
        Supplement::MorrisTables,
        Supplement::MorrisGauge,
    ];

    /// The name of its file in this crate's `supplements` folder.
    pub const fn file_name(self) -> &'static str {
        match self {
            Supplement::DaraNetwork => "dara-network.bin",
            Supplement::MorrisNetwork => "morris-network.bin",
            Supplement::MorrisTables => "morris-tables.bin",
            Supplement::MorrisGauge => "morris-gauge.bin",
        }
    }

    /// Those that serve a game under `rules`.
    pub fn serving(rules: Rules) -> impl Iterator<Item = Supplement> {
        let network = match rules {
            Rules::Dara => Some(Supplement::DaraNetwork),
            Rules::Morris(MorrisRules { board: MorrisBoard::Standard, flying: true, .. }) => {
                Some(Supplement::MorrisNetwork)
            }
            Rules::Morris(_) | Rules::Named(_) => None,
        };
        let endings = [Supplement::MorrisTables, Supplement::MorrisGauge];
        network.into_iter().chain(endings.into_iter().filter(move |_| is_solved(rules)))
    }

    /// Gives its file to every engine of this program, and says whether `bytes` were that file.
    pub fn install(self, mut bytes: &'static [u8]) -> bool {
        fn keep<T>(cell: &OnceCell<T>, read: Option<T>, rest: &[u8]) -> bool {
            read.filter(|_| rest.is_empty()).map(|data| cell.set(data)).is_some()
        }
        let rest = &mut bytes;
        match self {
            Supplement::DaraNetwork => keep(&DARA, LargeNetwork::read(Rules::Dara, rest), rest),
            Supplement::MorrisNetwork => {
                keep(&MORRIS, LargeNetwork::read(Rules::MORRIS, rest), rest)
            }
            Supplement::MorrisTables => keep(&TABLES, LargeTables::read(rest), rest),
            Supplement::MorrisGauge => keep(&GAUGE, Gauge::read(rest), rest),
        }
    }

    fn get<T>(self, cell: &'static OnceCell<T>, rules: Rules) -> Option<&'static T> {
        Supplement::serving(rules).find(|&it| it == self)?;
        #[cfg(not(target_family = "wasm"))]
        if cell.get().is_none() {
            self.install(self.built_in());
        }
        cell.get()
    }

    #[cfg(not(target_family = "wasm"))]
    fn built_in(self) -> &'static [u8] {
        /// A row of weights then fills whole lines of the processor's cache.
        #[repr(align(64))]
        struct Aligned<Bytes: ?Sized>(Bytes);

        static FILES: [&Aligned<[u8]>; 4] = [
            &Aligned(*include_bytes!("../supplements/dara-network.bin")),
            &Aligned(*include_bytes!("../supplements/morris-network.bin")),
            &Aligned(*include_bytes!("../supplements/morris-tables.bin")),
            &Aligned(*include_bytes!("../supplements/morris-gauge.bin")),
        ];
        &FILES[self as usize].0
    }
}

/// Looks `position` up in the [large tables](Supplement::MorrisTables), which reach to seven
/// kukris a side and hold no distances.
///
/// ```
/// use millstone_engine::{Theory, theory};
/// use millstone_rules::{Position, Rules};
///
/// let position = Position::read(Rules::MORRIS, "BW./.W./.WB/.B.BW./.WB/.W./BW. w 0 0 0")?;
/// assert_eq!(theory(&position), Some(Theory::Win));
/// # Ok::<(), millstone_rules::PositionError>(())
/// ```
pub fn theory(position: &Position) -> Option<Theory> {
    tables(position.rules())?.theory(position, &mut Memo::<256>::default())
}

pub(crate) fn network(rules: Rules) -> Option<&'static LargeNetwork> {
    Supplement::DaraNetwork
        .get(&DARA, rules)
        .or_else(|| Supplement::MorrisNetwork.get(&MORRIS, rules))
}

pub(crate) fn tables(rules: Rules) -> Option<&'static LargeTables> {
    Supplement::MorrisTables.get(&TABLES, rules)
}

pub(crate) fn gauge(rules: Rules) -> Option<&'static Gauge> {
    Supplement::MorrisGauge.get(&GAUGE, rules)
}
