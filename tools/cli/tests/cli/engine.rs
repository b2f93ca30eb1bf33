use crate::run::output;

/// The answers to `commands`, without the `info` lines.
fn answers(commands: &[&str]) -> Vec<String> {
    let printed = output(&["engine"], commands.join("\n"));
    printed.lines().filter(|line| !line.starts_with("info ")).map(String::from).collect()
}

#[track_caller]
fn converse(exchanges: &[(&str, &str)]) {
    let (commands, expected): (Vec<_>, Vec<_>) = exchanges.iter().copied().unzip();
    assert_eq!(answers(&commands), expected);
}

#[test]
fn positions_are_set_played_on_and_shown() {
    converse(&[
        ("show", "position .../.../.../....../.../.../... w 9 9 0"),
        ("position start moves a7 a1 d7 d1", "ok"),
        ("play G7xd1", "ok"),
        ("show", "position WWW/.../.../....../.../.../B.. b 6 7 0"),
        ("rules dara", "ok"),
        ("perft 3", "perft 24360"),
        ("position start b moves c3", "ok"),
        ("show", "position ....../....../..B.../....../...... w 12 11 0 - -"),
        ("position WW.W../B...../.B..../..B.../...... w 0 0 4 e5-d5 c1-c2 moves d5-d4", "ok"),
        ("show", "position WW..../B..W../.B..../..B.../...... b 0 0 5 d5-d4 c1-c2"),
    ]);
}

#[test]
fn a_game_is_proved_won_and_then_is_over() {
    converse(&[
        ("rules dara", "ok"),
        ("position WW.W../B...../.B..../..B.../...... w 0 0 4 e5-d5 c1-c2", "ok"),
        ("legal", "legal b5-b4 b5-c5 d5-c5xa4 d5-c5xb3 d5-c5xc2 d5-d4"),
        ("prove 3", "win 1 d5-c5xa4 d5-c5xb3 d5-c5xc2"),
        ("result", "result *"),
        ("play d5-c5xb3", "ok"),
        ("result", "result 1-0 reduced"),
        ("legal", "legal"),
        ("prove 1", "none"),
        ("go nodes 100", "error the game is over"),
        ("position start", "ok"),
        ("prove 2", "none"),
        ("position BW.WBB/BWBW.B/WBWW.W/W.WBWB/BW..BB w 0 0 0 - -", "ok"),
        ("prove 12 nodes 10", "unknown"),
    ]);
}

#[test]
fn a_third_occurrence_ends_the_game() {
    let there_and_back = "play b2-b4 d3-e3 b4-b2 e3-d3";
    converse(&[
        ("position WW./.../.../B....W/.B./W../B.B w 0 0 0", "ok"),
        (there_and_back, "ok"),
        (there_and_back, "ok"),
        ("result", "result 1/2-1/2 repetition"),
        ("legal", "legal"),
        ("go movetime 1", "error the game is over"),
        ("go level 1", "error the game is over"),
    ]);
}

#[test]
fn theory_reaches_to_seven_kukris_a_side() {
    converse(&[
        ("theory", "unknown"),
        ("position BW./.W./.WB/.B.BW./.WB/.W./BW. w 0 0 0", "ok"),
        ("theory", "win"),
        ("probe", "unknown"),
        ("position .../.../.W./..BW../BWB/.../... w 0 0 0", "ok"),
        ("theory", "loss"),
        ("position .../.../.WW/..BW../BBB/.../... w 0 0 0", "ok"),
        ("theory", "draw"),
    ]);
}

#[test]
fn probe_reads_the_tables_whatever_the_count() {
    converse(&[
        ("probe", "unknown"),
        ("position .../.../WBB/..WW../..B/.../... b 0 0 49", "ok"),
        ("probe", "win 25"),
        ("position .../.../.W./..BW../BWB/.../... w 0 0 0", "ok"),
        ("probe", "loss 26"),
        ("position .../.../.WW/..BW../BBB/.../... w 0 0 0", "ok"),
        ("probe", "draw"),
    ]);
}

#[test]
fn go_reports_its_search_and_then_a_legal_turn() {
    for go in ["go nodes 5000", "go nodes 0", "go movetime 0", "go level 1", "go level 4 seed 9"] {
        let printed = output(&["engine"], format!("legal\n{go}\n"));
        let lines: Vec<Vec<_>> = printed.lines().map(|line| line.split(' ').collect()).collect();
        let [legal, info, best] = &lines[..] else { panic!("{printed}") };
        assert!(matches!(info[..], ["info", "depth", _, "nodes", _, "time", _, ..]), "{printed}");
        assert!(matches!(best[..], ["bestmove", turn] if legal.contains(&turn)), "{printed}");
    }
}

#[test]
fn rules_forgets_what_was_searched() {
    let search = "rules dara\nplay c3 d3\ngo nodes 20000\n";
    let printed = output(&["engine"], search.repeat(2));
    let lines: Vec<_> = printed.lines().filter_map(|line| line.split_once(" score ")).collect();
    assert_eq!(lines[0].1, lines[1].1);
}

#[test]
fn a_bad_command_gets_one_error_and_changes_nothing() {
    let too_long = "play ".repeat(300_000);
    for (command, cause) in [
        ("fly", "fly is not a command"),
        ("rules", "write rules R"),
        ("rules chess", "is not a game"),
        ("position", "write position start"),
        ("position start moves d6 d6", "d6: that point is taken"),
        ("position WWW w 0 0 0", "do not fit this board"),
        ("play", "write play T…"),
        ("play f4 z9", "no point z9"),
        ("perft -1", "-1 is not a whole number"),
        ("perft 100000", "at most 64"),
        ("prove 2 nodes", "write prove N"),
        ("go level 6", "from 1 to 5"),
        ("go nodes 99999999999999999999", "in range"),
        ("quit now", "write quit"),
        ("\u{1b}[2J", "error  [2J is not"),
        (&too_long, "at most 1 MiB"),
    ] {
        let [_, before, error, after] = &answers(&["play a7", "show", command, "show"])[..] else {
            panic!("{cause}")
        };
        assert!(error.starts_with("error ") && error.contains(cause), "{error}");
        assert_eq!(before, after);
    }
}

#[test]
fn blank_lines_padding_and_broken_text_are_survived_until_quit() {
    let printed = output(&["engine"], b"\xef\xbb\xbf\r\n  perft\t1 \r\n\xff\nquit\nperft 1\n");
    let lines: Vec<_> = printed.lines().collect();
    assert!(matches!(lines[..], ["perft 24", error] if error.starts_with("error ")), "{printed}");
}
