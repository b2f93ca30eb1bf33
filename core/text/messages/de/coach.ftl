## What a turn does

deed-closes-line = { $by ->
   *[player] { $game ->
       *[dara] Du hast die markierte Reihe geschlossen.
        [morris] Du hast die markierte Mühle geschlossen.
    }
    [opponent] { $game ->
       *[dara] Dein Gegner hat die markierte Reihe geschlossen.
        [morris] Dein Gegner hat die markierte Mühle geschlossen.
    }
    [hint] { $game ->
       *[dara] Das schließt die markierte Reihe.
        [morris] Das schließt die markierte Mühle.
    }
}
deed-blocks-line = { $by ->
   *[player] { $game ->
       *[dara] Du hast die markierte Reihe blockiert.
        [morris] Du hast die markierte Mühle blockiert.
    }
    [opponent] { $game ->
       *[dara] Dein Gegner hat die markierte Reihe blockiert.
        [morris] Dein Gegner hat die markierte Mühle blockiert.
    }
    [hint] { $game ->
       *[dara] Das blockiert die markierte Reihe.
        [morris] Das blockiert die markierte Mühle.
    }
}
deed-opens-mill = { $by ->
   *[player] { $game ->
       *[dara] Du hast die markierte Reihe geöffnet, um sie wieder zu schließen.
        [morris] Du hast die markierte Mühle geöffnet, um sie wieder zu schließen.
    }
    [opponent] { $game ->
       *[dara] Dein Gegner hat die markierte Reihe geöffnet, um sie wieder zu schließen.
        [morris] Dein Gegner hat die markierte Mühle geöffnet, um sie wieder zu schließen.
    }
    [hint] { $game ->
       *[dara] Damit öffnest du die markierte Reihe, um sie wieder zu schließen.
        [morris] Damit öffnest du die markierte Mühle, um sie wieder zu schließen.
    }
}
deed-threatens = { $by ->
   *[player] { $game ->
       *[dara] Du drohst, die markierte Reihe zu schließen.
        [morris] Du drohst, die markierte Mühle zu schließen.
    }
    [opponent] { $game ->
       *[dara] Dein Gegner droht, die markierte Reihe zu schließen.
        [morris] Dein Gegner droht, die markierte Mühle zu schließen.
    }
    [hint] { $game ->
       *[dara] Damit drohst du, die markierte Reihe zu schließen.
        [morris] Damit drohst du, die markierte Mühle zu schließen.
    }
}
deed-double-threat = { $by ->
   *[player] { $game ->
       *[dara] Du hast mit den markierten Reihen eine Doppeldrohung aufgestellt.
        [morris] Du hast mit den markierten Mühlen eine Doppeldrohung aufgestellt.
    }
    [opponent] { $game ->
       *[dara] Dein Gegner hat mit den markierten Reihen eine Doppeldrohung aufgestellt.
        [morris] Dein Gegner hat mit den markierten Mühlen eine Doppeldrohung aufgestellt.
    }
    [hint] { $game ->
       *[dara] Damit stellst du mit den markierten Reihen eine Doppeldrohung auf.
        [morris] Damit stellst du mit den markierten Mühlen eine Doppeldrohung auf.
    }
}
deed-running-mill = { $by ->
   *[player] { $game ->
       *[dara] Du hast eine Zwickmühle gebaut: Ein Stein kann zwischen den markierten Reihen pendeln.
        [morris] Du hast eine Zwickmühle gebaut: Ein Stein kann zwischen den markierten Mühlen pendeln.
    }
    [opponent] { $game ->
       *[dara] Dein Gegner hat eine Zwickmühle gebaut: Ein Stein kann zwischen den markierten Reihen pendeln.
        [morris] Dein Gegner hat eine Zwickmühle gebaut: Ein Stein kann zwischen den markierten Mühlen pendeln.
    }
    [hint] { $game ->
       *[dara] Damit baust du eine Zwickmühle: Ein Stein kann zwischen den markierten Reihen pendeln.
        [morris] Damit baust du eine Zwickmühle: Ein Stein kann zwischen den markierten Mühlen pendeln.
    }
}
deed-traps-stone = { $by ->
   *[player] { $game ->
       *[dara] Du hast jeden markierten Stein eingesperrt.
        [morris] Du hast jeden markierten Stein eingesperrt.
    }
    [opponent] { $game ->
       *[dara] Dein Gegner hat jeden markierten Stein eingesperrt.
        [morris] Dein Gegner hat jeden markierten Stein eingesperrt.
    }
    [hint] { $game ->
       *[dara] Das sperrt jeden markierten Stein ein.
        [morris] Das sperrt jeden markierten Stein ein.
    }
}
deed-breaks-threat = { $by ->
   *[player] { $game ->
       *[dara] Du hast geschlagen und so die markierte Reihe verhindert.
        [morris] Du hast geschlagen und so die markierte Mühle verhindert.
    }
    [opponent] { $game ->
       *[dara] Dein Gegner hat geschlagen und so die markierte Reihe verhindert.
        [morris] Dein Gegner hat geschlagen und so die markierte Mühle verhindert.
    }
    [hint] { $game ->
       *[dara] Damit schlägst du und verhinderst so die markierte Reihe.
        [morris] Damit schlägst du und verhinderst so die markierte Mühle.
    }
}
deed-prepares-line = { $by ->
   *[player] Du hast die markierte Reihe für die Zugphase vorbereitet.
    [opponent] Dein Gegner hat die markierte Reihe für die Zugphase vorbereitet.
    [hint] Das bereitet die markierte Reihe für die Zugphase vor.
}

## What to do now

counsel-win = { $turns ->
    [one] Du kannst mit diesem Zug gewinnen: Achte auf die Markierung.
   *[other] Du kannst den Sieg in höchstens { $turns } Zügen erzwingen: Beginne bei der Markierung.
}
counsel-resist = { $turns ->
    [one] Dein Gegner kann im nächsten Zug den Sieg erzwingen, übersieht es aber vielleicht.
   *[other] Dein Gegner kann den Sieg in höchstens { $turns } Zügen erzwingen, also mach es ihm möglichst schwer.
}
counsel-capture = { $game ->
   *[dara] Du kannst die markierte Reihe schließen und einen Stein schlagen.
    [morris] Du kannst die markierte Mühle schließen und einen Stein schlagen.
}
counsel-defend = { $count ->
    [one] { $game ->
       *[dara] Dein Gegner droht, die markierte Reihe zu schließen: Verhindere das.
        [morris] Dein Gegner droht, die markierte Mühle zu schließen: Verhindere das.
    }
   *[other] { $game ->
       *[dara] Dein Gegner droht mit den markierten Reihen, aber ein Zug kann sie alle verhindern.
        [morris] Dein Gegner droht mit den markierten Mühlen, aber ein Zug kann sie alle verhindern.
    }
}
counsel-brace = { $count ->
    [one] Dein Gegner kommt hier oder anderswo zum Schlagen, also baue selbst etwas auf.
   *[other] { $game ->
       *[dara] Du kannst nicht alle markierten Reihen verhindern, also wähle, welche du eher zulässt.
        [morris] Du kannst nicht alle markierten Mühlen verhindern, also wähle, welche du eher zulässt.
    }
}
counsel-counter = Dein Gegner droht an den markierten Stellen zu schlagen, aber du hast Besseres, als das abzuwehren.
counsel-wait = { $game ->
   *[dara] Du könntest jetzt eine markierte Reihe schließen, aber ein anderer Zug ist noch stärker.
    [morris] Du könntest jetzt eine markierte Mühle schließen, aber ein anderer Zug ist noch stärker.
}
counsel-fork = Du hast eine Gabel: Suche zwei Drohungen, die kein einzelner Zug abwehrt.
counsel-mind-fork = { $count ->
    [one] { $game ->
       *[dara] Auf dem markierten Feld droht eine Gabel deines Gegners: zwei Drohungen zugleich.
        [morris] Auf dem markierten Punkt droht eine Gabel deines Gegners: zwei Drohungen zugleich.
    }
   *[other] { $game ->
       *[dara] Auf jedem markierten Feld droht eine Gabel deines Gegners: zwei Drohungen zugleich.
        [morris] Auf jedem markierten Punkt droht eine Gabel deines Gegners: zwei Drohungen zugleich.
    }
}
counsel-spoil = Dein Gegner hat die markierte Reihe vorbereitet, also fülle ihre Lücke vor der Zugphase.
counsel-make-room = { $count ->
    [one] { $game ->
       *[dara] Dir fehlt Platz: Der markierte Stein kann nicht ziehen.
        [morris] Dir fehlt Platz: Der markierte Stein kann nicht ziehen.
    }
   *[other] { $game ->
       *[dara] Dir fehlt Platz: Die markierten Steine können nicht ziehen.
        [morris] Dir fehlt Platz: Die markierten Steine können nicht ziehen.
    }
}
counsel-centre = { $count ->
    [one] { $game ->
       *[dara] Besetze das letzte Innenfeld, denn es hat vier Nachbarn.
        [morris] Besetze die letzte Kreuzung, denn sie hat vier Nachbarn.
    }
   *[other] { $game ->
       *[dara] Besetze eines der markierten Innenfelder, denn jedes hat vier Nachbarn.
        [morris] Besetze eine der markierten Kreuzungen, denn jede hat vier Nachbarn.
    }
}
counsel-seek = { $merit ->
   *[forks] Setze so, dass zwei Drohungen entstehen.
    [blocks] { $game ->
       *[dara] Setze so, dass du eine Reihe blockierst.
        [morris] Setze so, dass du eine Mühle blockierst.
    }
    [stops-fork] Setze so, dass du eine Gabel deines Gegners verhinderst.
    [splits-pair] { $game ->
       *[dara] Finde zwei gegnerische Steine in einer Reihe und besetze ihr drittes Feld.
        [morris] Finde zwei gegnerische Steine auf einer Linie und besetze ihren dritten Punkt.
    }
    [central] { $game ->
       *[dara] Suche ein Innenfeld.
        [morris] Suche eine Kreuzung.
    }
    [prepares-line] { $game ->
       *[dara] Setze so, dass du später mit einem Zug eine Reihe schließen kannst.
        [morris] Setze so, dass du mit einer Mühle drohst.
    }
    [hems-in] { $game ->
       *[dara] Setze so, dass ein beengter gegnerischer Stein einen Ausweg verliert.
        [morris] Setze so, dass ein beengter gegnerischer Stein einen Ausweg verliert.
    }
    [keeps-room] { $game ->
       *[dara] Setze dorthin, wo dein Stein mindestens zwei Auswege behält.
        [morris] Setze dorthin, wo dein Stein mindestens zwei Auswege behält.
    }
}
counsel-calm-placing = { $game ->
   *[dara] Hier hilft keine Faustregel, also überlege, wohin deine Steine später ziehen sollen.
    [morris] Hier hilft keine Faustregel, also überlege, wohin deine Steine später ziehen sollen.
}
counsel-calm = { $game ->
   *[dara] Es droht nichts, also führe deine Steine zusammen und halte sie beweglich.
    [morris] Es droht nichts, also führe deine Steine zusammen und halte sie beweglich.
}

## What is wrong with the player’s turn

coach-objects = Einwand vom Trainer
coach-take-back = Zurücknehmen
coach-play-on = Weiterspielen
objection-allows-win = Jetzt kann dein Gegner mit der gezeigten Antwort den Sieg erzwingen.
objection-misses-win = Du hättest den Sieg erzwingen können, aber nicht mit diesem Zug.
objection-allows-draw = Damit begnügst du dich mit einem Remis, dabei war mehr drin.
objection-allows-capture = { $game ->
   *[dara] So kann dein Gegner eine markierte Reihe schließen und einen Stein schlagen.
    [morris] So kann dein Gegner eine markierte Mühle schließen und einen Stein schlagen.
}
objection-misses-capture = { $game ->
   *[dara] Du hättest an der markierten Stelle eine Reihe schließen und einen Stein schlagen können.
    [morris] Du hättest an der markierten Stelle eine Mühle schließen und einen Stein schlagen können.
}
objection-allows-fork = { $game ->
   *[dara] Die gezeigte Antwort wäre eine Gabel: Es drohen die markierten Reihen.
    [morris] Die gezeigte Antwort wäre eine Gabel: Es drohen die markierten Mühlen.
}
objection-loses-stone = { $game ->
   *[dara] Das kostet wohl einen Stein: Dein Gegner kommt an der markierten Stelle zu einer Reihe.
    [morris] Das kostet wohl einen Stein: Dein Gegner kommt an der markierten Stelle zu einer Mühle.
}
objection-corner = Eine Ecke hat nur zwei Nachbarn, daher ist ein markiertes Innenfeld mehr wert.
objection-neglects = { $merit ->
   *[forks] { $game ->
       *[dara] Du hast eine Gabel mit den markierten Reihen übersehen.
        [morris] Du hast eine Gabel mit den markierten Mühlen übersehen.
    }
    [blocks] { $game ->
       *[dara] Besser war es, die markierte Reihe zu blockieren.
        [morris] Besser war es, die markierte Mühle zu blockieren.
    }
    [stops-fork] { $game ->
       *[dara] Besser war es, das markierte Feld zu besetzen, wo dein Gegner eine Gabel hätte.
        [morris] Besser war es, den markierten Punkt zu besetzen, wo dein Gegner eine Gabel hätte.
    }
    [splits-pair] Besser war es, das markierte Paar zu stören.
    [central] { $game ->
       *[dara] Besser war es, das markierte Innenfeld zu besetzen.
        [morris] Besser war es, die markierte Kreuzung zu besetzen.
    }
    [prepares-line] { $game ->
       *[dara] Besser war es, die markierte Reihe vorzubereiten.
        [morris] Besser war es, mit der markierten Mühle zu drohen.
    }
    [hems-in] { $game ->
       *[dara] Besser war es, dem markierten Stein einen Ausweg zu nehmen.
        [morris] Besser war es, dem markierten Stein einen Ausweg zu nehmen.
    }
    [keeps-room] { $game ->
       *[dara] Besser war es, zwischen die markierten Felder zu setzen, mit Platz zum Ziehen.
        [morris] Besser war es, zwischen die markierten Punkte zu setzen, mit Platz zum Ziehen.
    }
}
objection-weak = Das schwächt deine Stellung, und dein Gegner hat die gezeigte starke Antwort.
objection-plain = Das schwächt deine Stellung: Du hattest einen klar besseren Zug.

## Why a turn is good

reason-wins = { $turns ->
    [one] Das gewinnt sofort.
   *[other] Das erzwingt den Sieg in höchstens { $turns } Zügen.
}
reason-resists = Gegen bestes Spiel verliert hier jeder Zug, und dieser hält am längsten stand.
reason-only-turn = Das ist der einzige erlaubte Zug.
reason-merit = { $merit ->
   *[forks] { $game ->
       *[dara] Das ist eine Gabel: Es drohen die markierten Reihen, und keine Antwort verhindert alle.
        [morris] Das ist eine Gabel: Es drohen die markierten Mühlen, und keine Antwort verhindert alle.
    }
    [blocks] { $game ->
       *[dara] Das blockiert die markierte Reihe, bevor dein Gegner sie schließen kann.
        [morris] Das blockiert die markierte Mühle, bevor dein Gegner sie schließen kann.
    }
    [stops-fork] { $game ->
       *[dara] Das besetzt das Feld, auf dem dein Gegner eine Gabel hätte.
        [morris] Das besetzt den Punkt, auf dem dein Gegner eine Gabel hätte.
    }
    [splits-pair] Das stört das gegnerische Paar in der markierten Reihe.
    [central] { $game ->
       *[dara] Ein Innenfeld hat vier Nachbarn, daher ist ein Stein dort schwer einzusperren.
        [morris] Eine Kreuzung hat vier Nachbarn, daher ist ein Stein dort schwer einzusperren.
    }
    [prepares-line] { $game ->
       *[dara] Das bereitet die markierte Reihe vor: Ein Zug genügt, um sie zu schließen.
        [morris] Damit droht die markierte Mühle, also muss dein Gegner reagieren.
    }
    [hems-in] { $game ->
       *[dara] Das lässt jedem markierten gegnerischen Stein höchstens einen Ausweg.
        [morris] Das lässt jedem markierten gegnerischen Stein höchstens einen Ausweg.
    }
    [keeps-room] { $game ->
       *[dara] Das lässt Platz zum Ziehen: Die markierten Felder daneben sind frei.
        [morris] Das lässt Platz zum Ziehen: Die markierten Punkte daneben sind frei.
    }
}
reason-searched = Hier greift keine Faustregel: Die Engine hält die Folgen des Zuges für günstig.
