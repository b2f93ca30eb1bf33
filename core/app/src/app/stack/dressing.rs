//! The player's look and coordinates, put on every board in one place so that no page need know.

use millstone_view::{BoardView, DialogView, Screen};

use crate::services::stored::Display;

pub fn dress(mut screen: Screen, display: &Display) -> Screen {
    let dress = |board: &mut BoardView| {
        board.style = board.style.in_look(display.look);
        if display.hides_coordinates {
            board.legends.clear();
        }
    };
    match &mut screen {
        Screen::Home { home } => home.games.iter_mut().for_each(|game| dress(&mut game.board)),
        Screen::Form { form } => form.board.iter_mut().for_each(dress),
        Screen::Play { play } => dress(&mut play.board),
        Screen::Review { review } => dress(&mut review.board),
        Screen::Editor { editor } => dress(&mut editor.board),
        Screen::History { history } => {
            for row in &mut history.rows {
                row.style = row.style.in_look(display.look);
                row.board.iter_mut().for_each(|board| board.style = row.style);
            }
        }
        Screen::Studies { .. } => {}
    }
    screen
}

pub fn dress_dialog(mut dialog: DialogView, display: &Display) -> DialogView {
    for sample in dialog.passages.iter_mut().flat_map(|passage| &mut passage.samples) {
        sample.style = sample.style.in_look(display.look);
    }
    dialog
}
