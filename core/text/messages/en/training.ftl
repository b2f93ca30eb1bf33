## The library

your-rating = Your rating: { $rating }
rating-change = Rating { $rating } ({ $change })
themes = Themes
themes-detail = Practise one idea at a time

## A run. $count is its misses, or those that are left.

run = Run
    .rules = Each study is harder than the last, and there are no hints. The third miss ends the run.
    .pace = There is no clock, and your rating stays as it is. You can leave, and go on later.
run-detail = { $count ->
    [0] Ever harder, until the third miss
   *[other] Ever harder. Your best is { $count }
}
run-untried = How far can you get?
run-under-way = So far: { $solved } solved, { $count } missed
run-over = Your last run solved { $solved }
run-best = Your best is { $count }.
run-continue = Continue the run
run-again = Start another run
run-state = { $count ->
    [0] { $solved } solved, run over
    [one] { $solved } solved, 1 life
   *[other] { $solved } solved, { $count } lives
}

## Exercises, which the engine judges

learn-from-mistakes = Learn from your mistakes
due-today = { $count } due today
exercises = Your mistakes
exercise-number = { $number } of { $total }
exercise-task = In the game, { $turn } was played here. Find a better turn.
exercise-acquitted = At a longer look, { $turn } was no mistake, so this one will not come back.
exercise-next = Next exercise
quiz-unproved = Judged by the engine, not proved
quiz-judging = The engine is looking
quiz-wrong = There is better
quiz-right = You found it
quiz-revealed = The engine’s choice
quiz-skip = Skip

## Progress

progress = Progress
progress-detail = Your ratings, themes and results
rating = Study rating
rating-untried = Your first attempt at each study moves it.
rating-span = { $count ->
    [one] 1 study since { $date }
   *[other] { $count } studies since { $date }
}
themes-strongest = Strongest themes
themes-weakest = Weakest themes
theme-results = { $count ->
    [0] { $solved } of { $total } solved
   *[other] { $solved } of { $total } solved, { $count } with a hint
}
practise-theme = Practise: { $title }
against-the-computer = Against the computer
level-results = { $won } won, { $drawn } drawn, { $lost } lost
ratings-are-estimates = Ratings are estimates. Millstone collects nothing from players, so its studies were rated by computer solvers that err as people do.
