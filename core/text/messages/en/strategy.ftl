## The course in how to play well

strategy = How to play well
strategy-detail = Where to place, and why
strategy-try-it = Try it
strategy-nearly = That is the right idea, but there is a clearly better place for it.
strategy-next-idea = Next idea

## An idea is its title, what it is, and what its exercises ask.

strategy-dara-centre = Take the middle
    .idea = An inner square has four neighbours and lies on the most lines, while a corner has two neighbours. In the engine’s own games, inner squares do better.
    .task = Find the inner square that matters most.
strategy-dara-block = Spoil their set-up
    .idea = Two in a line, with a third stone beside the gap, capture as soon as sliding starts. Filling that gap is among the most valuable placements.
    .task = Black has prepared a line. Spoil it.
strategy-dara-prepare = Prepare a line
    .idea = Three in a row take nothing while placing. Leave a gap instead, with a stone beside it that can slide in.
    .task = Find the best placement after which one slide would close a line.
strategy-dara-hem = Hem them in
    .idea = Only six squares stay empty, so a stone with no exit is out of play. Place next to enemy stones that are short of room.
    .task = Take an exit from a cramped black stone.
strategy-morris-centre = Take the crossings
    .idea = The four crossings have four neighbours each, and a corner has two. Kukris on crossings are hard to shut in, so the engine takes them early.
    .task = A crossing is still free. Find it.
strategy-morris-block = Block in time
    .idea = Before every placement, look for two ebony kukris on one line whose third point is empty. A mill costs you a kukri.
    .task = Ebony threatens a mill. Stop it.
strategy-morris-fork = Make a fork
    .idea = A single threat is simply blocked. Where two of your lines cross, one kukri makes two threats, and Ebony can block only one.
    .task = Make two threats with one kukri.
strategy-morris-stop-fork = See their fork coming
    .idea = Once Ebony has two threats, it is too late. Look for a point that lies on two lines with an ebony kukri each, and take it first.
    .task = Ebony is preparing a fork. Take its point.
strategy-morris-hem = Hem them in
    .idea = A side that cannot move loses, and one with little room soon has to give something up. Place next to ebony kukris that are short of exits.
    .task = Take an exit from a cramped ebony kukri.
