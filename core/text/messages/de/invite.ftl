## The server’s page behind an invite link

invite-page-title = Ein Freund lädt dich zu einer Partie ein
invite-page-open = In Millstone öffnen
invite-page-by-hand = Wenn sich nichts öffnet, wähle in der App „Online spielen“ und gib den Code mit diesem Server ein:

## The app’s page behind an invite link

invite-title = { $named ->
    [true] { $name } lädt dich ein
   *[false] Ein Freund lädt dich ein
}
invite-connect = Mit diesem Server verbinden
invite-take-seat = Mitspielen
invite-open-app = In der App öffnen
invite-side = { $starts ->
    [true] Du spielst { $side } und beginnst.
   *[false] { $named ->
        [true] Du spielst { $side }, und { $name } beginnt.
       *[false] Du spielst { $side }, und dein Freund beginnt.
    }
}
invite-under-way = { $count ->
    [one] Du übernimmst { $side } nach 1 Zug.
   *[other] Du übernimmst { $side } nach { $count } Zügen.
}
invite-no-clock = Es wird ohne Uhr gespielt.
invite-minutes = { $minutes ->
    [one] Jede Seite hat 1 Minute für die ganze Partie.
   *[other] Jede Seite hat { $minutes } Minuten für die ganze Partie.
}
invite-seconds = { $seconds ->
    [one] Jede Seite hat 1 Sekunde für die ganze Partie.
   *[other] Jede Seite hat { $seconds } Sekunden für die ganze Partie.
}
invite-increment = { $seconds ->
    [one] Jeder Zug bringt 1 Sekunde dazu.
   *[other] Jeder Zug bringt { $seconds } Sekunden dazu.
}
invite-board = { $board ->
   *[standard] Gespielt wird auf dem üblichen Brett.
    [diagonal] Das Brett hat Diagonalen.
    [centre] Das Brett hat 28 Punkte und Diagonalen.
}
invite-pairs = Jede Seite setzt im ersten Zug zwei Steine.
invite-flying = { $flying ->
   *[true] Deine letzten drei Steine dürfen springen.
    [false] Gesprungen wird nicht.
}
invite-quiet = Nach { $limit } Zügen ohne Fortschritt (beide Seiten zusammen) ist die Partie remis.
invite-no-rules = Dieser Server zeigt das Spiel und seine Regeln erst, wenn du dem Raum beigetreten bist.
invite-ask-again = Bitte deinen Freund um einen neuen Link oder lade ihn in einen eigenen Raum ein.
