## What a study teaches: a lesson for each game and each of the forge’s ideas. $key is the winning
## step and $turn another, both in notation. $point and $other are points, and $budget counts turns.

idea-dara-line = Slide into a line of three to take a stone: { $key } leaves Black with two, and that wins.
idea-dara-third-stone = A pair needs a third stone beside its gap: { $point } has none, but { $key } makes three.
idea-dara-own-ban = A stone may not go straight back, so { $turn } cannot close its line. Play { $key } instead.
idea-dara-own-four = Four in a row is never allowed: { $turn } is illegal, while { $key } makes exactly three.
idea-dara-enemy-ban = Watch Black’s last slide: { $turn } would hold against { $key }, but no stone may go straight back.
idea-dara-out-of-reach = Build where Black cannot block: { $key } aims at { $point }, which no black stone can reach in time.
idea-dara-fork = Make two threats at once: { $key } aims at { $point } and { $other }, and Black cannot stop both.
idea-dara-tempo = A threat can be worth making even if it is met: { $key } aims at { $point }, and the block { $turn } loses too.
idea-dara-relay = Open a line to close it again: { $key } clears { $point } for another of your stones.
idea-dara-block = Defence can come first: Black was about to close a line on { $point }, and { $key } fills that square.
idea-dara-preparation = Gather before you strike: { $key } threatens no capture yet, but puts a stone where a line will need it.
idea-dara-patience = A capture can wait: { $turn } takes a stone at once, but only the quiet { $key } wins in { $budget }.
idea-dara-sacrifice = Count the race: { $key } lets Black capture with { $turn }, and you still get there first.
idea-dara-chain = Let one line lead to the next: { $key } captures, and already threatens another on { $point }.
idea-dara-right-line = The order of lines matters: { $turn } captures too, but only { $key } wins in { $budget }.
idea-dara-take-blocker = Take the stone that is in your way: after { $key }, removing { $point } opens that square for a line.
idea-dara-take-guard = Take the defender: after { $key }, removing { $point } leaves nothing to block your line on { $other }.
idea-dara-take-attacker = Let a capture defend you: after { $key }, removing { $point } ends Black’s threat on { $other }.
idea-dara-right-stone = Ask what each stone leaves behind: { $turn } reaches { $point } too, but only { $key } wins in { $budget }.
idea-dara-zugzwang = Having to move can lose: after { $key } Black would hold by standing still, but has to slide.
idea-dara-trap = Count open neighbours: { $key } takes the last one from the black stone on { $point }.

idea-morris-double-mill = A double mill captures turn after turn: { $key } closes one mill and opens the other at { $point }.
idea-morris-blockade = You need not take them all: { $key } starts a blockade that leaves Ebony with no move.
idea-morris-trap = A kukri with no exit is out of play: { $key } shuts in the one on { $point }.
idea-morris-squeeze = Take away the choices: { $key } leaves Ebony only { $turn }, and that loses.
idea-morris-zugzwang = Having to move can lose: after { $key } Ebony would hold by standing still, but has to play.
idea-morris-flight = Three kukris can fly, so look at every empty point: no slide wins in { $budget }, but { $key } does.
idea-morris-flier-fork = A flier blocks anywhere, but only once a turn: { $key } threatens mills on both { $point } and { $other }.
idea-morris-keep-grounded = Prepare before you let Ebony fly: { $turn } captures too soon, and only { $key } wins in { $budget }.
idea-morris-relay = Open a mill to close it again: { $key } steps out, and threatens to capture on { $point }.
idea-morris-take-blocker = Take the kukri that is in your way: after { $key }, removing { $point } opens that point for a mill.
idea-morris-take-attacker = Let a capture defend you: after { $key }, removing { $point } ends Ebony’s threat on { $other }.
idea-morris-right-line = The order of mills matters: { $turn } captures too, but only { $key } wins in { $budget }.
idea-morris-sacrifice = A kukri can be spared: { $key } lets Ebony capture with { $turn }, and wins all the same.
idea-morris-tempo = A threat can be worth making even if it is met: { $key } aims at { $point }, and the block { $turn } loses too.
idea-morris-block = Defence can come first: Ebony was about to close a mill on { $point }, and { $key } fills that point.
idea-morris-line = With three kukris left, Ebony cannot spare one: { $key } closes a mill, and that wins.
idea-morris-chain = Let one mill lead to the next: { $key } captures, and already threatens another on { $point }.
idea-morris-fork = Make two threats at once: { $key } aims at { $point } and { $other }, and Ebony cannot stop both.
idea-morris-out-of-reach = Build where Ebony cannot block: { $key } aims at { $point }, which no ebony kukri reaches in time.
idea-morris-preparation = Gather before you strike: { $key } threatens no capture yet, but puts a kukri where a mill will need it.
idea-morris-right-stone = Ask what each kukri leaves behind: { $turn } reaches { $point } too, but only { $key } wins in { $budget }.
idea-morris-placing = The last placements can decide a game: of all the empty points, only { $key } wins in { $budget }.
