//! Reads the lines into which the build script packs the library. Each is read when it is needed.

use millstone_rules::Side;
use millstone_text::Message;

use crate::{Pack, Theme, pack_file::Entry, wording::Wording};

pub fn id(line: &str) -> &str {
    line.split(' ').next().unwrap_or(line)
}

/// The study that has this `number` in `pack`.
pub fn read(pack: Pack, number: usize, line: &'static str) -> Option<Entry> {
    let [id, budget, rating, themes, key, point, other, turn, first, game] =
        Vec::from_iter(line.split(' ')).try_into().ok()?;
    let (rules, theme) = (pack.rules(), themes.split(',').next()?);
    let values =
        [("budget", budget), ("key", key), ("point", point), ("other", other), ("turn", turn)];
    Some(Entry {
        id: id.to_owned(),
        title: Wording::themed(rules, Theme::find(theme)?, number),
        lesson: Wording::new(Message::find(&format!("idea-{rules}-{theme}"))?, &values),
        rules,
        budget: budget.parse().ok()?,
        planning_states: None,
        rating: rating.parse().ok()?,
        themes: themes.split(',').map(Theme::find).collect::<Option<_>>()?,
        first: Side::from_letter(first)?,
        game,
    })
}
