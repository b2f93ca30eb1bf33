## The themes of the studies

theme-name = { $theme ->
   *[line] { $game ->
       *[dara] Reihe zum Sieg
        [morris] Mühle zum Sieg
    }
    [third-stone] Dritter Stein
    [chain] Kette
    [double-mill] Zwickmühle
    [right-line] { $game ->
       *[dara] Richtige Reihe
        [morris] Richtige Mühle
    }
    [take-blocker] Räumung
    [take-guard] Letzter Verteidiger
    [take-attacker] Entwaffnung
    [own-four] Niemals vier
    [own-ban] Kein Zurück
    [enemy-ban] Verbotene Abwehr
    [out-of-reach] Außer Reichweite
    [fork] Gabel
    [flier-fork] Ein Sprung zu wenig
    [tempo] Zwingende Drohung
    [relay] Auf und zu
    [block] Erst abwehren
    [preparation] Stiller Zug
    [patience] Geduld
    [keep-grounded] Nicht springen lassen
    [sacrifice] Opfer
    [right-stone] { $game ->
       *[dara] Richtiger Stein
        [morris] Richtiger Stein
    }
    [zugzwang] Zugzwang
    [trap] Falle
    [squeeze] In der Zange
    [blockade] Blockade
    [flight] Sprung
    [placing] Ende der Setzphase
}
theme-blurb = { $theme ->
   *[line] Ein Schlagzug beendet die Partie.
    [third-stone] Ein Paar braucht einen Stein neben der Lücke.
    [chain] Schlage und drohe gleich wieder.
    [double-mill] Ziehe von einer Mühle in die andere.
    [right-line] Zwei Schlagzüge locken, einer gewinnt.
    [take-blocker] Schlage, was dir im Weg steht.
    [take-guard] Schlage den einzigen Stein, der blockieren könnte.
    [take-attacker] Schlage so, dass eine Drohung endet.
    [own-four] Der naheliegende Zug ergäbe eine Viererreihe.
    [own-ban] Dein letzter Zug lässt sich nicht umkehren.
    [enemy-ban] Der Verteidiger darf nicht gleich zurück.
    [out-of-reach] Drohe, wo nichts blockieren kann.
    [fork] Stelle zwei Drohungen zugleich auf.
    [flier-fork] Auch wer springt, pariert nur eine Drohung.
    [tempo] Erzwinge die Abwehr, dann schlage zu.
    [relay] Erst öffnen, dann wieder schließen.
    [block] Wehre auf dem Weg zum Sieg eine Drohung ab.
    [preparation] Erst sammeln, dann drohen.
    [patience] Hebe dir das Schlagen für später auf.
    [keep-grounded] Bereite dich vor, ehe Schwarz springen darf.
    [sacrifice] Gib einen Stein her und gewinne das Rennen.
    [right-stone] Zwei Steine können hin, nur einer gewinnt.
    [zugzwang] Wer ziehen muss, verliert.
    [trap] Verbaue den letzten Ausweg.
    [squeeze] Lass dem Verteidiger nur einen Zug.
    [blockade] Lass dem Verteidiger gar keinen Zug.
    [flight] Wer springen darf, prüft jeden Punkt.
    [placing] Gewinne, bevor alle Steine gesetzt sind.
}
library-title = { $title } { $number }
