use millstone_player::Player;

/// For each row, how many stones of each colour its picture has.
fn pictured(player: &Player) -> Vec<(usize, usize)> {
    let boards = player.history().rows.iter().map(|row| row.board.as_ref().unwrap());
    boards.map(|board| (board.white.len(), board.black.len())).collect()
}

#[test]
fn each_row_shows_its_final_board_and_the_filters_narrow_the_list() {
    let mut player = Player::at_morris(&[], "d6 d2 f4");
    ["Resign", "Resign", "Back"].iter().for_each(|label| player.press(label));
    player.start("Dara", &[]);
    ["Resign", "Resign", "Back"].iter().for_each(|label| player.press(label));
    player.import("1. a1 g1 2. a4 g4 3. a7xg1");
    player.go_home();
    player.press("History");
    let [record, dara, morris] = pictured(&player)[..] else { panic!("not three rows") };
    assert_eq!((record, morris), ((3, 1), (2, 1)));
    for (label, rows) in [
        ("Navkakari", &[record, morris][..]),
        ("Two players", &[morris]),
        ("Computer", &[]),
        ("Both", &[dara]),
        ("Anyone", &[record, dara, morris]),
    ] {
        player.press(label);
        assert_eq!(pictured(&player), rows, "{label}");
    }
}
