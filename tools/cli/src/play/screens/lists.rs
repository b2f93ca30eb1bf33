//! The screens that lead to others: home, the studies and the history.

use millstone_view::{
    Action, Field, GameCard, HistoryScreen, HomeScreen, PackView, StudiesScreen, Tile,
};

use super::{form::field, play::mood_style};
use crate::play::{
    board,
    look::{BOLD, GOLD, Lines, Look, PLAIN, QUIET, padded, spaced},
    offers::{Offer, Offers},
};

pub fn home(home: &HomeScreen, look: Look, offers: &mut Offers) -> Lines {
    let column = Look { width: (look.width / 2).saturating_sub(2).max(32), ..look };
    let tallest = home.games.iter().map(|card| board::draw(&card.board, look).len()).max();
    let cards = home.games.iter().map(|card| game(card, tallest.unwrap_or(0), column, offers));
    let games = cards.reduce(|left, right| look.beside(left, |_| right)).unwrap_or_default();
    // A terminal has room for all the places at once, so every name can be typed from here.
    let places = home.places.iter().flat_map(|place| {
        let entries = place.fields.iter().take(1).flat_map(|it| match it {
            Field::Tiles { tiles } => tiles.as_slice(),
            _ => &[],
        });
        let name = padded(look.paint(GOLD, &place.tab.label), 9);
        look.beside(vec![name], |look| offers.buttons(look, entries.map(|tile| &tile.command)))
    });
    let places = places.collect();
    let starts = home.games.iter().flat_map(|card| &card.lead);
    let starts = starts.filter(|it| matches!(it.command.action, Action::StartMatch { .. }));
    let ways_in = Vec::from_iter(home.unfinished.iter().chain(starts).cloned());
    // These are numbered last, since they come and go.
    spaced([tiles(&ways_in, look, offers), games, places])
}

fn game(card: &GameCard, picture_height: usize, look: Look, offers: &mut Offers) -> Lines {
    let mut lines = board::draw(&card.board, look);
    lines.splice(..0, vec![String::new(); (picture_height - lines.len()) / 2]);
    lines.resize(picture_height + 1, String::new());
    lines.push(padded(look.paint(BOLD, &card.title), look.width));
    lines.extend(look.paragraph(PLAIN, &card.subtitle));
    lines.extend(offers.buttons(look, &card.commands));
    lines.extend(look.paragraph(QUIET, &card.blurb));
    lines
}

pub fn studies(studies: &StudiesScreen, look: Look, offers: &mut Offers) -> Lines {
    let daily = offers.tile(look, &studies.daily);
    let packs: Vec<_> = studies.packs.iter().map(|it| pack(it, look, offers)).collect();
    // The library is numbered last, so that the packs keep their numbers.
    let library = studies.fields.iter().flat_map(|it| field(it, look, offers)).collect();
    spaced([library, daily].into_iter().chain(packs))
}

fn pack(pack: &PackView, look: Look, offers: &mut Offers) -> Lines {
    let next = tiles(pack.next.as_slice(), look, offers);
    let open = pack.studies.iter().filter(|study| !study.locked).map(|study| {
        let number = offers.number(look, &study.label, Some(Offer::Press(study.action.clone())));
        let name = look.paint(PLAIN, &format!("{:>2}", study.number));
        format!("{} {name} {}", padded(number, 5), look.stars(study.stars))
    });
    [
        look.paragraph(BOLD, &pack.title),
        look.paragraph(QUIET, &pack.blurb),
        look.progress(pack.progress.fraction, &pack.progress.text),
        next,
        look.flow(open),
        offers.buttons(look, &pack.paging),
    ]
    .concat()
}

pub fn history(history: &HistoryScreen, look: Look, offers: &mut Offers) -> Lines {
    let rows = history.rows.iter().flat_map(|row| {
        let number = offers.press(look, &row.title, &row.action);
        let title = format!("{number} {}", look.paint(mood_style(row.mood), &row.title));
        let buttons = [&row.delete].into_iter().chain(&row.resume);
        let buttons = buttons.map(|command| offers.button(look, command));
        [look.flow([title].into_iter().chain(buttons)), look.note(QUIET, &row.detail)].concat()
    });
    let rows = rows.collect();
    let paging = offers.buttons(look, &history.paging);
    let filters = history.filters.iter().flat_map(|it| field(it, look, offers)).collect();
    spaced([look.paragraphs(PLAIN, &history.empty), filters, rows, paging])
}

fn tiles(tiles: &[Tile], look: Look, offers: &mut Offers) -> Lines {
    tiles.iter().flat_map(|tile| offers.tile(look, tile)).collect()
}

#[cfg(test)]
mod tests {
    use millstone_view::{Command, Emphasis, Glyph, Progress};

    use super::*;

    #[test]
    fn a_long_pack_offers_its_next_page() {
        let action = Action::ShowStudiesFrom { pack: 1, skip: 40 };
        let later = Command {
            label: "Later".to_owned(),
            glyph: Glyph::Next,
            emphasis: Emphasis::Normal,
            enabled: true,
            action: action.clone(),
        };
        let long = PackView {
            title: String::new(),
            blurb: String::new(),
            progress: Progress { fraction: 0.0, text: String::new() },
            next: None,
            studies: Vec::new(),
            paging: vec![later],
        };
        let mut offers = Offers::default();
        let lines = pack(&long, Look { colour: false, width: 80 }, &mut offers);
        assert_eq!(lines.last().unwrap(), "[0] Later");
        assert!(matches!(offers.numbered(0), Ok(Offer::Press(sent)) if sent == action));
    }
}
