## Buttons

undo = Undo
hint = Hint
play-hint = Play hint
pass = Pass
pause = Pause
resume = Resume
restart = Restart
new-match = New match
resign = Resign
offer-draw = Offer a draw
agree-draw = Agree
confirm-turn = Confirm
level-up = Try { $level }
swap-colours = Swap colours

## Status

name-you = You
name-computer = Computer
name-opponent = Opponent
turn-of-player = Your turn
turn-of-computer = The computer is thinking
still-thinking = The computer is still thinking
move-now = Move now
draw-declined = The computer likes its position, and plays on.
draw-too-early = The computer plays on until the placing is over.
# A game in which a hint or an undo was used.
aided = Aided

## What to do next. $audience is player for one who plays alone on this device, side for one of two
## who share it, and spoken for a screen reader that has already said whose turn it is.

task-place = { $audience ->
   *[player] { $game ->
       *[dara] Your turn: place a stone
        [morris] Your turn: place a kukri
    }
    [side] { $game ->
       *[dara] { $side } to play: place a stone
        [morris] { $side } to play: place a kukri
    }
    [spoken] { $game ->
       *[dara] place a stone
        [morris] place a kukri
    }
}
task-pair = { $audience ->
   *[player] Your turn: place two kukris
    [side] { $side } to play: place two kukris
    [spoken] place two kukris
}
task-second-of-pair = { $audience ->
   *[player] Your turn: place the second kukri
    [side] { $side } to play: place the second kukri
    [spoken] place the second kukri
}
task-slide = { $audience ->
   *[player] { $game ->
       *[dara] Your turn: slide a stone
        [morris] Your turn: slide a kukri
    }
    [side] { $game ->
       *[dara] { $side } to play: slide a stone
        [morris] { $side } to play: slide a kukri
    }
    [spoken] { $game ->
       *[dara] slide a stone
        [morris] slide a kukri
    }
}
task-place-or-slide = { $audience ->
   *[player] Your turn: place or slide a kukri
    [side] { $side } to play: place or slide a kukri
    [spoken] place or slide a kukri
}
task-fly = { $audience ->
   *[player] Your turn: fly a kukri anywhere
    [side] { $side } to play: fly a kukri anywhere
    [spoken] fly a kukri anywhere
}
task-destination = { $audience ->
   *[player] Your turn: choose where it goes
    [side] { $side } to play: choose where it goes
    [spoken] choose where it goes
}
task-lift-another = { $audience ->
   *[player] { $game ->
       *[dara] Your turn: that stone has no legal slide
        [morris] Your turn: that kukri has no legal slide
    }
    [side] { $game ->
       *[dara] { $side } to play: that stone has no legal slide
        [morris] { $side } to play: that kukri has no legal slide
    }
    [spoken] { $game ->
       *[dara] that stone has no legal slide
        [morris] that kukri has no legal slide
    }
}
task-capture = { $audience ->
   *[player] { $game ->
       *[dara] Your turn: take a marked stone
        [morris] Your turn: take a marked kukri
    }
    [side] { $game ->
       *[dara] { $side } to play: take a marked stone
        [morris] { $side } to play: take a marked kukri
    }
    [spoken] { $game ->
       *[dara] take a marked stone
        [morris] take a marked kukri
    }
}
task-pass = { $audience ->
   *[player] Your turn: blocked, so pass
    [side] { $side } to play: blocked, so pass
    [spoken] blocked, so pass
}
task-confirm = { $audience ->
   *[player] Your turn: confirm it
    [side] { $side } to play: confirm it
    [spoken] confirm it
}

## Around the board

phase-placing = Placing
phase-sliding = Sliding
phase-flying = Flying
paused = Paused
paused-detail = The board is hidden, and nothing moves until you resume.
undone = Taken back.
card-label = { $name }: { $board } on the board, { $hand } in hand, { $taken } taken
card-label-with-side = { $name }, { $side }: { $board } on the board, { $hand } in hand, { $taken } taken
card-label-of-friend = { $presence ->
    [awaited] { $name }, { $side } · not here yet: { $board } on the board, { $hand } in hand, { $taken } taken
   *[connected] { $name }, { $side } · connected: { $board } on the board, { $hand } in hand, { $taken } taken
    [away] { $name }, { $side } · away: { $board } on the board, { $hand } in hand, { $taken } taken
    [left] { $name }, { $side } · left: { $board } on the board, { $hand } in hand, { $taken } taken
}
clock-label = { $minutes ->
    [one] { $seconds ->
        [one] 1 minute 1 second left
       *[other] 1 minute { $seconds } seconds left
    }
   *[other] { $seconds ->
        [one] { $minutes } minutes 1 second left
       *[other] { $minutes } minutes { $seconds } seconds left
    }
}

## A turn in words

turn-placed = { $side } placed on { $to }.
turn-placed-and-took = { $side } placed on { $to } and took { $taken }.
turn-slid = { $side } slid from { $from } to { $to }.
turn-slid-and-took = { $side } slid from { $from } to { $to } and took { $taken }.
turn-flew = { $side } flew from { $from } to { $to }.
turn-flew-and-took = { $side } flew from { $from } to { $to } and took { $taken }.
turn-passed = { $side } was blocked, and passed.
hint-place = Place on { $to }.
hint-place-and-take = Place on { $to } and take { $taken }.
hint-move = Move from { $from } to { $to }.
hint-move-and-take = Move from { $from } to { $to } and take { $taken }.
hint-pass = Pass.

## The board, for a screen reader. $side is w or b.

board-label = { $title } board
point-empty = { $point }, empty
point-destination = { $point }, empty, move here
point-banned = { $point }, empty, no going back
point-barred = { $point }, empty, closed to the one that just left it
point-marked = marked
point-stone = { $side ->
   *[w] { $game ->
       *[dara] { $point }, White stone
        [morris] { $point }, Ivory kukri
    }
    [b] { $game ->
       *[dara] { $point }, Black stone
        [morris] { $point }, Ebony kukri
    }
}
point-stone-movable = { $side ->
   *[w] { $game ->
       *[dara] { $point }, White stone, can move
        [morris] { $point }, Ivory kukri, can move
    }
    [b] { $game ->
       *[dara] { $point }, Black stone, can move
        [morris] { $point }, Ebony kukri, can move
    }
}
point-stone-selected = { $side ->
   *[w] { $game ->
       *[dara] { $point }, White stone, selected
        [morris] { $point }, Ivory kukri, selected
    }
    [b] { $game ->
       *[dara] { $point }, Black stone, selected
        [morris] { $point }, Ebony kukri, selected
    }
}
point-stone-target = { $side ->
   *[w] { $game ->
       *[dara] { $point }, White stone, can be taken
        [morris] { $point }, Ivory kukri, can be taken
    }
    [b] { $game ->
       *[dara] { $point }, Black stone, can be taken
        [morris] { $point }, Ebony kukri, can be taken
    }
}

## Why a turn is refused

refused-nothing-lifted = { $game ->
   *[dara] Pick one of your stones first.
    [morris] Pick one of your kukris first.
}
refused-surrounded = { $game ->
   *[dara] That stone has no empty neighbour.
    [morris] That kukri has no empty neighbour.
}
refused-must-pass = There is no legal turn, so pass.
refused-not-your-turn = It is not your turn yet.
refused-queued = Your queued turn is no longer legal, so it was not played.
turn-queued = Queued: { $turn }
illegal-game-over = The game is already over.
illegal-must-pair = The first turn sets down two kukris.
illegal-may-not-pair = Only a first turn, when opening in pairs, sets down two.
illegal-must-place = Placing is not over yet.
illegal-hand-empty = { $game ->
   *[dara] That side has no stone left to place.
    [morris] That side has no kukri left to place.
}
illegal-may-not-pass = Only a blocked side passes, and only in Dara and Doki.
illegal-not-own-stone = { $game ->
   *[dara] The side to play has no stone there.
    [morris] The side to play has no kukri there.
}
illegal-occupied = That place is taken.
illegal-not-neighbour = { $game ->
   *[dara] A stone slides just one step, to a neighbouring place.
    [morris] A kukri slides along a line, to the next point only.
}
illegal-no-return = That stone may not go straight back.
illegal-no-return-to-mill = That kukri has just captured, so it may not go straight back into a mill.
illegal-makes-four = That would make four in a line.
illegal-must-capture = { $game ->
   *[dara] That closes a line, so it must take a stone.
    [morris] That closes a mill, so it must take a kukri.
}
illegal-may-not-capture = That turn does not earn a capture.
illegal-not-enemy-stone = { $game ->
   *[dara] There is no enemy stone to take there.
    [morris] There is no enemy kukri to take there.
}
illegal-protected = { $game ->
   *[dara] That stone is protected by its line of three.
    [morris] That kukri is in a mill.
}

## The end

verdict-you-win = You win
verdict-computer-wins = The computer wins
verdict-side-wins = { $side } wins
verdict-draw = Draw
verdict-unfinished = Unfinished
cause-reduced = { $game ->
   *[dara] { $loser } is down to two stones.
    [morris] { $loser } is down to two kukris.
}
cause-blocked = { $loser } cannot move.
cause-resignation = { $loser } resigned.
cause-time = { $loser } ran out of time.
cause-passes = Both sides were blocked, and passed.
cause-repetition = The same position came up for the third time.
cause-quiet = { $limit } turns went by without a capture.
cause-full = The board is full.
cause-agreement = The players agreed to a draw.

## Questions

ask-restart = Start this match again?
    .detail = The board goes back to the beginning, and the same side starts.
ask-new-match = Start a new match?
    .detail = Your unfinished match will move to the history.
ask-resign = Resign?
    .detail = { $side } gives up, and { $other } wins.
ask-draw = Agree to a draw?
    .detail = If both players agree, the game ends here.
