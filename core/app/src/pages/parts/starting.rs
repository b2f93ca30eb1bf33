use millstone_view::GameKind;

use crate::{
    pages::route::Route,
    services::{context::Context, stored::Match},
};

/// To a new match with the remembered set-up of `game`.
pub fn start_match(game: GameKind, cx: &mut Context) -> Route {
    cx.saves.preferences.introduced[game] = true;
    let setup = cx.saves.preferences.setups[game];
    Route::NewMatch(Match::new(setup, cx.draw_seed(), cx.today).into())
}
