//! Which candidates make a pack, and in what order.

use std::collections::BTreeMap;

use anyhow::Context;
use millstone_studies::{Pack, Theme};

use crate::{find::Find, lesson::Lesson, planning::planning_states, prospect::Candidate};

/// The course: each step's budget, and the idea that it teaches.
const COURSE: [(u32, Theme); 20] = [
    (1, Theme::Line),
    (1, Theme::ThirdStone),
    (1, Theme::OwnBan),
    (1, Theme::OwnFour),
    (2, Theme::OutOfReach),
    (2, Theme::Fork),
    (2, Theme::RightStone),
    (2, Theme::EnemyBan),
    (2, Theme::Relay),
    (2, Theme::Chain),
    (2, Theme::TakeBlocker),
    (2, Theme::TakeGuard),
    (3, Theme::Tempo),
    (3, Theme::Block),
    (3, Theme::Preparation),
    (3, Theme::TakeAttacker),
    (3, Theme::Zugzwang),
    (3, Theme::RightLine),
    (3, Theme::Sacrifice),
    (3, Theme::Patience),
];

/// How many of the best candidates are considered for each step of the course.
const SHORTLIST: usize = 60;

/// How many studies of each budget the deeper packs hold.
const DARA: &[(u32, usize)] = &[(4, 14), (5, 14), (6, 12)];
const MORRIS: &[(u32, usize)] = &[(2, 8), (3, 12), (4, 12), (5, 8)];

const TOO_FEW: &str = "too few studies were found: raise --effort";

/// A find, and the lesson that it is there to teach.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub find: &'a Find,
    pub lesson: &'a Lesson,
}

/// The studies of `pack` in play order, from `candidates` ordered best first.
pub fn choose(pack: Pack, candidates: &[Candidate]) -> anyhow::Result<Vec<Choice<'_>>> {
    match pack {
        Pack::Course => course(candidates),
        Pack::Dara => varied(pack, candidates, DARA),
        Pack::Morris => varied(pack, candidates, MORRIS),
        Pack::DaraLibrary | Pack::MorrisLibrary => anyhow::bail!("the library has no syllabus"),
    }
}

/// The first steps of a course.
#[derive(Clone, Default)]
struct Ascent<'a> {
    steps: Vec<Choice<'a>>,
    quality: i32,
    planning_states: u64,
}

/// The best course whose planning states rise at every step.
fn course(candidates: &[Candidate]) -> anyhow::Result<Vec<Choice<'_>>> {
    let mut ascents = vec![Ascent::default()];
    for (budget, idea) in COURSE {
        let teaching = choices(candidates, budget).filter(|(_, c)| c.lesson.idea == idea);
        let climb = |(quality, choice): (i32, _)| {
            let Choice { find, .. } = choice;
            let planning_states = planning_states(find.position(), budget);
            let lower = ascents.iter().filter(|ascent| ascent.planning_states < planning_states);
            let lower =
                lower.filter(|ascent| !ascent.steps.iter().any(|c| c.find.is_akin_to(find)));
            let below = lower.max_by_key(|ascent| ascent.quality)?;
            let steps = [&below.steps[..], &[choice]].concat();
            Some(Ascent { steps, quality: below.quality + quality, planning_states })
        };
        ascents = teaching.take(SHORTLIST).filter_map(climb).collect();
        anyhow::ensure!(!ascents.is_empty(), "{TOO_FEW} (no {idea:?} in {budget})");
    }
    Ok(ascents.into_iter().max_by_key(|ascent| ascent.quality).context(TOO_FEW)?.steps)
}

/// Fills each place with the best candidate for an idea that the pack has taught least.
fn varied<'a>(
    pack: Pack,
    candidates: &'a [Candidate],
    places: &[(u32, usize)],
) -> anyhow::Result<Vec<Choice<'a>>> {
    let (mut chosen, mut taught) = (Vec::<Choice>::new(), BTreeMap::<Theme, i32>::new());
    for &(budget, count) in places {
        for _ in 0..count {
            let (_, choice) = choices(candidates, budget)
                .filter(|(_, choice)| !chosen.iter().any(|c| c.find.is_akin_to(choice.find)))
                .min_by_key(|(quality, Choice { lesson, .. })| {
                    let times = taught.get(&lesson.idea).copied().unwrap_or_default();
                    (times / weight(pack, lesson.idea), -quality)
                })
                .context(TOO_FEW)?;
            *taught.entry(choice.lesson.idea).or_default() += 1;
            chosen.push(choice);
        }
    }
    chosen.sort_by_key(|choice| (choice.find.budget, choice.find.difficulty()));
    Ok(chosen)
}

/// How many times `pack` teaches `idea` for each time that it teaches a lesser one.
fn weight(pack: Pack, idea: Theme) -> i32 {
    let is_pillar =
        matches!(idea, Theme::Trap | Theme::DoubleMill | Theme::Blockade | Theme::Flight);
    if pack == Pack::Morris && is_pillar { 2 } else { 1 }
}

/// Every way to teach something in `budget` turns, each with its quality.
fn choices(candidates: &[Candidate], budget: u32) -> impl Iterator<Item = (i32, Choice<'_>)> {
    let fitting = candidates.iter().filter(move |candidate| candidate.find.budget == budget);
    fitting.flat_map(|Candidate { find, quality, lessons }| {
        lessons.iter().map(move |lesson| (*quality, Choice { find, lesson }))
    })
}
