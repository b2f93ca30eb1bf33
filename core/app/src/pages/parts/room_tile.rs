use millstone_room::Presence;
use millstone_view::{Action, Glyph, Tile};

use crate::services::{
    context::Context,
    controls::CommandExt,
    text::{Message, args, join_facts, say},
};

/// The way back to the player's seat.
pub fn room_tile(cx: &Context) -> Option<Tile> {
    let (text, seat) = (&cx.text, cx.saves.seats.held.as_ref()?);
    let room = &seat.room;
    let state = match room.friend {
        Presence::Awaited => text.of_friend(Message::AwaitingFriend, None, args!()),
        _ if seat.is_to_play() => say!(text, Message::RoomYourTurn),
        _ if seat.is_playing() => text.of_friend(Message::TurnOfFriend, room.friend_name, args!()),
        _ => text.length(room.turns.len()),
    };
    let name = say!(text, Message::RoomName, code = room.code.spaced().replace(' ', "\u{a0}"));
    let detail = join_facts(&[&text.voice(room.rules).game_name(), &name, &state]);
    Some(
        text.command(Message::ContinueRoom, Glyph::Online, Action::ContinueRoom)
            .primary()
            .tile(detail),
    )
}
