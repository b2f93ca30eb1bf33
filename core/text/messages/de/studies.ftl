## The list

studies = Studien
studies-detail = { $solved ->
    [0] Über tausend, alle bewiesen
   *[other] { $solved } gelöst
}
studies-solved = { $solved } von { $total } gelöst
studies-earlier = Vorige
studies-later = Weitere
study-of-the-day = Studie des Tages
continue-study = Studie fortsetzen
pack-course = Dara-Kurs
    .blurb = Zwanzig Schritte, vom Sieg in einem Zug bis zum Sieg in drei.
pack-dara = Dara für Geübte
    .blurb = Siege in vier bis sechs Zügen, wenn dir der Kurs leichtfällt.
pack-morris = Mühle
    .blurb = Fallen, Zwickmühlen, Blockaden und Sprünge.
study-task = { $turns ->
    [one] Weiß gewinnt in 1 Zug
   *[other] Weiß gewinnt in { $turns } Zügen
}
study-numbered = { $number }. { $title }
study-number = Studie { $number }
study-row-locked = Studie { $number }, gesperrt
study-row = { $turns ->
    [one] { $stars ->
        [0] Studie { $number }, { $title }, Sieg in einem Zug, ungelöst
        [one] Studie { $number }, { $title }, Sieg in einem Zug, 1 Stern
       *[other] Studie { $number }, { $title }, Sieg in einem Zug, { $stars } Sterne
    }
   *[other] { $stars ->
        [0] Studie { $number }, { $title }, Sieg in { $turns } Zügen, ungelöst
        [one] Studie { $number }, { $title }, Sieg in { $turns } Zügen, 1 Stern
       *[other] Studie { $number }, { $title }, Sieg in { $turns } Zügen, { $stars } Sterne
    }
}

## Solving

name-defender = Verteidiger
turn-of-defender = Der Verteidiger überlegt
retry = Nochmal
ask-retry = Diese Studie neu beginnen?
    .detail = Du bekommst beide Tipps zurück, aber ein neuer Versuch kostet einen Stern.
retry-is-a-miss = Der laufende Versuch zählt dann als Fehlversuch.
study-turns-left = { $count ->
    [one] Noch 1 Zug
   *[other] Noch { $count } Züge
}
study-hints-left = { $count ->
    [one] 1 Tipp
   *[other] { $count } Tipps
}
study-hints-used = { $count ->
    [one] 1 Tipp genutzt
   *[other] { $count } Tipps genutzt
}
nudge-stone = { $game ->
   *[dara] Der markierte Stein zieht.
    [morris] Der markierte Stein zieht.
}
nudge-place = Setze neben einen markierten Punkt.
study-right = Richtig: Du kannst den Sieg weiterhin erzwingen.
study-rating = Wertung etwa { $rating }
show-solution = Lösung
study-no-win-left = Der Sieg lässt sich nicht mehr erzwingen.
study-unknown = Unklar: Die Suche stieß an ihre Grenze.
study-solved = { $stars ->
    [1] Gelöst: 1 Stern
    [2] Gelöst: 2 Sterne
   *[3] Gelöst: 3 Sterne
}
study-next = Nächste Studie
study-failed = Leider nicht gelöst
study-budget-spent = { $turns ->
    [one] Das war dein einziger Zug, und er hat nicht gewonnen.
   *[other] Deine { $turns } Züge sind verbraucht, und der Verteidiger hält noch stand.
}
refutation-watch = Widerlegung ansehen
refutation-close = Zu meinem Versuch
refutation-heading = So hält die Abwehr
refutation-mistake = { $turn } hat den Sieg vergeben.

## A solution or a refutation, turn by turn

solution-heading = Die Lösung
replay-play = Abspielen
replay-keeps-the-win = Dieser stille Zug hält den Gewinn fest.
replay-resists = Keine andere Verteidigung hält länger.
replay-tries = Das ist der gefährlichste Versuch, der noch bleibt.
replay-holds = Danach lässt sich kein Sieg mehr rechtzeitig erzwingen.
