//! An entry of the history in words.

use millstone_rules::Side;
use millstone_view::{Action, Glyph, HistoryRow, Mood};

use crate::{
    pages::parts::match_words::MatchWords,
    services::{
        controls::CommandExt,
        stored::{Entry, Finish, Kind, Manuscript},
        text::{Message, Text, join_facts, say},
    },
    table::{board_style, miniature},
};

pub fn row(id: i64, entry: &Entry, text: &Text) -> HistoryRow {
    let (rules, (title, mood)) = match entry {
        Entry::Match(state) => (
            state.setup.rules,
            match state.outcome() {
                Some(outcome) => state.headline(outcome, text),
                None => (say!(text, Message::VerdictUnfinished), Mood::Even),
            },
        ),
        // Neither side is known to be the player's.
        Entry::Manuscript(manuscript) => (manuscript.rules, (title(manuscript, text), Mood::Even)),
    };
    HistoryRow {
        id,
        style: board_style(rules),
        board: entry.end().as_ref().map(miniature),
        mood,
        title,
        detail: summary(entry, text),
        action: Action::ReviewFinished { id },
        delete: text
            .command(Message::Delete, Glyph::Delete, Action::DeleteFinished { id })
            .destructive(),
        resume: entry
            .as_match()
            .filter(|state| state.can_be_continued())
            .map(|_| text.command(Message::Resume, Glyph::Play, Action::ResumeFinished { id })),
    }
}

/// The game, who played it, its length and its date.
pub fn summary(entry: &Entry, text: &Text) -> String {
    let (rules, mut facts, turns, date) = match entry {
        Entry::Match(state) => {
            (state.setup.rules, state.facts(text), state.game().turns().len(), state.date)
        }
        Entry::Manuscript(it) => (it.rules, describe(it, text), it.turns, it.date),
    };
    facts.insert(0, text.voice(rules).game_name());
    facts.extend([text.length(turns), text.date(date)]);
    join_facts(&Vec::from_iter(facts.iter().map(String::as_str)))
}

fn title(manuscript: &Manuscript, text: &Text) -> String {
    match manuscript.kind {
        Kind::Record(_) => say!(text, Message::HistoryRecord),
        Kind::Analysis => say!(text, Message::HistoryAnalysis),
    }
}

/// Its players and its result, as far as it has them.
fn describe(Manuscript { rules, names, kind, .. }: &Manuscript, text: &Text) -> Vec<String> {
    let voice = text.voice(*rules);
    let name = |side| names[side].clone().unwrap_or_else(|| voice.side(side));
    let players = (names.white.is_some() || names.black.is_some()).then(|| {
        say!(text, Message::HistoryPlayers, white = name(Side::White), black = name(Side::Black))
    });
    let result = match *kind {
        Kind::Record(Finish::Won(winner)) => Some(voice.verdict(Some(winner))),
        Kind::Record(Finish::Drawn) => Some(voice.verdict(None)),
        Kind::Record(Finish::Open) | Kind::Analysis => None,
    };
    players.into_iter().chain(result).collect()
}
