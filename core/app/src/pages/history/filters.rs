//! The choices that narrow the history.

use millstone_view::{Action, Company, Field, Pick};

use crate::services::{
    saves::Filter,
    stored::{GAMES, standard_rules},
    text::{Message, Text, say},
};

pub fn fields(chosen: Filter, finds_nothing: bool, text: &Text) -> Vec<Field> {
    let pick = |label, filter @ Filter { game, company }| Pick {
        label,
        selected: filter == chosen,
        action: Action::FilterHistory { game, company },
    };
    let games = GAMES.map(|game| (text.voice(standard_rules(game)).game_name(), Some(game)));
    let games = [(say!(text, Message::FilterAnyGame), None)].into_iter().chain(games);
    let companies = [
        (Message::FilterAnyone, None),
        (Message::OpponentComputer, Some(Company::Computer)),
        (Message::OpponentFriend, Some(Company::Friend)),
        (Message::FilterOnline, Some(Company::Online)),
    ];
    let companies =
        companies.map(|(id, company)| pick(say!(text, id), Filter { company, ..chosen }));
    vec![
        Field::OneOf {
            label: say!(text, Message::SetupGame),
            picks: games.map(|(label, game)| pick(label, Filter { game, ..chosen })).collect(),
            note: None,
        },
        Field::OneOf {
            label: say!(text, Message::SetupOpponent),
            picks: companies.into(),
            note: finds_nothing.then(|| say!(text, Message::FilterFindsNothing)),
        },
    ]
}
