use millstone_record::Record;

use crate::run::{complaint, output};

#[test]
fn prints_rules_turns_and_result() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../core/record/tests/data/written.txt");
    assert_eq!(output(&["replay", file], ""), "dara\nc3 d3 c4\n1-0\n");
    let paired = ["replay", "-", "--rules", "morris,pairs,diagonal"];
    assert_eq!(output(&paired, "1. D6+D2"), "morris,diagonal,pairs\nd2+d6\n*\n");
}

#[test]
fn the_board_gives_the_result_when_the_record_does_not() {
    let record = "[Position \"WW./.../.../.....W/.../.../BBB w 0 0 0\"] g4-g7xa1";
    assert_eq!(output(&["replay", "-"], record), "morris\ng4-g7xa1\n1-0\n");
}

#[test]
fn files_saved_on_windows_are_read() {
    let utf_16: Vec<_> = "\u{feff}1. d6 f4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(output(&["replay", "-"], utf_16), "morris\nd6 f4\n*\n");
    assert_eq!(output(&["replay", "-"], b"[White \"Ren\xe9\"] d6 f4"), "morris\nd6 f4\n*\n");
}

#[test]
fn refusals_name_their_cause() {
    let bad_point = "millstone: line 2, \"d4\": this board has no point d4\n";
    assert_eq!(complaint(&["replay", "-"], "1. d6\nd4"), bad_point);
    assert!(complaint(&["replay", "-"], vec![b' '; Record::MAX_BYTES + 1]).contains("1 MiB"));
    assert!(complaint(&["replay", "missing.txt"], "").contains("cannot read missing.txt"));
    assert!(complaint(&["replay", "-", "--rules", "go"], "").contains("not a game"));
    assert!(complaint(&["replay"], "").contains("<FILE>"));
}
