use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
};

use millstone_studies::{Pack, Study};
use millstone_view::{
    Action, Choice, Field, GameKind, Glyph, PackView, Screen, StudiesScreen, StudyRow,
};

use crate::{
    pages::{
        page::Page,
        parts::{
            study_tiles::{self, daily_tile, name, opening, progress, task},
            training,
        },
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::{CommandExt, command},
        paging::Paging,
        serving,
        text::{Message, Text, args, join_facts, say},
    },
};

/// How many of a pack's studies are listed at once.
const PAGE_SIZE: usize = 40;

/// The ways into the library, and then the packs, each a page at a time.
pub struct StudiesPage {
    /// Whose half of the library is offered.
    game: GameKind,
    /// The pages that the player has turned to. Any other pack shows that of its next study.
    turned_to: BTreeMap<Pack, usize>,
    /// The rows that have been shown. Wording them would otherwise take most of each frame.
    rows: RefCell<HashMap<RowFacts, StudyRow>>,
}

/// All that a row depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RowFacts {
    pack: Pack,
    number: usize,
    stars: u8,
    locked: bool,
    language: &'static str,
}

impl Page for StudiesPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::OpenStudy { id } => return study_tiles::open(&id, cx),
            Action::ShowStudiesFrom { pack, skip } => {
                let pack = (0..).zip(Pack::ALL).find(|&(index, _)| index == pack);
                let skip = skip.try_into().unwrap_or(0);
                self.turned_to.extend(pack.map(|(_, pack)| (pack, skip)));
            }
            Action::Cancel => return Next::Back,
            Action::Choose { choice: Choice::Game { game } } => self.game = game,
            _ => return training::route(&action, cx).map_or(Next::Stay, Next::Push),
        }
        Next::Stay
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        let turned = (0..).zip(Pack::ALL).filter_map(|(index, pack)| {
            Some(Action::ShowStudiesFrom { pack: index, skip: *self.turned_to.get(&pack)? as i32 })
        });
        Route::Studies
            .then(turned.chain([Action::Choose { choice: Choice::Game { game: self.game } }]))
    }

    fn view(&self, cx: &Context) -> Screen {
        let packs = (0..).zip(Pack::ALL).map(|(index, pack)| self.pack_view(index, pack, cx));
        let (title, daily) = (say!(cx.text, Message::Studies), daily_tile(cx));
        let fields = vec![training::game_field(self.game, &cx.text), self.library_tiles(cx)];
        Screen::Studies { studies: StudiesScreen { title, daily, packs: packs.collect(), fields } }
    }
}

impl StudiesPage {
    pub fn new(cx: &Context) -> StudiesPage {
        let game = cx.saves.training.tries.latest_game();
        StudiesPage { game, turned_to: BTreeMap::new(), rows: RefCell::default() }
    }

    fn library_tiles(&self, cx: &Context) -> Field {
        let (game, text, training) = (self.game, &cx.text, &cx.saves.training);
        let solved = progress(serving::library(game), cx);
        let rating = say!(text, Message::YourRating, rating = training.tries.rating(game));
        let next =
            text.command(Message::StudyNext, Glyph::Play, Action::ServeStudy { game, theme: None });
        let tile = |id, glyph, action, detail| text.command(id, glyph, action).tile(detail);
        let run = say!(text, Message::RunDetail, count = training.runs[game].best);
        let tiles = vec![
            next.primary()
                .enabled(solved.fraction < 1.0)
                .tile(join_facts(&[&rating, &solved.text])),
            tile(
                Message::Themes,
                Glyph::Rules,
                Action::OpenThemes { game },
                say!(text, Message::ThemesDetail),
            ),
            tile(Message::Run, Glyph::Promote, Action::OpenRun { game }, run),
            tile(
                Message::Strategy,
                Glyph::Learn,
                Action::OpenStrategy { game },
                say!(text, Message::StrategyDetail),
            ),
        ];
        Field::Tiles { tiles }
    }

    fn pack_view(&self, index: i32, pack: Pack, cx: &Context) -> PackView {
        let (text, studies) = (&cx.text, pack.studies());
        let id = match pack {
            Pack::Course => Message::PackCourse,
            Pack::Dara | Pack::DaraLibrary => Message::PackDara,
            Pack::Morris | Pack::MorrisLibrary => Message::PackMorris,
        };
        let mut about = text.passage(id, args!());
        let next = cx.saves.progress.tally(pack).first_unsolved;
        let wanted = self.turned_to.get(&pack).copied().or(next).unwrap_or(0);
        let paging = Paging::containing(wanted, PAGE_SIZE, studies.len());
        let turn_to = |skip| Action::ShowStudiesFrom { pack: index, skip };
        PackView {
            title: about.heading.unwrap_or_default(),
            blurb: about.paragraphs.pop().unwrap_or_default(),
            progress: progress(pack, cx),
            next: next.map(|next| {
                let study = &studies[next];
                command(name(study, text), Glyph::Play, opening(study)).tile(task(study, text))
            }),
            studies: paging.items(studies).map(|study| self.row(study, cx)).collect(),
            paging: paging.commands(
                [Message::StudiesEarlier, Message::StudiesLater],
                turn_to,
                text,
            ),
        }
    }

    fn row(&self, study: &Study, cx: &Context) -> StudyRow {
        let (progress, language) = (&cx.saves.progress, cx.text.language());
        let stars = progress.of(study).stars();
        let locked = stars == 0 && !progress.is_unlocked(study);
        let facts =
            RowFacts { pack: study.pack(), number: study.number(), stars, locked, language };
        let word = || word_row(study, facts, &cx.text);
        self.rows.borrow_mut().entry(facts).or_insert_with(word).clone()
    }
}

fn word_row(study: &Study, facts: RowFacts, text: &Text) -> StudyRow {
    let RowFacts { number, stars, locked, language, .. } = facts;
    let id = if locked { Message::StudyRowLocked } else { Message::StudyRow };
    let (title, turns) = (study.title(language), study.budget());
    StudyRow {
        number: number.to_string(),
        stars: stars.into(),
        locked,
        label: say!(text, id, number = number, title = title, turns = turns, stars = stars),
        action: opening(study),
    }
}
