## The themes of the studies. $theme is the id of one.

theme-name = { $theme ->
   *[line] { $game ->
       *[dara] Winning line
        [morris] Winning mill
    }
    [third-stone] Third stone
    [chain] Chain
    [double-mill] Double mill
    [right-line] { $game ->
       *[dara] Right line
        [morris] Right mill
    }
    [take-blocker] Clearance
    [take-guard] Last defender
    [take-attacker] Disarming
    [own-four] Never four
    [own-ban] No way back
    [enemy-ban] Barred defence
    [out-of-reach] Out of reach
    [fork] Fork
    [flier-fork] Flier’s dilemma
    [tempo] Forcing threat
    [relay] Open and shut
    [block] Defence first
    [preparation] Quiet turn
    [patience] Patience
    [keep-grounded] Grounded
    [sacrifice] Sacrifice
    [right-stone] { $game ->
       *[dara] Right stone
        [morris] Right kukri
    }
    [zugzwang] Zugzwang
    [trap] Trap
    [squeeze] Squeeze
    [blockade] Blockade
    [flight] Flight
    [placing] Last placements
}
theme-blurb = { $theme ->
   *[line] One capture ends the game.
    [third-stone] A pair needs a stone beside its gap.
    [chain] One capture threatens the next.
    [double-mill] Step from one mill into another.
    [right-line] Two captures tempt, and one wins.
    [take-blocker] Take what stands in your way.
    [take-guard] Take the one stone that could block.
    [take-attacker] Choose the capture that ends a threat.
    [own-four] The obvious slide would make four.
    [own-ban] Your last slide cannot be undone.
    [enemy-ban] The defender may not go straight back.
    [out-of-reach] Threaten where nothing can block.
    [fork] Make two threats at once.
    [flier-fork] Even a flier blocks only one threat.
    [tempo] Make the defender block, then strike.
    [relay] Step out, to close the same three again.
    [block] Stop a threat on the way to winning.
    [preparation] Gather before you threaten.
    [patience] Leave a capture for later.
    [keep-grounded] Prepare before you let Ebony fly.
    [sacrifice] Allow a capture, and win the race.
    [right-stone] Two can go there, and one wins.
    [zugzwang] Having to move is what loses.
    [trap] Take away the last exit.
    [squeeze] Leave the defender a single turn.
    [blockade] Leave the defender no turn at all.
    [flight] With three kukris, look at every point.
    [placing] Win before every kukri is down.
}
library-title = { $title } { $number }
