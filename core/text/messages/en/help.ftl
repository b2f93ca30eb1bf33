## A message is a heading, and its attributes are the paragraphs below it.
## What they select on is listed in the app’s rule_book.rs.

help = Help
board-and-rules = Board & rules

help-dara = How to play
    .place = Take turns to place your { $count } stones. Nothing is captured yet, and four in a line is never allowed.
    .slide = Then take turns to slide a stone one step along a rank or a file.
    .capture = { $protects ->
       *[false] Slide a stone into a line of three and you take any enemy stone. Leave your opponent with two, and you win.
        [true] Slide a stone into a line of three and you take an enemy stone that is in no such line. Leave your opponent with two, and you win.
    }
help-morris = How to play
    .place = { $mixed ->
       *[false] Take turns to place your { $count } kukris, then to slide one along a line to the next point.
        [true] You have { $count } kukris. On each turn, tap an empty point to place one, or pick one on the board and slide it along a line to the next point.
    }
    .capture = Three of yours on one drawn line are a mill. Each time you close one, take an enemy kukri.
    .win = You win when your opponent is down to two kukris, or cannot move.
help-touch = By touch
    .move = { $game ->
       *[dara] Tap a stone and then where it should go, or drag it there. Those that can move glow gold.
        [morris] Tap a kukri and then where it should go, or drag it there. Those that can move glow gold.
    }
    .release = Nothing happens until you lift your finger, so slide off the board to change your mind.
    .queue = With a clock, or online, you can make your next turn while your opponent thinks. It is played if it is still legal.
    .capture = { $game ->
       *[dara] After you close a line, tap one of the marked stones. Cancel or Undo drops a half-made turn.
        [morris] After you close a mill, tap one of the marked kukris. Cancel or Undo drops a half-made turn.
    }
# Each line stands beside a picture of its mark.
help-marks = Marks on the board
    .movable = A gold glow: this one can move.
    .selected = A gold ring: this one is picked up. The gold dots show where it can go.
    .latest = Blue: the latest turn. A red cross shows what it took.
    .capturing = A gold bar: the three in a row that capture.
    .target = Red sights: you can take this one.
    .banned = A red sign: the one that has just left may not go straight back.
    .hint = A green arrow or ring: a hint, or the better turn.
    .look = White corners: look here.
    .own = A white outline: a line of yours that the coach speaks of.
    .threat = A dotted red outline, a red triangle or a red arrow: your opponent’s threat.
    .queued = A pale gold disc: the turn that you have queued.
help-keys = By keyboard
    .focus = The arrows and Tab move the focus. Enter or Space uses it, and Escape cancels.
    .letters = H asks for a hint and P plays it. S passes. U, Ctrl+Z or Cmd+Z undoes.
    .stepping = In a review or an analysis, Left and Right step through the turns, unless the board has the focus.
help-dara-tips = Tips
    .neighbours = Count open neighbours. A stone with three empty squares beside it has three plans; one with none has only hope.
    .trapped = Do not wall a stone in behind its own line. Where every slide would make four, it cannot move at all.
    .connector = { $protects ->
       *[false] Take the connector: the stone that your opponent’s next lines all depend on. That beats taking one from a line that has already struck.
        [true] Strike when a line opens. Its stones are safe only while all three stand together, and so are yours.
    }
    .ban = { $back ->
       *[banned] Use the no-return ban. A stone that has just left a line cannot step straight back, which gives you a turn to fill the gap.
        [allowed] Keep a line that can open and close. A stone that steps out and straight back captures every second turn, unless the gap is filled.
    }
help-morris-tips = Tips
    .crossings = While placing, take the points with the most neighbours. An early mill often costs more room than it gains.
    .double = Make two threats with one kukri. Only one of them can be blocked.
    .running = { $back ->
       *[allowed] Build two mills side by side. A kukri that slides between them captures every turn.
        [mills] Build two mills that open separately. One kukri may not slide back and forth between two mills, capturing every turn.
    }
    .flying = Where flying is allowed, have two mills ready before you take your opponent down to three.

rules-counters = This game
    .quiet = Turns without a placement or a capture: { $quiet } of { $limit }.
    .seen = Times that this position has come up: { $seen } of 3.
rules-last-slide = { $side } last slid from { $from } to { $to }, and may not slide that stone straight back.
rules-last-capture = { $side } captured by moving from { $from } to { $to }, and may not move that kukri straight back.
rules-no-last-slide = { $side } has no slide that it may not undo.
rules-seed = Match seed: { $seed }.
rules-dara = { $title }
    .board = Thirty squares, and { $count } stones each. Only ranks and files make lines.
    .four = No placement or slide may leave four or more of your stones in an unbroken line.
    .place = While placing, a line of three is allowed and takes nothing. Sliding starts when both hands are empty.
    .slide = A stone slides one step onto an empty square. It never jumps or flies.
    .return = { $back ->
       *[banned] You may not undo your previous slide. The ban lasts until you slide again, even across a pass, and lapses if that stone is taken.
        [allowed] Going straight back is allowed.
    }
    .capture = { $protects ->
       *[false] If the stone that slid now stands in a line of three, you must take one enemy stone: any one, even from a line. Two lines at once still take one.
        [true] If the stone that slid now stands in a line of three, you must take one enemy stone that is in no line of three, or any one if they all are. Two lines at once still take one.
    }
    .pass = With no legal turn you pass, and only then. You also pass while your hand is empty and the other is not.
rules-dara-endings = How it ends
    .win = You win when your opponent is down to two stones. Being blocked is no loss.
    .draw = { $back ->
       *[banned] It is a draw after two passes running, when a position comes up for the third time (with the same bans), or after { $limit } turns of sliding with no capture. Both sides’ turns count, passes included.
        [allowed] It is a draw after two passes running, when a position comes up for the third time, or after { $limit } turns of sliding with no capture. Both sides’ turns count, passes included.
    }
rules-dara-elsewhere = At other tables
    .other = Dara is played in many ways. Some tables protect the stones in a line of three, and some let a blockade win. Agree on the rules before you play elsewhere.
rules-morris = { $title }
    .board = { $board ->
       *[standard] Three squares joined at their sides: 24 points and 16 mills.
        [diagonal] Three squares joined at their sides and corners: 24 points and 20 mills. The diagonals carry slides and are mills.
        [centre] Three squares, with diagonals that run on to a small centre square: 28 points and 24 mills. Any three points in a row on a diagonal are a mill, and four in a line is allowed. The small square’s sides carry slides, but are no mills.
    }
    .place = { $pairs ->
        [true] Ivory starts, and each side places { $count } kukris: two on its first turn, and the rest one by one.
       *[false] Ivory starts, and each side places { $count } kukris, one at a time.
    }
    .slide = { $mixed ->
       *[false] Then a kukri slides along a line to the next empty point.
        [true] On any turn you may instead slide a kukri along a line to the next empty point, even with some still in hand.
    }
    .return = { $back ->
       *[allowed] Going straight back is allowed.
        [mills] A kukri that has captured by moving may not go straight back on your next turn, if it still stands in a mill and going back would close one. Any other return is allowed. Until you move again, that capture is part of the position when repetitions are counted.
    }
    .fly = { $flying ->
       *[true] With exactly three kukris left, and none in hand, you may move to any empty point.
        [false] There is no flying: three kukris slide like any others.
    }
    .capture = Closing a mill takes one enemy kukri that is in no mill, or any one if they all are. A mill that is opened and closed again captures again. Two mills at once take one.
rules-morris-endings = How it ends
    .win = You win when your opponent is down to two kukris, or is to move and cannot.
    .draw = { $mixed ->
       *[false] It is a draw when a position comes up for the third time, or after { $limit } turns with no placement and no capture. Both sides’ turns count.
        [true] It is a draw when a position comes up for the third time, or after { $limit } turns with no placement and no capture. Both sides’ turns count, and so do slides made with kukris in hand.
    }
rules-quiet-at-three = Once both sides are down to three kukris, { $limit } turns with no capture are a draw.
rules-full-board = { $draws ->
    [true] If placing fills the board, it is a draw.
   *[false] If placing fills the board, Ivory cannot move, and loses.
}
rules-named-elsewhere = At other tables
    .other = Tables differ on the rules of { $title }, and this is one way to play it. Agree on the rules before you play elsewhere.
rules-both = Fine points
    .order = A win outranks a draw on the same turn. Draws apply by themselves: passes first, then repetition, then lack of progress.
    .first = The position after the last placement, or after a capture, counts as its first occurrence.
    .clock = With a clock, running out of time loses. A side may resign, and two players may agree a draw.
