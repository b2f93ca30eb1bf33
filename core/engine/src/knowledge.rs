use millstone_rules::Rules;

use crate::{
    endgame::{gauge::Gauge, large::LargeTables},
    evaluation::{Evaluator, Network},
    supplement,
};

/// What a search may use besides the small network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aids {
    None,
    /// The endgame tables, small and large.
    Tables,
    /// Those, and the large networks.
    All,
}

/// What one search goes by.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub network: Evaluator<'a>,
    pub tables: Option<&'static LargeTables>,
    pub gauge: Option<&'static Gauge>,
}

impl Knowledge<'_> {
    /// With whichever of the supplements among `aids` there are.
    pub fn of(rules: Rules, aids: Aids) -> Knowledge<'static> {
        let large = if aids == Aids::All { supplement::network(rules) } else { None };
        Knowledge {
            network: large
                .map_or_else(|| Evaluator::Small(Network::fitted(rules)), Evaluator::Large),
            tables: if aids == Aids::None { None } else { supplement::tables(rules) },
            gauge: if aids == Aids::All { supplement::gauge(rules) } else { None },
        }
    }
}
