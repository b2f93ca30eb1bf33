## The list of turns

turn-list = Turns
turns-earlier = Earlier turns
turns-later = Later turns
side-line-turn-label = Side line, { $number }, { $side }, { $turn }

## Scores and lines

score-lead = { $side ->
    [w] +{ $whole }.{ $tenths }
    [b] −{ $whole }.{ $tenths }
   *[none] { $whole }.{ $tenths }
}
score-forced = { $turns ->
    [0] { $side ->
       *[w] 1–0
        [b] 0–1
    }
   *[other] { $side ->
       *[w] 1–0 in { $turns }
        [b] 0–1 in { $turns }
    }
}
score-draw = Draw
standing-drawn = With best play this is a draw.
best-line = Best
engine-line-label = Play { $turns }.
stock-in-hand = { $hand } in hand
stock-left = { $board } left
side-to-play = { $side } to play.

## A review's summary

accuracy = Accuracy
accuracy-percent = { $percent }%
summary-marks = { $mark ->
    [inaccuracy] { $count ->
        [one] 1 inaccuracy
       *[other] { $count } inaccuracies
    }
   *[mistake] { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
    [blunder] { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }
}
next-mistake = Next mistake
play-from-here-as = Play from here as { $side }

## The analysis board

analysis-board = Analysis board
analysis-board-detail = Move both sides, and try lines
analyse = Analyse
new-analysis = New analysis
promote-line = Promote
line-promoted = The side line is promoted.
line-deleted = The turn is deleted.
ask-delete-line = Delete from this turn on?
    .loss = The turn goes, with its comment and all the turns that follow it.
analysis-too-deep = Side lines can lie at most { $most } deep.
analysis-too-large = This analysis is full: its record would be over 1 MiB.
comment = Comment
comment-placeholder = What is the idea here?
comment-too-long = A comment holds at most { $most } characters.

## The editor

editor = Set up a position
editor-stone = Tap to add or remove
editor-mover = To move
editor-hand = In hand: { $side }
editor-hand-less = One fewer in hand: { $side }
editor-hand-more = One more in hand: { $side }
empty-hands = Empty both hands
clear-board = Clear the board
play-as = Play as { $side }
copy-position = Copy position
paste-position = Paste a position
position-copied = Position copied
not-pasted = That text is no position, so nothing has changed.
editor-game-over = This game is already over.
impossible-too-many = { $game ->
   *[dara] A side has only { $most } stones, on the board and in hand together.
    [morris] A side has only { $most } kukris, on the board and in hand together.
}
impossible-too-few = { $game ->
   *[dara] Each side needs at least three stones.
    [morris] Each side needs at least three kukris.
}
impossible-four = No side may have four stones in a line.
impossible-quiet = No turns without progress are counted while placing.
impossible-slide = Its last slide does not fit the board.
