//! A frame as a page of text, with a number for everything that can be pressed.

mod editor;
mod form;
mod lists;
mod play;
mod review;
mod turn_list;

use millstone_view::{DialogView, Frame, Screen};

use super::{
    board,
    look::{BOLD, GOLD, Lines, Look, PLAIN, QUIET, TITLE, WARNING, padded, spaced},
    offers::Offers,
};

pub fn draw(frame: &Frame, look: Look, offers: &mut Offers) -> Lines {
    // Back comes first, to be number 0 on every page.
    let back = offers.button(look, &frame.back);
    let (title, subtitle, body) = match (&frame.dialog, frame.screens.last()) {
        (Some(dialog), _) => (&dialog.title, "", draw_dialog(dialog, look, offers)),
        (None, Some(screen)) => draw_screen(screen, look, offers),
        (None, None) => return Lines::new(),
    };
    let title = look.paint(TITLE, title);
    let title = if frame.back.enabled { format!("{back}   {title}") } else { title };
    let rule = look.paint(QUIET, &"─".repeat(look.width));
    let notice = frame.notice.iter().flat_map(|notice| {
        let style = if notice.open.is_some() { GOLD } else { WARNING };
        let buttons = offers.buttons(look, notice.open.iter().chain([&notice.dismiss]));
        [look.paragraph(style, &notice.text), buttons].concat()
    });
    spaced([[look.annotated(title, subtitle), vec![rule], body].concat(), notice.collect()])
}

fn draw_screen<'a>(
    screen: &'a Screen,
    look: Look,
    offers: &mut Offers,
) -> (&'a String, &'a str, Lines) {
    match screen {
        Screen::Home { home } => (&home.title, &home.tagline, lists::home(home, look, offers)),
        Screen::Form { form } => (&form.title, "", form::draw(form, look, offers)),
        Screen::Play { play } => (&play.title, &play.subtitle, play::draw(play, look, offers)),
        Screen::Studies { studies } => (&studies.title, "", lists::studies(studies, look, offers)),
        Screen::History { history } => (&history.title, "", lists::history(history, look, offers)),
        Screen::Review { review } => {
            (&review.title, &review.subtitle, review::draw(review, look, offers))
        }
        Screen::Editor { editor } => {
            (&editor.title, &editor.subtitle, editor::draw(editor, look, offers))
        }
    }
}

fn draw_dialog(dialog: &DialogView, look: Look, offers: &mut Offers) -> Lines {
    let passages = dialog.passages.iter().map(|passage| {
        let keyed = passage.samples.iter().zip(&passage.paragraphs).flat_map(|(sample, text)| {
            let mark = padded(look.paint(GOLD, board::sample(sample.mark)), 7);
            look.beside(vec![mark], |look| look.paragraph(PLAIN, text))
        });
        let plain = passage.paragraphs.iter().skip(passage.samples.len());
        let text = spaced(plain.map(|text| look.paragraph(PLAIN, text)).chain([keyed.collect()]));
        [look.paragraphs(BOLD, &passage.heading), text].concat()
    });
    spaced(passages.chain([offers.buttons(look, &dialog.commands)]))
}
