## The course in how to play well

strategy = Besser spielen
strategy-detail = Wohin du setzt und warum
strategy-try-it = Ausprobieren
strategy-nearly = Die Idee stimmt, aber es gibt einen klar besseren Platz dafür.
strategy-next-idea = Nächste Idee

## The ideas

strategy-dara-centre = Die Mitte besetzen
    .idea = Ein Innenfeld hat vier Nachbarn und liegt in den meisten Reihen, eine Ecke hat nur zwei Nachbarn. Spielt die Engine gegen sich selbst, schneiden Innenfelder besser ab.
    .task = Finde das wichtigste Innenfeld.
strategy-dara-block = Den Aufbau stören
    .idea = Wer zwei Steine in einer Reihe und einen dritten neben der Lücke hat, schlägt, sobald die Zugphase beginnt. Kaum etwas lohnt beim Setzen mehr, als diese Lücke zu füllen.
    .task = Schwarz hat eine Reihe vorbereitet. Vereitle sie.
strategy-dara-prepare = Reihen vorbereiten
    .idea = Beim Setzen bringt eine Dreierreihe keinen Stein ein. Lass lieber eine Lücke, mit einem Stein daneben, der hineinziehen kann.
    .task = Finde das beste Feld, um eine Reihe vorzubereiten, die du mit einem Zug schließen kannst.
strategy-dara-hem = Den Gegner einengen
    .idea = Nur sechs Felder bleiben frei, daher spielt ein Stein ohne Ausweg nicht mehr mit. Setze neben gegnerische Steine, die wenig Platz haben.
    .task = Nimm einem beengten schwarzen Stein einen Ausweg.
strategy-morris-centre = Kreuzungen besetzen
    .idea = Die vier Kreuzungen haben je vier Nachbarn, eine Ecke hat zwei. Steine auf Kreuzungen sind schwer einzusperren, daher besetzt die Engine sie früh.
    .task = Eine Kreuzung ist noch frei. Finde sie.
strategy-morris-block = Rechtzeitig blockieren
    .idea = Suche vor jedem Setzen nach zwei schwarzen Steinen auf einer Linie, deren dritter Punkt frei ist. Eine Mühle kostet dich einen Stein.
    .task = Schwarz droht mit einer Mühle. Verhindere sie.
strategy-morris-fork = Eine Gabel bauen
    .idea = Eine einzelne Drohung wird einfach blockiert. Wo sich zwei deiner Linien kreuzen, stellt ein Stein zwei Drohungen auf, und Schwarz kann nur eine abwehren.
    .task = Stelle mit einem Stein zwei Drohungen auf.
strategy-morris-stop-fork = Gabeln verhindern
    .idea = Hat Schwarz erst zwei Drohungen, ist es zu spät. Suche einen Punkt, der auf zwei Linien mit je einem schwarzen Stein liegt, und besetze ihn zuerst.
    .task = Schwarz bereitet eine Gabel vor. Besetze den Punkt zuerst.
strategy-morris-hem = Den Gegner einengen
    .idea = Wer nicht ziehen kann, verliert, und wer wenig Platz hat, muss bald etwas preisgeben. Setze neben schwarze Steine, die kaum Auswege haben.
    .task = Nimm einem beengten schwarzen Stein einen Ausweg.
