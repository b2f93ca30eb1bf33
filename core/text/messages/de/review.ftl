## Review

review = Auswertung
review-players = { $white } gegen { $black }
review-progress = Analyse: { $done } von { $total } Zügen
review-graph = Diagramm: wer wann besser stand.
review-result = Ergebnis
review-better = { $mark ->
    [inaccuracy] Ungenauigkeit: { $better } war besser.
   *[mistake] Fehler: { $better } war besser.
    [blunder] Patzer: { $better } war besser.
}
review-first = Zum Anfang
review-previous = Voriger Zug
review-next = Nächster Zug
review-last = Zum Ende
play-from-here = Ab hier spielen
retry-mistakes = Fehler üben
review-turn-label = { $mark ->
   *[none] { $number }, { $side }, { $turn }
    [inaccuracy] { $number }, { $side }, { $turn }, Ungenauigkeit
    [mistake] { $number }, { $side }, { $turn }, Fehler
    [blunder] { $number }, { $side }, { $turn }, Patzer
}
standing-unknown = Diese Stellung ist noch nicht bewertet.
standing-even = Die Partie ist etwa ausgeglichen.
standing-better = { $side } steht besser.
standing-winning = { $side } steht deutlich besser.
standing-won-in-theory = { $side } gewinnt laut Endspieldatenbank, sofern rechtzeitig Fortschritte gelingen.
standing-forced = { $turns ->
    [one] { $side } kann den Sieg mit dem nächsten Zug erzwingen.
   *[other] { $side } kann den Sieg in höchstens { $turns } Zügen erzwingen.
}

## History

history = Verlauf
history-detail = Partien, Notationen, Analysen
history-empty = Noch keine Partien. Hier findest du später jede Partie, die du beendet hast.
filter-any-game = Beide
filter-anyone = Alle
filter-online = Online
filter-finds-nothing = Keine Partie passt zu dieser Auswahl.
history-newer = Neuere
history-older = Ältere
delete = Löschen
ask-delete = Diese Partie löschen?

## Records

copy-record = Notation kopieren
share-record = Notation teilen
record-copied = Notation kopiert
record-player = Spieler
record-computer = Millstone ({ $level })
