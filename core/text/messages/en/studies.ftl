## The list

studies = Studies
studies-detail = { $solved ->
    [0] Over a thousand, all proved
   *[other] { $solved } solved
}
studies-solved = { $solved } of { $total } solved
studies-earlier = Earlier
studies-later = Later
study-of-the-day = Study of the day
continue-study = Continue study
pack-course = Dara course
    .blurb = Twenty steps, from wins in one to wins in three.
pack-dara = Deeper Dara
    .blurb = Wins in four to six, for when the course feels easy.
pack-morris = Navkakari
    .blurb = Traps, double mills, blockades and flying.
study-task = { $game ->
   *[dara] White wins in { $turns }
    [morris] Ivory wins in { $turns }
}
study-numbered = { $number }. { $title }
study-number = Study { $number }
study-row-locked = Study { $number }, locked
study-row = { $stars ->
    [0] Study { $number }, { $title }, win in { $turns }, unsolved
    [one] Study { $number }, { $title }, win in { $turns }, 1 star
   *[other] Study { $number }, { $title }, win in { $turns }, { $stars } stars
}

## Solving

name-defender = Defender
turn-of-defender = The defender is thinking
retry = Retry
ask-retry = Start this study afresh?
    .detail = You get both hints back, but a retry costs a star.
retry-is-a-miss = This attempt then counts as a miss.
study-turns-left = { $count ->
    [one] 1 turn left
   *[other] { $count } turns left
}
study-hints-left = { $count ->
    [one] 1 hint left
   *[other] { $count } hints left
}
study-hints-used = { $count ->
    [one] 1 hint used
   *[other] { $count } hints used
}
nudge-stone = { $game ->
   *[dara] The marked stone moves.
    [morris] The marked kukri moves.
}
nudge-place = Place next to a marked point.
# Right as in correct.
study-right = Right: the win is still forced.
study-rating = Rated about { $rating }
show-solution = Solution
study-no-win-left = No forced win is left.
study-unknown = Unknown: the search hit its limit.
study-solved = { $stars ->
    [1] Solved with one star
    [2] Solved with two stars
   *[3] Solved with three stars
}
study-next = Next study
study-failed = Not this time
study-budget-spent = { $turns ->
    [one] That was your only turn, and it did not win.
   *[other] Your { $turns } turns are spent, and the defender still stands.
}
refutation-watch = Watch the refutation
refutation-close = Back to my attempt
refutation-heading = How the defence holds
refutation-mistake = { $turn } let the win go.

## A solution or a refutation, turn by turn

solution-heading = The solution
# As on a video player.
replay-play = Play
replay-keeps-the-win = This quiet turn keeps the win on course.
replay-resists = No other defence lasts longer.
replay-tries = This is the most testing try that is left.
replay-holds = After this, no win can be forced in time.
