use millstone_view::{Action, Command, Field, Frame, Screen};

const LISTED_TURNS: usize = 8;

/// Every enabled control in the dialog, or else on the screen, by its label.
pub fn offers(frame: &Frame) -> Vec<(String, Action)> {
    let mut commands: Vec<&Command> = Vec::new();
    let mut others = Vec::new();
    let (mut fields, mut list): (&[Field], _) = (&[], None);
    match (&frame.dialog, frame.screens.last().unwrap()) {
        (Some(dialog), _) => commands.extend(&dialog.commands),
        (None, Screen::Home { home }) => {
            commands.extend(home.unfinished.iter().chain(&home.tiles).map(|tile| &tile.command));
            for game in &home.games {
                commands.extend(game.lead.iter().map(|tile| &tile.command).chain(&game.setup));
                commands.extend(&game.commands);
            }
            commands.extend(home.places.iter().map(|place| &place.tab).chain([&home.preferences]));
            fields = &home.places.iter().find(|place| place.shown).unwrap().fields;
        }
        (None, Screen::Form { form }) => {
            commands.extend(&form.commands);
            fields = &form.fields;
        }
        (None, Screen::Play { play }) => {
            commands.extend(play.curtain.iter().flat_map(|curtain| &curtain.commands));
            commands.extend(play.ending.iter().flat_map(|ending| &ending.commands));
            commands.extend(play.prompts.iter().chain(&play.tools).chain(&play.menu));
            list = play.list.as_ref();
        }
        (None, Screen::Studies { studies }) => {
            fields = &studies.fields;
            let next = studies.packs.iter().flat_map(|pack| &pack.next);
            commands.extend(next.chain([&studies.daily]).map(|tile| &tile.command));
            commands.extend(studies.packs.iter().flat_map(|pack| &pack.paging));
            let rows =
                studies.packs.iter().flat_map(|pack| &pack.studies).filter(|row| !row.locked);
            others.extend(rows.map(|row| (&row.number, &row.action)));
        }
        (None, Screen::History { history }) => {
            fields = &history.filters;
            commands.extend(history.rows.iter().map(|row| &row.delete).chain(&history.paging));
            commands.extend(history.rows.iter().flat_map(|row| &row.resume));
            others.extend(history.rows.iter().map(|row| (&row.title, &row.action)));
        }
        (None, Screen::Review { review }) => {
            commands.extend(review.steps.iter().chain([&review.play]).chain(&review.menu));
            commands.extend(&review.prompts);
            others.extend(review.lines.iter().map(|line| (&line.label, &line.action)));
            list = review.list.as_ref();
        }
        (None, Screen::Editor { editor }) => {
            commands.extend(editor.commands.iter().chain(&editor.menu));
            fields = &editor.fields;
        }
    }
    for field in fields {
        match field {
            Field::OneOf { picks, .. } => {
                others.extend(picks.iter().map(|pick| (&pick.label, &pick.action)));
            }
            Field::Switch { label, action, .. } => others.push((label, action)),
            Field::Minutes { less, more, .. }
            | Field::Seconds { less, more, .. }
            | Field::Count { less, more, .. } => commands.extend([less, more]),
            Field::Buttons { commands: buttons } => commands.extend(buttons),
            Field::Tiles { tiles } => commands.extend(tiles.iter().map(|tile| &tile.command)),
            Field::Chart { .. } | Field::Bars { .. } => {}
            Field::Heading { .. } | Field::Paragraph { .. } | Field::Typed { .. } => {}
        }
    }
    if let Some(list) = list {
        commands.extend(list.earlier.iter().chain(&list.later));
        // Only a few, or a monkey would do little else.
        let turns = list.runs.iter().flat_map(|run| &run.turns).rev().take(LISTED_TURNS);
        others.extend(turns.map(|turn| (&turn.label, &turn.action)));
    }
    let notice = frame.notice.iter().flat_map(|it| it.open.iter().chain([&it.dismiss]));
    commands.extend(notice.chain([&frame.back]));
    let enabled =
        commands.into_iter().filter(|command| command.enabled).map(|c| (&c.label, &c.action));
    enabled.chain(others).map(|(label, action)| (label.clone(), action.clone())).collect()
}
