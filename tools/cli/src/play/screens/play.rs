//! A board to play on, with the two sides and the state of play beside it.

use anstyle::Style;
use millstone_view::{Curtain, Ending, Mood, PlayScreen, SideCard, Status};

use super::turn_list;
use crate::play::{
    board,
    look::{BOLD, COACH, GOLD, Lines, Look, PLAIN, QUIET, TITLE, VICTORY, WARNING, spaced},
    offers::Offers,
    qr,
};

pub fn draw(play: &PlayScreen, look: Look, offers: &mut Offers) -> Lines {
    // What is always there is numbered first, so that its numbers stay put.
    let tools = offers.buttons(look, play.tools.iter().chain(&play.menu));
    let table = look.beside(board::draw(&play.board, look), |look| {
        let state = match (&play.curtain, &play.ending) {
            (Some(shown), _) => {
                [curtain(shown, look), look.paragraphs(WARNING, &play.status.warning)].concat()
            }
            (None, Some(shown)) => ending(shown, look),
            (None, None) => status(&play.status, look),
        };
        let badges = look.flow(play.badges.iter().map(|badge| look.paint(QUIET, &badge.text)));
        spaced([card(&play.far, look), card(&play.near, look), state, badges])
    });
    let invite = play.curtain.as_ref().and_then(|curtain| curtain.qr.as_ref());
    let mut invite = invite.map(|code| qr::draw(&code.text, look)).unwrap_or_default();
    // On a line of its own, unwrapped, so that it can be copied.
    invite.extend(play.curtain.iter().flat_map(|it| &it.link).map(|it| look.paint(BOLD, it)));
    let curtain = play.curtain.iter().flat_map(|curtain| &curtain.commands);
    let ending = play.ending.iter().flat_map(|ending| &ending.commands);
    let prompts = offers.buttons(look, curtain.chain(ending).chain(&play.prompts));
    let list = play.list.iter().flat_map(|list| turn_list::draw(list, look, offers)).collect();
    let coaching =
        look.paragraphs(if play.objection.is_some() { WARNING } else { COACH }, &play.coaching);
    spaced([table, invite, coaching, list, [prompts, tools].concat()])
}

pub fn mood_style(mood: Mood) -> Style {
    match mood {
        Mood::Won => VICTORY,
        Mood::Lost | Mood::Even => BOLD,
    }
}

fn card(card: &SideCard, look: Look) -> Lines {
    let (pointer, style) = if card.to_move { ("▸", BOLD) } else { (" ", PLAIN) };
    let (stone, name) = (board::stone(card.side, look), look.paint(style, &card.name));
    let mut lines =
        look.annotated(format!("{} {stone} {name}", look.paint(GOLD, pointer)), &card.detail);
    let dots = |style, dot: &str, count: i32| match count {
        1.. => look.paint(style, &format!("{count} {} ", dot.repeat(count as usize))),
        _ => String::new(),
    };
    let clock = card.clock.as_ref().map(|clock| {
        let running = if clock.running { BOLD } else { QUIET };
        look.paint(if clock.low { WARNING } else { running }, &clock.reading)
    });
    lines.push(format!(
        "  {}{}{} {}",
        dots(PLAIN, "●", card.on_board),
        dots(PLAIN, "○", card.in_hand),
        dots(QUIET, "×", card.taken),
        clock.unwrap_or_default(),
    ));
    lines
}

fn status(status: &Status, look: Look) -> Lines {
    [
        look.paragraph(QUIET, &status.phase),
        look.paragraph(if status.thinking { PLAIN } else { BOLD }, &status.headline),
        look.paragraphs(PLAIN, &status.latest),
        status.news.iter().flat_map(|news| look.paragraph(GOLD, &news.text)).collect(),
        look.paragraphs(WARNING, &status.warning),
    ]
    .concat()
}

fn curtain(curtain: &Curtain, look: Look) -> Lines {
    let (title, code) =
        (look.paragraph(BOLD, &curtain.title), look.paragraphs(TITLE, &curtain.code));
    [title, code, look.paragraph(PLAIN, &curtain.detail)].concat()
}

fn ending(ending: &Ending, look: Look) -> Lines {
    let title = look.paragraph(mood_style(ending.mood), &ending.title);
    let stars = ending.stars.map(|earned| look.stars(earned)).into_iter().collect();
    [title, stars, look.paragraph(PLAIN, &ending.detail)].concat()
}
