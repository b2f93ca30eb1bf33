## The library

your-rating = Deine Wertung: { $rating }
rating-change = Wertung { $rating } ({ $change })
themes = Motive
themes-detail = Eine Idee nach der anderen üben

## A run

run = Serie
    .rules = Jede Studie ist schwerer als die vorige, und es gibt keine Tipps. Der dritte Fehlversuch beendet die Serie.
    .pace = Es läuft keine Uhr, und deine Wertung bleibt, wie sie ist. Du kannst aufhören und später weitermachen.
run-detail = { $count ->
    [0] Immer schwerer, mit drei Leben
   *[other] Immer schwerer. Dein Rekord: { $count }
}
run-untried = Wie weit kommst du?
run-under-way = Bisher: { $solved } gelöst, { $count } nicht gelöst
run-over = Letzte Serie: { $solved } gelöst
run-best = Dein Rekord liegt bei { $count }.
run-continue = Serie fortsetzen
run-again = Neue Serie
run-state = { $count ->
    [0] { $solved } gelöst, Serie vorbei
    [one] { $solved } gelöst, 1 Leben
   *[other] { $solved } gelöst, { $count } Leben
}

## Exercises, which the engine judges

learn-from-mistakes = Aus Fehlern lernen
due-today = { $count } heute fällig
exercises = Deine Fehler
exercise-number = { $number } von { $total }
exercise-task = In der Partie wurde hier { $turn } gespielt. Finde einen besseren Zug.
exercise-acquitted = Genauer betrachtet war { $turn } kein Fehler, daher kommt diese Übung nicht wieder.
exercise-next = Nächste Übung
quiz-unproved = Von der Engine beurteilt, nicht bewiesen
quiz-judging = Die Engine prüft
quiz-wrong = Es geht besser
quiz-right = Gefunden!
quiz-revealed = Die Wahl der Engine
quiz-skip = Überspringen

## Progress

progress = Fortschritt
progress-detail = Wertungen, Motive, Ergebnisse
rating = Studienwertung
rating-untried = Für sie zählt bei jeder Studie dein erster Versuch.
rating-span = { $count ->
    [one] 1 Studie seit dem { $date }
   *[other] { $count } Studien seit dem { $date }
}
themes-strongest = Stärkste Motive
themes-weakest = Schwächste Motive
theme-results = { $count ->
    [0] { $solved } von { $total } gelöst
   *[other] { $solved } von { $total } gelöst, { $count } mit Tipp
}
practise-theme = Üben: { $title }
against-the-computer = Gegen den Computer
level-results = { $won } gewonnen, { $drawn } remis, { $lost } verloren
ratings-are-estimates = Wertungen sind Schätzungen. Millstone sammelt keine Daten von Spielern, daher wurden die Studien von Programmen eingestuft, die sich beim Lösen wie Menschen irren.
