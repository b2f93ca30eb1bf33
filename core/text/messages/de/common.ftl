### Model-translated from English, like every file in this folder.

## Terms. The player is "du". Navkakari is Mühle, and both games' sides are Weiß and Schwarz.
## stone, kukri: Stein. line of three: Dreierreihe, or Reihe for short. mill: Mühle.
## running or double mill: Zwickmühle. turn, move: Zug. place: setzen. slide: ziehen.
## fly: springen. capture: schlagen. hand: Vorrat. square: Feld. point: Punkt. draw: Remis.
## fork: Gabel. study: Studie. hint: Tipp. coach: Trainer. engine: Engine. review: Auswertung.
## room: Raum. record: Notation. history: Verlauf. run: Serie. theme of a study: Motiv.

## Everywhere

-language = Deutsch
app-name = Millstone
app-tagline = Zwei alte Spiele, drei in einer Reihe
back = Zurück
menu = Menü
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden
done = Fertig
list = { $others } und { $last }
read-aloud = { $heading }. { $sentences }
date = { $month ->
   *[1] { $day }. Jan. { $year }
    [2] { $day }. Feb. { $year }
    [3] { $day }. März { $year }
    [4] { $day }. Apr. { $year }
    [5] { $day }. Mai { $year }
    [6] { $day }. Juni { $year }
    [7] { $day }. Juli { $year }
    [8] { $day }. Aug. { $year }
    [9] { $day }. Sept. { $year }
    [10] { $day }. Okt. { $year }
    [11] { $day }. Nov. { $year }
    [12] { $day }. Dez. { $year }
}
turn-count = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
move-count = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
game-name = { $rules ->
   *[dara] Dara
    [morris] Mühle
    [doki] Doki
    [twelve] Zwölfermühle
    [morabaraba] Morabaraba
    [lasker] Lasker-Mühle
}
side-white = { $game ->
   *[dara] Weiß
    [morris] Weiß
}
side-black = { $game ->
   *[dara] Schwarz
    [morris] Schwarz
}

## Home

game-blurb = { $rules ->
   *[dara] Aus Westafrika. Setze zwölf Steine, ziehe sie und bilde Dreierreihen.
    [morris] Auch Navkakari genannt. Schließe Mühlen, schlage Steine und springe, wenn du nur noch drei hast.
    [doki] Dara, wie es in den meisten Büchern steht: Eine Dreierreihe schützt ihre Steine, und ein Stein darf gleich zurückziehen.
    [twelve] Mühle mit je zwölf Steinen, auf einem Brett, auf dem auch diagonale Mühlen zählen.
    [morabaraba] Aus dem südlichen Afrika. Wie Zwölfermühle, aber kein Stein darf zwischen zwei Mühlen pendeln, und bei vollem Brett endet die Partie remis.
    [lasker] Mühle mit je zehn Steinen. In jedem Zug darfst du einen setzen oder stattdessen einen ziehen.
}
play-game = { $game ->
   *[dara] Dara spielen
    [morris] Mühle spielen
}
learn-game = { $game ->
   *[dara] Dara lernen
    [morris] Mühle lernen
}
continue = { $title } fortsetzen
start-game = { $title } starten
set-up = Anpassen
lesson-detail = Regeln in 6 Schritten
game-card = { $game ->
   *[dara] Aus Westafrika
    [morris] In Indien: Navkakari
}
    .blurb = { $game ->
       *[dara] Setze zwölf Steine, ziehe sie und bilde Dreierreihen.
        [morris] Schließe Mühlen, schlage Steine und springe am Ende.
    }

## The four places of the bar at the foot of the screen

tab-play = Spielen
tab-learn = Lernen
    .tagline = Von den Regeln bis zu bewiesenen Studien
tab-analyse = Analyse
    .tagline = Jede Partie oder Stellung, mit der Engine
tab-you = Du
    .tagline = Alles bleibt auf diesem Gerät
review-a-game = Partie auswerten
review-a-game-detail = Wo wurde sie entschieden?
editor-detail = Beliebige Steine, auf jedem Brett
preferences-detail = Aussehen, Sprache und Ton
backup-detail = Auf ein anderes Gerät umziehen

## Set-up

start = Starten
setup-game = Spiel
setup-opponent = Gegner
opponent-computer = Computer
opponent-practice = Training
opponent-friend = Zu zweit
opponent-practice-note = Gegen den Computer, mit einem Trainer an deiner Seite und ohne Uhr.
against-computer = Computer, { $level }
against-practice = Training, { $level }
against-friend = Zu zweit
setup-level = Stufe
level-name = { $level ->
   *[1] Leicht
    [2] Mittel
    [3] Schwer
    [4] Experte
    [5] Meister
}
level-note = { $level ->
   *[1] { $game ->
       *[dara] Übersieht vieles. Ein guter erster Gegner.
        [morris] Spielt zufällig. Ein guter erster Gegner.
    }
    [2] { $game ->
       *[dara] Sieht einfache Drohungen, versteckte aber nicht.
        [morris] Schließt seine Mühlen und blockiert deine.
    }
    [3] Denkt voraus und bestraft sorgloses Spiel.
    [4] Patzt selten. Du brauchst einen Plan.
    [5] Das Beste, was Millstone in etwa einer Sekunde findet.
}
match-me = Ebenbürtig
match-me-at = Ebenbürtig { $percent }
match-me-note = Passt sich nach jeder Partie an, damit du etwa die Hälfte gewinnst. Die Stärke liegt jetzt bei { $percent } von 100.
setup-side = Deine Farbe
side-by-lot = Zufall
setup-more = Weitere Spiele und Regeln
setup-side-note = { $game ->
   *[dara] Das Los entscheidet, wer beginnt.
    [morris] Weiß beginnt.
}
setup-board = Brett
board-standard = Standard
board-diagonal = Diagonal
board-28 = 28 Punkte
setup-flying = Springen
    .note = Wer nur noch drei Steine hat, darf auf jeden freien Punkt springen.
setup-pairs = Paarweise eröffnen
    .note = Jede Seite setzt im ersten Zug zwei Steine.
setup-quiet = Remis ohne Fortschritt
setup-quiet-note = Gezählt werden die Züge beider Seiten, in denen weder gesetzt noch geschlagen wird.
setup-clock = Uhr
clock-preset = { $minutes ->
    [0] Keine
   *[other] { $minutes }+{ $seconds }
}
clock-custom = Eigene
setup-minutes = Zeit
setup-clock-reading = { $minutes ->
    [0] Aus
    [one] Je 1 Minute
   *[other] Je { $minutes } Minuten
}
setup-clock-less = Eine Minute weniger
setup-clock-more = Eine Minute mehr
setup-increment = Zeitbonus
setup-increment-reading = { $seconds ->
    [0] Keiner
    [one] 1 Sekunde pro Zug
   *[other] { $seconds } Sekunden pro Zug
}
setup-increment-less = Eine Sekunde weniger
setup-increment-more = Eine Sekunde mehr

## Settings

preferences = Einstellungen
prefer-look = Brett
look-wood = Holz
    .note = Geschnitztes Holz mit Intarsien, die Spielsteine aus Stein, Elfenbein und Ebenholz.
look-sand = Sand
    .note = In den Boden gegraben, mit Kieseln und Samen.
look-flat = Schlicht
    .note = Flache Formen mit kräftigen Umrissen, für den höchsten Kontrast.
prefer-theme = Design
as-the-system = System
theme-light = Hell
theme-dark = Dunkel
prefer-language = Sprache
language-model-translated = Die deutschen Texte hat ein Sprachmodell übersetzt. Korrekturen von Muttersprachlern sind willkommen.
prefer-coordinates = Koordinaten
    .note = Buchstaben und Zahlen am Rand des Bretts.
prefer-confirm = Jeden Zug bestätigen
    .note = Ein Zug wird zunächst nur angezeigt und erst gespielt, wenn du ihn bestätigst.
prefer-sounds = Ton
prefer-haptics = Vibration
prefer-full-screen = Vollbild
about = Über Millstone
about-version = Version { $version }
    .licence = Millstone ist freie Software unter der MIT-Lizenz.
about-privacy = Datenschutz
    .none = Es gibt keine Werbung, keine Konten, kein Tracking und keine Absturzberichte. Deine Partien, Fortschritte und Einstellungen bleiben auf diesem Gerät.
    .online = Nur Online-Räume nutzen das Netzwerk. Der Server eines Raums oder der Freund, der ihn bereitstellt, sieht deine Netzwerkadresse, die Version der App, die Züge, die Uhren und den Namen, falls du einen angibst. Solange du einen Raum bereitstellst, können andere in deinem Netzwerk diesen Namen sehen.
backup-android = Backups
    .cloud = Ist die Sicherung dieses Geräts eingeschaltet, kopiert Android deine Spielstände dorthin, aber nur, wenn es sie so verschlüsseln kann, dass allein du sie lesen kannst. Dafür braucht es Android 9 oder neuer und eine Displaysperre.
    .transfer = Ab Android 9 kommen sie auch mit, wenn du dieses Gerät auf ein neues überträgst.
backup-apple = Backups
    .cloud = Wenn du dieses Gerät in iCloud oder auf einem Computer sicherst, sind deine Spielstände Teil dieses Backups. Sie kommen auch mit, wenn du dieses Gerät auf ein neues überträgst.
licences = Lizenzen
licences-intro = Millstone baut auf freier Software auf, die andere geschaffen haben. Jede Komponente wird unverändert genutzt. Öffne eine Lizenz, um zu sehen, für welche Komponenten sie gilt.
licence-parts = { $count } Komponenten
