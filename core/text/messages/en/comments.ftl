## What a reviewed turn does. $points names all the points concerned, $gaps the empty ones among
## them, and $arrivals those that the turn filled.

fact-closes-line = { $game ->
   *[dara] This turn closed a line at { $arrivals }.
    [morris] This turn closed a mill at { $arrivals }.
}
fact-blocks-line = { $game ->
   *[dara] This turn blocked a line at { $arrivals }.
    [morris] This turn blocked a mill at { $arrivals }.
}
fact-opens-mill = { $game ->
   *[dara] This turn opened a line, ready to close it again at { $gaps }.
    [morris] This turn opened a mill, ready to close it again at { $gaps }.
}
fact-threatens = { $game ->
   *[dara] This turn threatened to close a line at { $gaps }.
    [morris] This turn threatened to close a mill at { $gaps }.
}
fact-double-threat = This turn made a double threat, at { $gaps }.
fact-running-mill = { $game ->
   *[dara] This turn set up a running line on { $points }: one stone can close a line each way.
    [morris] This turn set up a running mill on { $points }: one kukri can close a mill each way.
}
fact-traps-stone = { $count ->
    [one] { $game ->
       *[dara] This turn trapped the stone on { $points }.
        [morris] This turn trapped the kukri on { $points }.
    }
   *[other] { $game ->
       *[dara] This turn trapped the stones on { $points }.
        [morris] This turn trapped the kukris on { $points }.
    }
}
fact-allows-capture = { $game ->
   *[dara] This turn left the other side a line to close at { $gaps }.
    [morris] This turn left the other side a mill to close at { $gaps }.
}
fact-breaks-threat = This turn ended a threat with its capture: see { $points }.
fact-prepares-line = This turn prepared a line at { $gaps } for when sliding starts.

## Why a marked turn is bad. $side made it, and $other is to move.

flaw-allows-win = { $turns ->
    [one] { $turn } lets { $other } win at once.
   *[other] { $turn } lets { $other } force a win within { $turns } turns.
}
flaw-misses-win = { $turns ->
    [one] { $turn } misses a win on the spot.
   *[other] { $turn } misses a forced win within { $turns } turns.
}
flaw-allows-draw = { $turn } settles for a draw.
turning-lost-won-game = This lost a won game.
turning-gave-up-win = Before this turn, the endgame tables showed a win.
turning-gave-up-draw = Before this turn, a draw could be held.
flaw-allows-capture = { $game ->
   *[dara] { $turn } lets { $other } close a line at { $gaps }, and take a stone.
    [morris] { $turn } lets { $other } close a mill at { $gaps }, and take a kukri.
}
flaw-misses-capture = { $game ->
   *[dara] { $turn } misses the line at { $points }, which would have taken a stone.
    [morris] { $turn } misses the mill at { $points }, which would have taken a kukri.
}
flaw-allows-fork = { $turn } allows a fork on { $arrivals }: { $other } would threaten { $gaps }, and { $side } could not stop the capture.
flaw-loses-stone = { $game ->
   *[dara] { $turn } costs a stone: in the play that follows, { $other } closes a line at { $points }.
    [morris] { $turn } costs a kukri: in the play that follows, { $other } closes a mill at { $points }.
}
