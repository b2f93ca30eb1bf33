## Review

review = Review
review-players = { $white } v { $black }
review-progress = Analysing: { $done } of { $total } turns
review-graph = Graph of who stood better.
review-result = Result
review-better = { $mark ->
    [inaccuracy] Inaccuracy: { $better } was better.
   *[mistake] Mistake: { $better } was better.
    [blunder] Blunder: { $better } was better.
}
review-first = To the start
review-previous = Previous turn
review-next = Next turn
review-last = To the end
play-from-here = Play from here
retry-mistakes = Retry mistakes
review-turn-label = { $mark ->
   *[none] { $number }, { $side }, { $turn }
    [inaccuracy] { $number }, { $side }, { $turn }, Inaccuracy
    [mistake] { $number }, { $side }, { $turn }, Mistake
    [blunder] { $number }, { $side }, { $turn }, Blunder
}
standing-unknown = This position has no verdict yet.
standing-even = The game is about level.
standing-better = { $side } stands better.
standing-winning = { $side } is well ahead.
standing-won-in-theory = { $side } wins by the endgame tables, if it makes progress in time.
standing-forced = { $turns ->
    [one] { $side } can force a win with its next turn.
   *[other] { $side } can force a win within { $turns } turns.
}

## History

history = History
history-detail = Your games, records and analyses
history-empty = No games yet. Each one that you finish is kept here.
filter-any-game = Both
filter-anyone = Anyone
filter-online = Online
filter-finds-nothing = No game fits these choices.
history-newer = Newer
history-older = Older
delete = Delete
ask-delete = Delete this game?

## Records

copy-record = Copy record
share-record = Share record
record-copied = Record copied
record-player = Player
record-computer = Millstone ({ $level })
