//! Set-ups, settings and text to type.

use millstone_view::{Command, Field, FormScreen, Pick, ResultBar};

use crate::play::{
    board,
    look::{BOLD, GOLD, Lines, Look, PLAIN, QUIET, WARNING, spaced},
    offers::{Offer, Offers, Question},
};

/// How much of a long text its field shows.
const PREVIEW_LINES: usize = 12;

pub fn draw(form: &FormScreen, look: Look, offers: &mut Offers) -> Lines {
    // The buttons are numbered first, since choices make fields come and go.
    let commands = offers.buttons(look, &form.commands);
    let mut fields =
        |look| form.fields.iter().map(|it| field(it, look, offers)).collect::<Vec<_>>();
    let body = match &form.board {
        // A set-up is long, and must fit a terminal of the usual height.
        Some(picture) => look.beside(board::draw(picture, look), |look| fields(look).concat()),
        None => spaced(fields(look)),
    };
    spaced([body, commands])
}

pub fn field(field: &Field, look: Look, offers: &mut Offers) -> Lines {
    let mut ask = |label: &str, question| {
        let number = offers.number(look, label, Some(Offer::Ask(question)));
        format!("{number} {}", look.paint(BOLD, label))
    };
    match field {
        Field::Heading { text } => look.paragraph(GOLD, text),
        Field::Paragraph { text } => look.paragraph(PLAIN, text),
        Field::OneOf { label, picks, note } => {
            let picks =
                look.indented(|look| look.flow(picks.iter().map(|it| pick(it, look, offers))));
            let label =
                look.annotated(look.paint(BOLD, label), note.as_deref().unwrap_or_default());
            [label, picks].concat()
        }
        Field::Switch { label, note, on, action } => {
            let state = if *on { look.paint(GOLD, "■") } else { look.paint(PLAIN, "□") };
            let number = offers.press(look, label, action);
            let switch = format!("{number} {state} {}", look.paint(BOLD, label));
            look.annotated(switch, note.as_deref().unwrap_or_default())
        }
        Field::Minutes { label, reading, .. } => {
            look.flow([ask(label, Question::Minutes), look.paint(GOLD, reading)])
        }
        Field::Seconds { label, reading, .. } => {
            look.flow([ask(label, Question::Seconds), look.paint(GOLD, reading)])
        }
        Field::Typed { entry, label, text, placeholder, multiline, problem, submit } => {
            let question = match multiline {
                true => Question::Lines { entry: *entry },
                false => Question::Line { entry: *entry, submit: submit.clone() },
            };
            let mut shown = match text.as_str() {
                "" => look.note(QUIET, placeholder),
                text => look.note(PLAIN, text),
            };
            if shown.len() > PREVIEW_LINES {
                shown.splice(PREVIEW_LINES - 1.., look.note(QUIET, "…"));
            }
            [vec![ask(label, question)], shown, look.paragraphs(WARNING, problem)].concat()
        }
        Field::Buttons { commands } => offers.buttons(look, commands),
        Field::Tiles { tiles } => tiles.iter().flat_map(|tile| offers.tile(look, tile)).collect(),
        Field::Chart { label, reading, values, note } => {
            let heading = look.flow([look.paint(BOLD, label), look.paint(GOLD, reading)]);
            let curve = vec![look.paint(GOLD, &sparkline(values, look.width))];
            [heading, curve, look.paragraph(QUIET, note)].concat()
        }
        Field::Bars { bars } => bars.iter().flat_map(|bar| result(bar, look)).collect(),
        Field::Count { label, reading, less, more } => {
            let mut step = |sign, it: &Command| {
                let offer = it.enabled.then(|| Offer::Press(it.action.clone()));
                format!("{} {sign}", offers.number(look, &it.label, offer))
            };
            let (less, more) = (step('−', less), step('+', more));
            look.flow([look.paint(BOLD, label), look.paint(GOLD, reading), less, more])
        }
    }
}

/// The latest `values` that fit in `width`, as blocks of eight heights.
fn sparkline(values: &[i32], width: usize) -> String {
    let values = &values[values.len().saturating_sub(width)..];
    let (least, most) = (values.iter().min().unwrap_or(&0), values.iter().max().unwrap_or(&0));
    let block =
        |value: &i32| ('▁'..='█').nth((7 * (value - least) / (most - least).max(1)) as usize);
    values.iter().filter_map(block).collect()
}

fn result(ResultBar { label, reading, good, even, bad }: &ResultBar, look: Look) -> Lines {
    let share = (2 * good + even) as f32 / (2 * (good + even + bad)).max(1) as f32;
    [look.paragraph(BOLD, label), look.progress(share, reading)].concat()
}

fn pick(pick: &Pick, look: Look, offers: &mut Offers) -> String {
    let (style, dot) = if pick.selected { (GOLD, '●') } else { (PLAIN, '○') };
    let number = offers.press(look, &pick.label, &pick.action);
    format!("{number} {}", look.paint(style, &format!("{dot} {}", pick.label)))
}
