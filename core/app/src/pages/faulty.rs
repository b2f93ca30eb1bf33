use millstone_view::{Action, Screen};

use crate::{
    pages::{
        page::Page,
        route::{Bookmark, Next, Route},
    },
    services::context::Context,
};

/// A page with a bug that repeats, for the shells' tests. Only a debug build has it.
pub struct FaultyPage;

impl Page for FaultyPage {
    fn act(&mut self, _action: Action, _cx: &mut Context) -> Next {
        Next::Back
    }

    fn advance(&mut self, _in_sight: bool, _cx: &mut Context) {
        panic!("the faulty page advanced");
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Faulty.bookmark()
    }

    fn view(&self, _cx: &Context) -> Screen {
        panic!("the faulty page was drawn");
    }
}
