## Opening a record

import = Notation öffnen
import-detail = Partie einfügen und nachspielen
import-intro = Füge eine Partie oder Stellung aus Millstone, Sanmill, PlayOK oder GoldToken ein, öffne eine Datei oder tippe die Züge ein.
import-label = Notation der Partie
import-placeholder = 1. d6 f4 2. d2 b4
import-file = Datei öffnen
paste = Einfügen
record-error-at = Zeile { $line }, „{ $word }“:
record-empty = Der Text ist leer.
record-too-large = Der Text ist größer als 1 MiB, und so groß ist keine Notation.
record-too-deep = Die Varianten sind mehr als { $most } Ebenen tief verschachtelt.
record-no-turns = Der Text enthält keine Züge. Eine Notation sieht so aus: 1. d6 f4 2. d2 b4.
record-bare-number = Auf diese Zugnummer folgt kein Zug.
record-link = Das ist ein Link. Öffne ihn und kopiere die Züge selbst.
record-sgf = Das ist SGF. Millstone liest Züge in der Form 1. d6 f4.
record-chess = Das sieht nach Schach aus.
record-looks-like-dara = Das sieht nach Dara aus.
record-looks-like-morris = Das sieht nach Mühle aus.
record-unclosed = Zu dieser Klammer fehlt die schließende.
record-unopened = Zu dieser Klammer fehlt die öffnende.
record-broken-tag = Ein Tag steht in einer einzigen Zeile, etwa [Rules "dara"].
record-bad-value = Das Tag { $tag } kann diesen Wert nicht haben.
record-contradicts = Das widerspricht dem Tag { $tag }.
record-bad-rules = Als Regeln gibt es dara, doki, twelve, morabaraba, lasker oder morris mit den Optionen diagonal oder diagonal28, no-flying, pairs und quiet=100.
record-bad-position = Nach diesen Regeln ist das keine gültige Stellung.
record-foreign-position = Diese Stellung aus Sanmill ist abgeschnitten, oder ihre Zahlen passen nicht zu ihrem Brett.
record-not-a-turn = Das ist kein Zug. Züge schreibt man so: d6, f2-f4, f2-f4xd5, d2+d6 oder pass.
record-unknown-point = Auf diesem Brett gibt es { $point } nicht.
record-misnumbered = Hier müsste Zug { $expected } stehen, also fehlt ein Zug oder steht doppelt da.
record-after-result = Die Züge gehen nach dem Ergebnis weiter.
record-after-remark = Die Züge gehen nach einer Anmerkung weiter. Setze die Anmerkung in geschweifte Klammern.
record-second-game = Hier beginnt eine zweite Partie. Gib immer nur eine an.
record-unplayed = Diese Regeln unterstützt Millstone nicht.
record-capture-pending = In dieser Stellung muss noch geschlagen werden. Kopiere sie vor der Mühle oder nach dem Schlagen.
record-would-read = Die Notation ließe sich als { $name } lesen.

## Reading it under other rules

import-read-as = Als { $name } lesen
record-rules = { $board ->
    [diagonal] { $name } mit Diagonalen
    [centre] { $name } auf 28 Punkten
   *[standard] { $name }
}
record-rules-in-pairs = { $board ->
    [diagonal] { $name } mit Diagonalen und paarweiser Eröffnung
    [centre] { $name } auf 28 Punkten mit paarweiser Eröffnung
   *[standard] { $name } mit paarweiser Eröffnung
}

## What was not read as it stood

import-caveats = Bevor es weitergeht
import-go-on = Weiter
caveat-half-turn = Die Notation endet vor dem Schlagen, das auf „{ $word }“ folgen müsste, daher entfällt dieser unfertige Zug.
caveat-kept-as-comment = { $count ->
    [one] Die Züge ab „{ $word }“ in Zeile { $line } werden nicht gespielt, bleiben aber als Kommentar erhalten.
   *[other] An { $count } Stellen werden Züge nicht gespielt, bleiben aber als Kommentar erhalten. Die erste ist „{ $word }“ in Zeile { $line }.
}
caveat-remark = Zeile { $line } beginnt wie ein Zug, gilt aber als Anmerkung und wird nicht gespielt.
caveat-position = Die Züge passen nicht zur Stellung in Zeile { $line }, daher werden sie von der Grundstellung aus gespielt.
caveat-result = Das angegebene Ergebnis passt nicht zur Stellung auf dem Brett.
