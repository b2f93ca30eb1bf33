## Buttons

undo = Zug zurück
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
level-up = Stufe { $level }
swap-colours = Farben tauschen

## Status

name-you = Du
name-computer = Computer
name-opponent = Gegner
turn-of-player = Du bist dran
turn-of-computer = Der Computer überlegt
still-thinking = Der Computer überlegt noch
move-now = Jetzt ziehen
draw-declined = Der Computer ist mit seiner Stellung zufrieden und spielt weiter.
draw-too-early = Der Computer spielt weiter, bis alle Steine gesetzt sind.
aided = Mit Hilfe

## What to do next

task-place = { $audience ->
   *[player] { $game ->
       *[dara] Du bist dran: Stein setzen
        [morris] Du bist dran: Stein setzen
    }
    [side] { $game ->
       *[dara] { $side } am Zug: Stein setzen
        [morris] { $side } am Zug: Stein setzen
    }
    [spoken] { $game ->
       *[dara] setze einen Stein
        [morris] setze einen Stein
    }
}
task-pair = { $audience ->
   *[player] Du bist dran: zwei Steine setzen
    [side] { $side } am Zug: zwei Steine setzen
    [spoken] setze zwei Steine
}
task-second-of-pair = { $audience ->
   *[player] Du bist dran: zweiten Stein setzen
    [side] { $side } am Zug: zweiten Stein setzen
    [spoken] setze den zweiten Stein
}
task-slide = { $audience ->
   *[player] { $game ->
       *[dara] Du bist dran: Stein ziehen
        [morris] Du bist dran: Stein ziehen
    }
    [side] { $game ->
       *[dara] { $side } am Zug: Stein ziehen
        [morris] { $side } am Zug: Stein ziehen
    }
    [spoken] { $game ->
       *[dara] ziehe einen Stein
        [morris] ziehe einen Stein
    }
}
task-place-or-slide = { $audience ->
   *[player] Du bist dran: setzen oder ziehen
    [side] { $side } am Zug: setzen oder ziehen
    [spoken] setze oder ziehe einen Stein
}
task-fly = { $audience ->
   *[player] Du bist dran: ziehen oder springen
    [side] { $side } am Zug: ziehen oder springen
    [spoken] springe mit einem Stein auf einen freien Punkt
}
task-destination = { $audience ->
   *[player] Du bist dran: Ziel wählen
    [side] { $side } am Zug: Ziel wählen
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
       *[dara] Du bist dran: Stein schlagen
        [morris] Du bist dran: Stein schlagen
    }
    [side] { $game ->
       *[dara] { $side } am Zug: Stein schlagen
        [morris] { $side } am Zug: Stein schlagen
    }
    [spoken] { $game ->
       *[dara] schlage einen markierten Stein
        [morris] schlage einen markierten Stein
    }
}
task-pass = { $audience ->
   *[player] Du bist blockiert und musst passen
    [side] { $side } ist blockiert und muss passen
    [spoken] kein Zug möglich, du musst passen
}
task-confirm = { $audience ->
   *[player] Du bist dran: Zug bestätigen?
    [side] { $side } am Zug: bestätigen?
    [spoken] bestätige den Zug oder brich ihn ab
}

## Around the board

phase-placing = Setzen
phase-sliding = Ziehen
phase-flying = Springen
paused = Pausiert
paused-detail = Die Steine sind verdeckt, und die Partie ruht, bis du weiterspielst.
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
illegal-must-place = Die Setzphase ist noch nicht vorbei.
illegal-hand-empty = { $game ->
   *[dara] Diese Seite hat keinen Stein mehr zu setzen.
    [morris] Diese Seite hat keinen Stein mehr zu setzen.
}
illegal-may-not-pass = Passen darf nur, wer blockiert ist, und nur bei Dara und Doki.
illegal-not-own-stone = { $game ->
   *[dara] Die Seite am Zug hat dort keinen Stein.
    [morris] Die Seite am Zug hat dort keinen Stein.
}
illegal-occupied = Dort steht schon ein Stein.
illegal-not-neighbour = { $game ->
   *[dara] Ein Stein zieht nur einen Schritt, auf ein Nachbarfeld.
    [morris] Ein Stein zieht entlang einer Linie, nur bis zum nächsten Punkt.
}
illegal-no-return = Dieser Stein darf nicht gleich zurück.
illegal-no-return-to-mill = Dieser Stein hat eben geschlagen und darf daher nicht gleich zurück in eine Mühle.
illegal-makes-four = Das wären vier in einer Reihe.
illegal-must-capture = { $game ->
   *[dara] Dieser Zug schließt eine Reihe, also muss ein Stein geschlagen werden.
    [morris] Dieser Zug schließt eine Mühle, also muss ein Stein geschlagen werden.
}
illegal-may-not-capture = Mit diesem Zug darf nicht geschlagen werden.
illegal-not-enemy-stone = { $game ->
   *[dara] Dort steht kein gegnerischer Stein.
    [morris] Dort steht kein gegnerischer Stein.
}
illegal-protected = { $game ->
   *[dara] Dieser Stein ist durch seine Dreierreihe geschützt.
    [morris] Dieser Stein steht in einer Mühle.
}

## The end

verdict-you-win = Du hast gewonnen
verdict-computer-wins = Computer gewinnt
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
    .detail = Das Brett wird zurückgesetzt, und dieselbe Seite beginnt.
ask-new-match = Neue Partie starten?
    .detail = Deine laufende Partie kommt in den Verlauf.
ask-resign = Aufgeben?
    .detail = { $side } gibt auf, und { $other } gewinnt.
ask-draw = Remis vereinbaren?
    .detail = Stimmen beide Spieler zu, endet die Partie hier.
