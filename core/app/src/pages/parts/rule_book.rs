//! Any game explained in words, from what its rules allow.

use millstone_rules::{Game, MorrisBoard, Position, Rules, Side, Slide};
use millstone_text::Args;
use millstone_view::{MarkSample, Passage, SampledMark};

use crate::{
    services::text::{Message, Voice, args, say},
    table::board_style,
};

pub fn how_to_play(voice: Voice) -> Vec<Passage> {
    let (basics, tips) = match voice.rules.morris_board() {
        None => (Message::HelpDara, Message::HelpDaraTips),
        Some(_) => (Message::HelpMorris, Message::HelpMorrisTips),
    };
    let passage = |id| voice.passage(id, properties(voice));
    vec![
        passage(basics),
        legend(voice),
        passage(Message::HelpTouch),
        passage(Message::HelpKeys),
        passage(tips),
    ]
}

fn legend(voice: Voice) -> Passage {
    use SampledMark::*;
    // In the order of the message's attributes.
    let marks = [
        Movable, Selected, Latest, Capturing, Target, Banned, Suggested, Spotlit, OwnLine, Threat,
        Queued,
    ];
    let (words, style) = (voice.passage(Message::HelpMarks, args!()), board_style(voice.rules));
    let samples = marks.into_iter().map(|mark| MarkSample { style, mark });
    let is_met =
        |(sample, _): &(MarkSample, _)| sample.mark != Banned || voice.rules.remembers_slides();
    let (samples, paragraphs) = samples.zip(words.paragraphs).filter(is_met).unzip();
    Passage { heading: words.heading, paragraphs, samples }
}

pub fn rules_in_force(voice: Voice) -> Vec<Passage> {
    let rules = voice.rules;
    let passage = |id| voice.passage(id, properties(voice));
    let (play, mut endings) = match rules.morris_board() {
        None => (passage(Message::RulesDara), passage(Message::RulesDaraEndings)),
        Some(_) => (passage(Message::RulesMorris), passage(Message::RulesMorrisEndings)),
    };
    if let Some(limit) = rules.quiet_limit_at_three() {
        endings.paragraphs.push(say!(voice, Message::RulesQuietAtThree, limit = limit));
    }
    if 2 * u32::from(rules.stones()) >= rules.board().points().len() {
        let draws = rules.full_board_draws().to_string();
        endings.paragraphs.push(say!(voice, Message::RulesFullBoard, draws = draws));
    }
    let elsewhere = match rules {
        Rules::Dara => Some(Message::RulesDaraElsewhere),
        Rules::Morris(_) => None,
        Rules::Named(_) => Some(Message::RulesNamedElsewhere),
    };
    [play, endings, passage(Message::RulesBoth)].into_iter().chain(elsewhere.map(passage)).collect()
}

/// How near each draw is, and the bans in force.
pub fn counters(game: &Game, voice: Voice) -> Passage {
    let position = game.position();
    let counts =
        args!(quiet = position.quiet(), limit = position.quiet_limit(), seen = game.occurrences());
    let mut passage = voice.passage(Message::RulesCounters, counts);
    if game.rules().remembers_slides() {
        passage.paragraphs.extend(Side::BOTH.map(|side| ban(position, side, voice)));
    }
    passage
}

fn ban(position: &Position, side: Side, voice: Voice) -> String {
    let to_move = if position.mover() == side { *position } else { position.with_other_mover() };
    let banned = position.last_slide(side).filter(|it| to_move.banned_return(it.to).is_some());
    let Some(Slide { from, to }) = banned else {
        return say!(voice, Message::RulesNoLastSlide, side = voice.side(side));
    };
    let id = if voice.rules.bans_going_back() {
        Message::RulesLastSlide
    } else {
        Message::RulesLastCapture
    };
    say!(voice, id, side = voice.side(side), from = voice.point(from), to = voice.point(to))
}

/// What the messages of `help.ftl` show and select on.
fn properties(voice: Voice) -> Args<'static> {
    let rules = voice.rules;
    let board = match rules.morris_board() {
        None => "grid",
        Some(MorrisBoard::Standard) => "standard",
        Some(MorrisBoard::Diagonal) => "diagonal",
        Some(MorrisBoard::Diagonal28) => "centre",
    };
    let back = match (rules.bans_going_back(), rules.bans_going_back_between_mills()) {
        (true, _) => "banned",
        (false, true) => "mills",
        (false, false) => "allowed",
    };
    args!(
        title = voice.game_name(),
        board = board,
        count = rules.stones(),
        pairs = rules.opens_with_pairs().to_string(),
        mixed = rules.slides_while_placing().to_string(),
        back = back,
        flying = rules.allows_flying().to_string(),
        protects = rules.lines_protect().to_string(),
        limit = rules.quiet_limit()
    )
}
