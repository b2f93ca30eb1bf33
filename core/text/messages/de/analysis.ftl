## The list of turns

turn-list = Züge
turns-earlier = Frühere Züge
turns-later = Spätere Züge
side-line-turn-label = Variante, { $number }, { $side }, { $turn }

## Scores and lines

score-lead = { $side ->
    [w] +{ $whole },{ $tenths }
    [b] −{ $whole },{ $tenths }
   *[none] { $whole },{ $tenths }
}
score-forced = { $turns ->
    [0] { $side ->
       *[w] 1–0
        [b] 0–1
    }
   *[other] { $side ->
       *[w] 1–0 in { $turns }
        [b] 0–1 in { $turns }
    }
}
score-draw = Remis
standing-drawn = Bei bestem Spiel ist das remis.
best-line = Bester Zug
engine-line-label = { $turns } spielen.
stock-in-hand = { $hand } im Vorrat
stock-left = { $board } übrig
side-to-play = { $side } am Zug.

## A review's summary

accuracy = Genauigkeit
accuracy-percent = { $percent } %
summary-marks = { $mark ->
    [inaccuracy] { $count ->
        [one] 1 Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
   *[mistake] { $count ->
        [one] 1 Fehler
       *[other] { $count } Fehler
    }
    [blunder] { $count ->
        [one] 1 Patzer
       *[other] { $count } Patzer
    }
}
next-mistake = Nächster Fehler
play-from-here-as = Ab hier mit { $side } spielen

## The analysis board

analysis-board = Analysebrett
analysis-board-detail = Varianten frei durchspielen
analyse = Analysieren
new-analysis = Neue Analyse
promote-line = Aufwerten
line-promoted = Die Variante wurde aufgewertet.
line-deleted = Der Zug wurde gelöscht.
ask-delete-line = Ab diesem Zug löschen?
    .loss = Der Zug wird gelöscht, samt Kommentar und allen folgenden Zügen.
analysis-too-deep = Varianten lassen sich höchstens { $most } Ebenen tief verschachteln.
analysis-too-large = Diese Analyse ist voll: Ihre Notation wäre größer als 1 MiB.
comment = Kommentar
comment-placeholder = Was ist hier die Idee?
comment-too-long = Ein Kommentar fasst höchstens { $most } Zeichen.

## The editor

editor = Stellung aufbauen
editor-stone = Setzen oder entfernen
editor-mover = Am Zug
editor-hand = Vorrat: { $side }
editor-hand-less = Einer weniger im Vorrat: { $side }
editor-hand-more = Einer mehr im Vorrat: { $side }
empty-hands = Vorräte leeren
clear-board = Brett leeren
play-as = Mit { $side } spielen
copy-position = Stellung kopieren
paste-position = Stellung einfügen
position-copied = Stellung kopiert
not-pasted = Dieser Text ist keine Stellung, daher wurde nichts geändert.
editor-game-over = Diese Partie ist schon zu Ende.
impossible-too-many = { $game ->
   *[dara] Eine Seite hat nur { $most } Steine, Brett und Vorrat zusammen.
    [morris] Eine Seite hat nur { $most } Steine, Brett und Vorrat zusammen.
}
impossible-too-few = { $game ->
   *[dara] Jede Seite braucht mindestens drei Steine.
    [morris] Jede Seite braucht mindestens drei Steine.
}
impossible-four = Keine Seite darf vier Steine in einer Reihe haben.
impossible-quiet = In der Setzphase werden keine Züge ohne Fortschritt gezählt.
impossible-slide = Der letzte Zug passt nicht zum Brett.
