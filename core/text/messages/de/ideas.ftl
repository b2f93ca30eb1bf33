## What a study teaches

idea-dara-line = Bilde eine Dreierreihe, um einen Stein zu schlagen: Nach { $key } hat Schwarz nur noch zwei, und das gewinnt.
idea-dara-third-stone = Ein Paar braucht einen dritten Stein neben seiner Lücke: Bei { $point } fehlt er, aber { $key } macht die drei voll.
idea-dara-own-ban = Ein Stein darf nicht gleich zurück, also lässt sich die Reihe nicht mit { $turn } schließen. Spiele stattdessen { $key }.
idea-dara-own-four = Vier in einer Reihe sind nie erlaubt: { $turn } ist verboten, { $key } dagegen ergibt genau drei.
idea-dara-enemy-ban = Achte auf den letzten Zug von Schwarz: { $turn } würde { $key } parieren, aber kein Stein darf gleich zurück.
idea-dara-out-of-reach = Baue, wo Schwarz nicht blockieren kann: { $key } zielt auf { $point }, und dorthin kommt kein schwarzer Stein rechtzeitig.
idea-dara-fork = Stelle zwei Drohungen zugleich auf: { $key } zielt auf { $point } und { $other }, und Schwarz kann nicht beides abwehren.
idea-dara-tempo = Eine Drohung kann sich lohnen, auch wenn sie pariert wird: { $key } zielt auf { $point }, und auch die Abwehr { $turn } verliert.
idea-dara-relay = Öffne eine Reihe, um sie wieder zu schließen: { $key } räumt { $point } für einen anderen deiner Steine.
idea-dara-block = Manchmal geht die Abwehr vor: Schwarz wollte auf { $point } eine Reihe schließen, und { $key } besetzt dieses Feld.
idea-dara-preparation = Erst sammeln, dann zuschlagen: { $key } droht noch nicht zu schlagen, bringt aber einen Stein dorthin, wo eine Reihe ihn brauchen wird.
idea-dara-patience = { $budget ->
    [one] Das Schlagen kann warten: { $turn } schlägt sofort, aber nur der stille Zug { $key } gewinnt in einem Zug.
   *[other] Das Schlagen kann warten: { $turn } schlägt sofort, aber nur der stille Zug { $key } gewinnt in { $budget } Zügen.
}
idea-dara-sacrifice = Rechne das Wettrennen durch: Nach { $key } kann Schwarz mit { $turn } schlagen, und du bist trotzdem zuerst am Ziel.
idea-dara-chain = Eine Reihe führt zur nächsten: { $key } schlägt und droht schon mit einer weiteren auf { $point }.
idea-dara-right-line = { $budget ->
    [one] Es zählt, welche Reihe zuerst kommt: Auch { $turn } schlägt, aber nur { $key } gewinnt in einem Zug.
   *[other] Es zählt, welche Reihe zuerst kommt: Auch { $turn } schlägt, aber nur { $key } gewinnt in { $budget } Zügen.
}
idea-dara-take-blocker = Schlage den Stein, der dir im Weg steht: Nimmst du nach { $key } den auf { $point }, wird dieses Feld für eine Reihe frei.
idea-dara-take-guard = Schlage den Verteidiger: Nimmst du nach { $key } den Stein auf { $point }, kann nichts mehr deine Reihe auf { $other } blockieren.
idea-dara-take-attacker = Verteidige dich durch Schlagen: Nimmst du nach { $key } den Stein auf { $point }, ist die schwarze Drohung auf { $other } dahin.
idea-dara-right-stone = { $budget ->
    [one] Frage dich, was jeder Stein zurücklässt: Auch { $turn } erreicht { $point }, aber nur { $key } gewinnt in einem Zug.
   *[other] Frage dich, was jeder Stein zurücklässt: Auch { $turn } erreicht { $point }, aber nur { $key } gewinnt in { $budget } Zügen.
}
idea-dara-zugzwang = Zugzwang kann entscheiden: Nach { $key } könnte Schwarz die Stellung durch Abwarten halten, muss aber ziehen.
idea-dara-trap = Zähle die freien Nachbarn: { $key } nimmt dem schwarzen Stein auf { $point } den letzten.

idea-morris-double-mill = Mit einer Zwickmühle schlägst du in jedem Zug: { $key } schließt die eine Mühle und öffnet die andere auf { $point }.
idea-morris-blockade = Du musst nicht alle schlagen: { $key } leitet eine Blockade ein, die Schwarz keinen Zug mehr lässt.
idea-morris-trap = Ein Stein ohne Ausweg spielt nicht mehr mit: { $key } sperrt den auf { $point } ein.
idea-morris-squeeze = Lass dem Gegner keine Wahl: Nach { $key } bleibt Schwarz nur { $turn }, und das verliert.
idea-morris-zugzwang = Zugzwang kann entscheiden: Nach { $key } könnte Schwarz die Stellung durch Abwarten halten, muss aber ziehen.
idea-morris-flight = { $budget ->
    [one] Drei Steine dürfen springen, also prüfe jeden freien Punkt: Kein einfacher Schritt gewinnt in einem Zug, { $key } aber schon.
   *[other] Drei Steine dürfen springen, also prüfe jeden freien Punkt: Kein einfacher Schritt gewinnt in { $budget } Zügen, { $key } aber schon.
}
idea-morris-flier-fork = Wer springt, blockiert überall, aber nur einmal pro Zug: { $key } droht mit Mühlen auf { $point } und { $other } zugleich.
idea-morris-keep-grounded = { $budget ->
    [one] Bereite dich vor, ehe du Schwarz springen lässt: { $turn } schlägt zu früh, und nur { $key } gewinnt in einem Zug.
   *[other] Bereite dich vor, ehe du Schwarz springen lässt: { $turn } schlägt zu früh, und nur { $key } gewinnt in { $budget } Zügen.
}
idea-morris-relay = Öffne eine Mühle, um sie wieder zu schließen: { $key } öffnet sie und droht, auf { $point } zu schließen und zu schlagen.
idea-morris-take-blocker = Schlage den Stein, der dir im Weg steht: Nimmst du nach { $key } den auf { $point }, wird dieser Punkt für eine Mühle frei.
idea-morris-take-attacker = Verteidige dich durch Schlagen: Nimmst du nach { $key } den Stein auf { $point }, ist die schwarze Drohung auf { $other } dahin.
idea-morris-right-line = { $budget ->
    [one] Es zählt, welche Mühle zuerst kommt: Auch { $turn } schlägt, aber nur { $key } gewinnt in einem Zug.
   *[other] Es zählt, welche Mühle zuerst kommt: Auch { $turn } schlägt, aber nur { $key } gewinnt in { $budget } Zügen.
}
idea-morris-sacrifice = Ein Stein ist entbehrlich: { $key } lässt Schwarz mit { $turn } schlagen und gewinnt trotzdem.
idea-morris-tempo = Eine Drohung kann sich lohnen, auch wenn sie pariert wird: { $key } zielt auf { $point }, und auch die Abwehr { $turn } verliert.
idea-morris-block = Manchmal geht die Abwehr vor: Schwarz wollte auf { $point } eine Mühle schließen, und { $key } besetzt diesen Punkt.
idea-morris-line = Mit nur drei Steinen kann Schwarz keinen entbehren: { $key } schließt eine Mühle, und das gewinnt.
idea-morris-chain = Eine Mühle führt zur nächsten: { $key } schlägt und droht schon mit einer weiteren auf { $point }.
idea-morris-fork = Stelle zwei Drohungen zugleich auf: { $key } zielt auf { $point } und { $other }, und Schwarz kann nicht beides abwehren.
idea-morris-out-of-reach = Baue, wo Schwarz nicht blockieren kann: { $key } zielt auf { $point }, und dorthin kommt kein schwarzer Stein rechtzeitig.
idea-morris-preparation = Erst sammeln, dann zuschlagen: { $key } droht noch nicht zu schlagen, bringt aber einen Stein dorthin, wo eine Mühle ihn brauchen wird.
idea-morris-right-stone = { $budget ->
    [one] Frage dich, was jeder Stein zurücklässt: Auch { $turn } erreicht { $point }, aber nur { $key } gewinnt in einem Zug.
   *[other] Frage dich, was jeder Stein zurücklässt: Auch { $turn } erreicht { $point }, aber nur { $key } gewinnt in { $budget } Zügen.
}
idea-morris-placing = { $budget ->
    [one] Die zuletzt gesetzten Steine können eine Partie entscheiden: Von allen freien Punkten gewinnt nur { $key } in einem Zug.
   *[other] Die zuletzt gesetzten Steine können eine Partie entscheiden: Von allen freien Punkten gewinnt nur { $key } in { $budget } Zügen.
}
