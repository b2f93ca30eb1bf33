## Buttons

undo = Rücknahme
hint = Tipp
play-hint = Tipp spielen
pass = Passen
pause = Pause
resume = Fortsetzen
restart = Neustart
new-match = Neue Partie
resign = Aufgeben
offer-draw = Remis anbieten
agree-draw = Zustimmen
confirm-turn = Bestätigen
level-up = { $level } probieren
swap-colours = Farben tauschen

## Status

name-you = Du
name-computer = Computer
name-opponent = Gegner
turn-of-player = Du bist dran
turn-of-computer = Der Computer überlegt
still-thinking = Der Computer überlegt noch
move-now = Jetzt ziehen
draw-declined = Dem Computer gefällt seine Stellung, und er spielt weiter.
draw-too-early = Der Computer spielt weiter, bis alle Steine gesetzt sind.
aided = Mit Hilfe

## What to do next

task-place = { $audience ->
   *[player] { $game ->
       *[dara] Du bist dran: Setze einen Stein
        [morris] Du bist dran: Setze einen Stein
    }
    [side] { $game ->
       *[dara] { $side } am Zug: Setze einen Stein
        [morris] { $side } am Zug: Setze einen Stein
    }
    [spoken] { $game ->
       *[dara] setze einen Stein
        [morris] setze einen Stein
    }
}
task-pair = { $audience ->
   *[player] Du bist dran: Setze zwei Steine
    [side] { $side } am Zug: Setze zwei Steine
    [spoken] setze zwei Steine
}
task-second-of-pair = { $audience ->
   *[player] Du bist dran: Setze den zweiten Stein
    [side] { $side } am Zug: Setze den zweiten Stein
    [spoken] setze den zweiten Stein
}
task-slide = { $audience ->
   *[player] { $game ->
       *[dara] Du bist dran: Ziehe einen Stein
        [morris] Du bist dran: Ziehe einen Stein
    }
    [side] { $game ->
       *[dara] { $side } am Zug: Ziehe einen Stein
        [morris] { $side } am Zug: Ziehe einen Stein
    }
    [spoken] { $game ->
       *[dara] ziehe einen Stein
        [morris] ziehe einen Stein
    }
}
task-place-or-slide = { $audience ->
   *[player] Du bist dran: Setze oder ziehe einen Stein
    [side] { $side } am Zug: Setze oder ziehe einen Stein
    [spoken] setze oder ziehe einen Stein
}
task-fly = { $audience ->
   *[player] Du bist dran: Springe mit einem Stein
    [side] { $side } am Zug: Springe mit einem Stein
    [spoken] springe mit einem Stein
}
task-destination = { $audience ->
   *[player] Du bist dran: Wähle das Ziel
    [side] { $side } am Zug: Wähle das Ziel
    [spoken] wähle das Ziel
}
task-lift-another = { $audience ->
   *[player] { $game ->
       *[dara] Du bist dran: Dieser Stein kann nicht ziehen
        [morris] Du bist dran: Dieser Stein kann nicht ziehen
    }
    [side] { $game ->
       *[dara] { $side } am Zug: Dieser Stein kann nicht ziehen
        [morris] { $side } am Zug: Dieser Stein kann nicht ziehen
    }
    [spoken] { $game ->
       *[dara] dieser Stein kann nicht ziehen
        [morris] dieser Stein kann nicht ziehen
    }
}
task-capture = { $audience ->
   *[player] { $game ->
       *[dara] Du bist dran: Schlage einen markierten Stein
        [morris] Du bist dran: Schlage einen markierten Stein
    }
    [side] { $game ->
       *[dara] { $side } am Zug: Schlage einen markierten Stein
        [morris] { $side } am Zug: Schlage einen markierten Stein
    }
    [spoken] { $game ->
       *[dara] schlage einen markierten Stein
        [morris] schlage einen markierten Stein
    }
}
task-pass = { $audience ->
   *[player] Du bist dran: blockiert, also passen
    [side] { $side } am Zug: blockiert, also passen
    [spoken] blockiert, also passen
}
task-confirm = { $audience ->
   *[player] Du bist dran: Bestätige oder brich ab
    [side] { $side } am Zug: Bestätige oder brich ab
    [spoken] bestätige oder brich ab
}

## Around the board

phase-placing = Setzen
phase-sliding = Ziehen
phase-flying = Springen
paused = Pausiert
paused-detail = Das Brett ist verdeckt, und alles ruht, bis du fortsetzt.
undone = Zurückgenommen.
card-label = { $name }: { $board } auf dem Brett, { $hand } im Vorrat, { $taken } geschlagen
card-label-with-side = { $name }, { $side }: { $board } auf dem Brett, { $hand } im Vorrat, { $taken } geschlagen
card-label-of-friend = { $presence ->
    [awaited] { $name }, { $side } · noch nicht da: { $board } auf dem Brett, { $hand } im Vorrat, { $taken } geschlagen
   *[connected] { $name }, { $side } · verbunden: { $board } auf dem Brett, { $hand } im Vorrat, { $taken } geschlagen
    [away] { $name }, { $side } · abwesend: { $board } auf dem Brett, { $hand } im Vorrat, { $taken } geschlagen
    [left] { $name }, { $side } · gegangen: { $board } auf dem Brett, { $hand } im Vorrat, { $taken } geschlagen
}
clock-label = { $minutes ->
    [one] { $seconds ->
        [one] Noch 1 Minute und 1 Sekunde
       *[other] Noch 1 Minute und { $seconds } Sekunden
    }
   *[other] { $seconds ->
        [one] Noch { $minutes } Minuten und 1 Sekunde
       *[other] Noch { $minutes } Minuten und { $seconds } Sekunden
    }
}

## A turn in words

turn-placed = { $side } setzte auf { $to }.
turn-placed-and-took = { $side } setzte auf { $to } und schlug { $taken }.
turn-slid = { $side } zog von { $from } nach { $to }.
turn-slid-and-took = { $side } zog von { $from } nach { $to } und schlug { $taken }.
turn-flew = { $side } sprang von { $from } nach { $to }.
turn-flew-and-took = { $side } sprang von { $from } nach { $to } und schlug { $taken }.
turn-passed = { $side } war blockiert und passte.
hint-place = Setze auf { $to }.
hint-place-and-take = Setze auf { $to } und schlage { $taken }.
hint-move = Ziehe von { $from } nach { $to }.
hint-move-and-take = Ziehe von { $from } nach { $to } und schlage { $taken }.
hint-pass = Passe.

## The board, for a screen reader

board-label = Brett für { $title }
point-empty = { $point }, frei
point-destination = { $point }, frei, hierher ziehen
point-banned = { $point }, frei, kein Zurück
point-barred = { $point }, frei, gesperrt für den Stein, der eben hier stand
point-marked = markiert
point-stone = { $side ->
   *[w] { $game ->
       *[dara] { $point }, weißer Stein
        [morris] { $point }, weißer Stein
    }
    [b] { $game ->
       *[dara] { $point }, schwarzer Stein
        [morris] { $point }, schwarzer Stein
    }
}
point-stone-movable = { $side ->
   *[w] { $game ->
       *[dara] { $point }, weißer Stein, kann ziehen
        [morris] { $point }, weißer Stein, kann ziehen
    }
    [b] { $game ->
       *[dara] { $point }, schwarzer Stein, kann ziehen
        [morris] { $point }, schwarzer Stein, kann ziehen
    }
}
point-stone-selected = { $side ->
   *[w] { $game ->
       *[dara] { $point }, weißer Stein, gewählt
        [morris] { $point }, weißer Stein, gewählt
    }
    [b] { $game ->
       *[dara] { $point }, schwarzer Stein, gewählt
        [morris] { $point }, schwarzer Stein, gewählt
    }
}
point-stone-target = { $side ->
   *[w] { $game ->
       *[dara] { $point }, weißer Stein, kann geschlagen werden
        [morris] { $point }, weißer Stein, kann geschlagen werden
    }
    [b] { $game ->
       *[dara] { $point }, schwarzer Stein, kann geschlagen werden
        [morris] { $point }, schwarzer Stein, kann geschlagen werden
    }
}

## Why a turn is refused

refused-nothing-lifted = { $game ->
   *[dara] Wähle zuerst einen deiner Steine.
    [morris] Wähle zuerst einen deiner Steine.
}
refused-surrounded = { $game ->
   *[dara] Neben diesem Stein ist kein Feld frei.
    [morris] Neben diesem Stein ist kein Punkt frei.
}
refused-must-pass = Es gibt keinen erlaubten Zug, also musst du passen.
refused-not-your-turn = Du bist noch nicht dran.
refused-queued = Dein vorgemerkter Zug ist nicht mehr erlaubt und wurde daher nicht gespielt.
turn-queued = Vorgemerkt: { $turn }
illegal-game-over = Die Partie ist schon zu Ende.
illegal-must-pair = Im ersten Zug werden zwei Steine gesetzt.
illegal-may-not-pair = Zwei Steine setzt man nur im ersten Zug, wenn paarweise eröffnet wird.
illegal-must-place = Das Setzen ist noch nicht vorbei.
illegal-hand-empty = { $game ->
   *[dara] Diese Seite hat keinen Stein mehr zu setzen.
    [morris] Diese Seite hat keinen Stein mehr zu setzen.
}
illegal-may-not-pass = Nur eine blockierte Seite passt, und nur bei Dara und Doki.
illegal-not-own-stone = { $game ->
   *[dara] Die Seite am Zug hat dort keinen Stein.
    [morris] Die Seite am Zug hat dort keinen Stein.
}
illegal-occupied = Dieser Platz ist besetzt.
illegal-not-neighbour = { $game ->
   *[dara] Ein Stein zieht nur einen Schritt, auf ein Nachbarfeld.
    [morris] Ein Stein zieht entlang einer Linie, nur bis zum nächsten Punkt.
}
illegal-no-return = Dieser Stein darf nicht gleich zurück.
illegal-no-return-to-mill = Dieser Stein hat eben geschlagen und darf daher nicht gleich zurück in eine Mühle.
illegal-makes-four = Das wären vier in einer Reihe.
illegal-must-capture = { $game ->
   *[dara] Dieser Zug schließt eine Reihe und muss daher einen Stein schlagen.
    [morris] Dieser Zug schließt eine Mühle und muss daher einen Stein schlagen.
}
illegal-may-not-capture = Mit diesem Zug darf nicht geschlagen werden.
illegal-not-enemy-stone = { $game ->
   *[dara] Dort steht kein gegnerischer Stein zum Schlagen.
    [morris] Dort steht kein gegnerischer Stein zum Schlagen.
}
illegal-protected = { $game ->
   *[dara] Dieser Stein ist durch seine Dreierreihe geschützt.
    [morris] Dieser Stein steht in einer Mühle.
}

## The end

verdict-you-win = Du gewinnst
verdict-computer-wins = Der Computer gewinnt
verdict-side-wins = { $side } gewinnt
verdict-draw = Remis
verdict-unfinished = Nicht beendet
cause-reduced = { $game ->
   *[dara] { $loser } hat nur noch zwei Steine.
    [morris] { $loser } hat nur noch zwei Steine.
}
cause-blocked = { $loser } kann nicht ziehen.
cause-resignation = { $loser } hat aufgegeben.
cause-time = { $loser } hat die Zeit überschritten.
cause-passes = Beide Seiten waren blockiert und haben gepasst.
cause-repetition = Dieselbe Stellung kam zum dritten Mal vor.
cause-quiet = { $limit } Züge lang wurde nicht geschlagen.
cause-full = Das Brett ist voll.
cause-agreement = Die Spieler haben sich auf Remis geeinigt.

## Questions

ask-restart = Diese Partie neu starten?
    .detail = Das Brett geht zurück auf Anfang, und dieselbe Seite beginnt.
ask-new-match = Neue Partie starten?
    .detail = Deine laufende Partie kommt in den Verlauf.
ask-resign = Aufgeben?
    .detail = { $side } gibt auf, und { $other } gewinnt.
ask-draw = Remis vereinbaren?
    .detail = Stimmen beide Spieler zu, endet die Partie hier.
