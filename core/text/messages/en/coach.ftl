## The coach says one sentence, and the board marks what it is about.
## What a turn does. $by says whose it is: the player’s, the opponent’s, or a hint that is yet to be played.

deed-closes-line = { $by ->
   *[player] { $game ->
       *[dara] You closed the marked line.
        [morris] You closed the marked mill.
    }
    [opponent] { $game ->
       *[dara] Your opponent closed the marked line.
        [morris] Your opponent closed the marked mill.
    }
    [hint] { $game ->
       *[dara] This closes the marked line.
        [morris] This closes the marked mill.
    }
}
deed-blocks-line = { $by ->
   *[player] { $game ->
       *[dara] You blocked the marked line.
        [morris] You blocked the marked mill.
    }
    [opponent] { $game ->
       *[dara] Your opponent blocked the marked line.
        [morris] Your opponent blocked the marked mill.
    }
    [hint] { $game ->
       *[dara] This blocks the marked line.
        [morris] This blocks the marked mill.
    }
}
deed-opens-mill = { $by ->
   *[player] { $game ->
       *[dara] You opened the marked line, ready to close it again.
        [morris] You opened the marked mill, ready to close it again.
    }
    [opponent] { $game ->
       *[dara] Your opponent opened the marked line, ready to close it again.
        [morris] Your opponent opened the marked mill, ready to close it again.
    }
    [hint] { $game ->
       *[dara] This opens the marked line, ready to close it again.
        [morris] This opens the marked mill, ready to close it again.
    }
}
deed-threatens = { $by ->
   *[player] { $game ->
       *[dara] You threatened to close the marked line.
        [morris] You threatened to close the marked mill.
    }
    [opponent] { $game ->
       *[dara] Your opponent threatened to close the marked line.
        [morris] Your opponent threatened to close the marked mill.
    }
    [hint] { $game ->
       *[dara] This threatens to close the marked line.
        [morris] This threatens to close the marked mill.
    }
}
deed-double-threat = { $by ->
   *[player] { $game ->
       *[dara] You made a double threat, on the marked lines.
        [morris] You made a double threat, on the marked mills.
    }
    [opponent] { $game ->
       *[dara] Your opponent made a double threat, on the marked lines.
        [morris] Your opponent made a double threat, on the marked mills.
    }
    [hint] { $game ->
       *[dara] This makes a double threat, on the marked lines.
        [morris] This makes a double threat, on the marked mills.
    }
}
deed-running-mill = { $by ->
   *[player] { $game ->
       *[dara] You set up a stone that can go to and fro between the marked lines.
        [morris] You set up a kukri that can go to and fro between the marked mills.
    }
    [opponent] { $game ->
       *[dara] Your opponent set up a stone that can go to and fro between the marked lines.
        [morris] Your opponent set up a kukri that can go to and fro between the marked mills.
    }
    [hint] { $game ->
       *[dara] This sets up a stone that can go to and fro between the marked lines.
        [morris] This sets up a kukri that can go to and fro between the marked mills.
    }
}
deed-traps-stone = { $by ->
   *[player] { $game ->
       *[dara] You left each marked stone without a slide.
        [morris] You left each marked kukri without a slide.
    }
    [opponent] { $game ->
       *[dara] Your opponent left each marked stone without a slide.
        [morris] Your opponent left each marked kukri without a slide.
    }
    [hint] { $game ->
       *[dara] This leaves each marked stone without a slide.
        [morris] This leaves each marked kukri without a slide.
    }
}
deed-breaks-threat = { $by ->
   *[player] { $game ->
       *[dara] You ended the threat to close the marked line, by a capture.
        [morris] You ended the threat to close the marked mill, by a capture.
    }
    [opponent] { $game ->
       *[dara] Your opponent ended the threat to close the marked line, by a capture.
        [morris] Your opponent ended the threat to close the marked mill, by a capture.
    }
    [hint] { $game ->
       *[dara] This ends the threat to close the marked line, by a capture.
        [morris] This ends the threat to close the marked mill, by a capture.
    }
}
deed-prepares-line = { $by ->
   *[player] You prepared the marked line for when sliding starts.
    [opponent] Your opponent prepared the marked line for when sliding starts.
    [hint] This prepares the marked line for when sliding starts.
}

## What to do now. $count is how many points are at stake.

counsel-win = { $turns ->
    [one] You can win with this turn: look at the mark.
   *[other] You can force a win within { $turns } turns, starting at the mark.
}
counsel-resist = { $turns ->
    [one] Your opponent can force a win next turn, but may not see it.
   *[other] Your opponent can force a win within { $turns } turns, so make it as hard as you can.
}
counsel-capture = { $game ->
   *[dara] You can close the marked line, and take a stone.
    [morris] You can close the marked mill, and take a kukri.
}
counsel-defend = { $count ->
    [one] { $game ->
       *[dara] Your opponent threatens to close the marked line: stop it.
        [morris] Your opponent threatens to close the marked mill: stop it.
    }
   *[other] { $game ->
       *[dara] Your opponent threatens the marked lines, and one turn can stop them all.
        [morris] Your opponent threatens the marked mills, and one turn can stop them all.
    }
}
counsel-brace = { $count ->
    [one] You cannot keep your opponent from a capture, here or elsewhere, so build something of your own.
   *[other] { $game ->
       *[dara] You cannot stop all the marked lines, so choose the one that you would rather allow.
        [morris] You cannot stop all the marked mills, so choose the one that you would rather allow.
    }
}
counsel-counter = Your opponent threatens a capture at the marks, but you have something stronger than stopping it.
counsel-wait = { $game ->
   *[dara] You could close a marked line now, but you have something stronger first.
    [morris] You could close a marked mill now, but you have something stronger first.
}
counsel-fork = You have a fork: look for two threats that no single answer stops.
counsel-mind-fork = { $count ->
    [one] { $game ->
       *[dara] Your opponent could fork on the marked square, making two threats at once.
        [morris] Your opponent could fork on the marked point, making two threats at once.
    }
   *[other] { $game ->
       *[dara] Your opponent could fork on any marked square, making two threats at once.
        [morris] Your opponent could fork on any marked point, making two threats at once.
    }
}
counsel-spoil = Your opponent has prepared the marked line, so fill its gap before sliding starts.
counsel-make-room = { $count ->
    [one] { $game ->
       *[dara] You are short of room: the marked stone cannot move.
        [morris] You are short of room: the marked kukri cannot move.
    }
   *[other] { $game ->
       *[dara] You are short of room: the marked stones cannot move.
        [morris] You are short of room: the marked kukris cannot move.
    }
}
counsel-centre = { $count ->
    [one] { $game ->
       *[dara] Take the last inner square, which has four neighbours.
        [morris] Take the last crossing, which has four neighbours.
    }
   *[other] { $game ->
       *[dara] Take one of the marked inner squares, which have four neighbours each.
        [morris] Take one of the marked crossings, which have four neighbours each.
    }
}
counsel-seek = { $merit ->
   *[forks] Look for a placement that makes two threats.
    [blocks] { $game ->
       *[dara] Look for a placement that blocks a line.
        [morris] Look for a placement that blocks a mill.
    }
    [stops-fork] Look for a placement that takes a fork from your opponent.
    [splits-pair] { $game ->
       *[dara] Find two enemy stones in one line, and take its third square.
        [morris] Find two enemy kukris in one line, and take its third point.
    }
    [central] { $game ->
       *[dara] Look for an inner square.
        [morris] Look for a crossing.
    }
    [prepares-line] { $game ->
       *[dara] Place so that one slide would close a line of yours.
        [morris] Look for a placement that threatens a mill.
    }
    [hems-in] { $game ->
       *[dara] Look for a placement that takes an exit from a cramped enemy stone.
        [morris] Look for a placement that takes an exit from a cramped enemy kukri.
    }
    [keeps-room] { $game ->
       *[dara] Place where your stone keeps two exits or more.
        [morris] Place where your kukri keeps two exits or more.
    }
}
counsel-calm-placing = { $game ->
   *[dara] No rule of thumb settles this one, so think of where your stones will slide later.
    [morris] No rule of thumb settles this one, so think of where your kukris will slide later.
}
counsel-calm = { $game ->
   *[dara] Nothing presses, so bring your stones together and keep them free to move.
    [morris] Nothing presses, so bring your kukris together and keep them free to move.
}

## What is wrong with the player’s turn. An arrow or a ring shows the reply.

coach-objects = The coach has a word
coach-take-back = Take it back
coach-play-on = Play on
objection-allows-win = That lets your opponent force a win, starting with the reply shown.
objection-misses-win = You had a forced win, and that turn is not the way to it.
objection-allows-draw = That settles for a draw, and you had a better turn.
objection-allows-capture = { $game ->
   *[dara] That lets your opponent close a marked line, and take a stone.
    [morris] That lets your opponent close a marked mill, and take a kukri.
}
objection-misses-capture = { $game ->
   *[dara] You could have closed a line on the mark, and taken a stone.
    [morris] You could have closed a mill on the mark, and taken a kukri.
}
objection-allows-fork = { $game ->
   *[dara] That allows a fork: the reply shown would threaten the marked lines at once.
    [morris] That allows a fork: the reply shown would threaten the marked mills at once.
}
objection-loses-stone = { $game ->
   *[dara] That is likely to cost a stone, to a line that closes on the mark.
    [morris] That is likely to cost a kukri, to a mill that closes on the mark.
}
objection-corner = A corner has only two neighbours, so a marked inner square is worth more.
objection-neglects = { $merit ->
   *[forks] { $game ->
       *[dara] You missed a fork on the marked lines.
        [morris] You missed a fork on the marked mills.
    }
    [blocks] { $game ->
       *[dara] It was better to block the marked line.
        [morris] It was better to block the marked mill.
    }
    [stops-fork] { $game ->
       *[dara] It was better to take the marked square, where your opponent could fork.
        [morris] It was better to take the marked point, where your opponent could fork.
    }
    [splits-pair] It was better to spoil the marked pair.
    [central] { $game ->
       *[dara] It was better to take the marked inner square.
        [morris] It was better to take the marked crossing.
    }
    [prepares-line] { $game ->
       *[dara] It was better to prepare the marked line.
        [morris] It was better to threaten the marked mill.
    }
    [hems-in] { $game ->
       *[dara] It was better to take an exit from the marked stone.
        [morris] It was better to take an exit from the marked kukri.
    }
    [keeps-room] { $game ->
       *[dara] It was better to place between the marked squares, with room to move.
        [morris] It was better to place between the marked points, with room to move.
    }
}
objection-weak = That weakens your position, and your opponent has the strong reply shown.
objection-plain = That weakens your position: you had a clearly better turn.

## Why a turn is good

reason-wins = { $turns ->
    [one] It wins at once.
   *[other] It forces a win within { $turns } turns.
}
reason-resists = Best play beats every turn here, and this one holds out longest.
reason-only-turn = It is the only legal turn.
reason-merit = { $merit ->
   *[forks] { $game ->
       *[dara] This is a fork: it threatens the marked lines, and no answer stops them all.
        [morris] This is a fork: it threatens the marked mills, and no answer stops them all.
    }
    [blocks] { $game ->
       *[dara] This blocks the marked line before your opponent can close it.
        [morris] This blocks the marked mill before your opponent can close it.
    }
    [stops-fork] { $game ->
       *[dara] This takes the square on which your opponent could fork.
        [morris] This takes the point on which your opponent could fork.
    }
    [splits-pair] This spoils the enemy pair in the marked line.
    [central] { $game ->
       *[dara] An inner square has four neighbours, so a stone there is hard to shut in.
        [morris] A crossing has four neighbours, so a kukri there is hard to shut in.
    }
    [prepares-line] { $game ->
       *[dara] This prepares the marked line: one slide will close it.
        [morris] This threatens the marked mill, so your opponent must attend to it.
    }
    [hems-in] { $game ->
       *[dara] This leaves each marked enemy stone one exit at most.
        [morris] This leaves each marked enemy kukri one exit at most.
    }
    [keeps-room] { $game ->
       *[dara] This keeps room to move: the marked squares beside it are empty.
        [morris] This keeps room to move: the marked points beside it are empty.
    }
}
reason-searched = No rule of thumb explains this one: the engine likes where it leads.
