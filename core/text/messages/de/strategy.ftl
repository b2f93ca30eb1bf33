## The course in how to play well

strategy = Gut spielen
strategy-detail = Wohin setzen, und warum
strategy-try-it = Ausprobieren
strategy-nearly = Die Idee stimmt, aber es gibt einen klar besseren Platz dafür.
strategy-next-idea = Nächste Idee

## The ideas

strategy-dara-centre = Besetze die Mitte
    .idea = Ein Innenfeld hat vier Nachbarn und liegt in den meisten Reihen, eine Ecke hat nur zwei Nachbarn. In den eigenen Partien der Engine schneiden Innenfelder besser ab.
    .task = Finde das wichtigste Innenfeld.
strategy-dara-block = Störe den Aufbau
    .idea = Zwei in einer Reihe, mit einem dritten Stein neben der Lücke, schlagen, sobald die Zugphase beginnt. Diese Lücke zu füllen, gehört beim Setzen zum Wertvollsten.
    .task = Schwarz hat eine Reihe vorbereitet. Vereitle sie.
strategy-dara-prepare = Bereite eine Reihe vor
    .idea = Drei in einer Reihe schlagen beim Setzen nichts. Lass lieber eine Lücke, mit einem Stein daneben, der hineinziehen kann.
    .task = Finde das beste Feld zum Setzen, nach dem ein Zug eine Reihe schließen würde.
strategy-dara-hem = Enge den Gegner ein
    .idea = Nur sechs Felder bleiben frei, daher spielt ein Stein ohne Ausweg nicht mehr mit. Setze neben gegnerische Steine, die wenig Platz haben.
    .task = Nimm einem beengten schwarzen Stein einen Ausweg.
strategy-morris-centre = Besetze die Kreuzungen
    .idea = Die vier Kreuzungen haben je vier Nachbarn, eine Ecke hat zwei. Steine auf Kreuzungen sind schwer einzusperren, daher besetzt die Engine sie früh.
    .task = Eine Kreuzung ist noch frei. Finde sie.
strategy-morris-block = Blockiere rechtzeitig
    .idea = Suche vor jedem Setzen nach zwei schwarzen Steinen auf einer Linie, deren dritter Punkt frei ist. Eine Mühle kostet dich einen Stein.
    .task = Schwarz droht mit einer Mühle. Verhindere sie.
strategy-morris-fork = Baue eine Gabel
    .idea = Eine einzelne Drohung wird einfach blockiert. Wo sich zwei deiner Linien kreuzen, droht ein Stein zweimal, und Schwarz kann nur einmal blockieren.
    .task = Stelle mit einem Stein zwei Drohungen auf.
strategy-morris-stop-fork = Sieh die Gabel kommen
    .idea = Hat Schwarz erst zwei Drohungen, ist es zu spät. Suche einen Punkt, der auf zwei Linien mit je einem schwarzen Stein liegt, und besetze ihn zuerst.
    .task = Schwarz bereitet eine Gabel vor. Besetze ihren Punkt.
strategy-morris-hem = Enge den Gegner ein
    .idea = Wer nicht ziehen kann, verliert, und wer wenig Platz hat, muss bald etwas preisgeben. Setze neben schwarze Steine, die kaum Auswege haben.
    .task = Nimm einem beengten schwarzen Stein einen Ausweg.
