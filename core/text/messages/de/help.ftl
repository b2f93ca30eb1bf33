## Help and the rules

help = Hilfe
board-and-rules = Brett & Regeln

help-dara = So geht’s
    .place = Ihr setzt abwechselnd je { $count } Steine. Geschlagen wird noch nicht, und vier in einer Reihe sind nie erlaubt.
    .slide = Danach zieht ihr abwechselnd einen Stein ein Feld weit, waagerecht oder senkrecht.
    .capture = { $protects ->
       *[false] Bildest du durch Ziehen eine Dreierreihe, schlägst du einen beliebigen gegnerischen Stein. Bleiben deinem Gegner nur zwei, gewinnst du.
        [true] Bildest du durch Ziehen eine Dreierreihe, schlägst du einen gegnerischen Stein, der in keiner solchen Reihe steht. Bleiben deinem Gegner nur zwei, gewinnst du.
    }
help-morris = So geht’s
    .place = { $mixed ->
       *[false] Ihr setzt abwechselnd je { $count } Steine. Danach zieht ihr jeweils einen entlang einer Linie zum nächsten Punkt.
        [true] Du hast { $count } Steine. Tippe in jedem Zug auf einen freien Punkt, um einen zu setzen, oder wähle einen auf dem Brett und ziehe ihn entlang einer Linie zum nächsten Punkt.
    }
    .capture = Drei deiner Steine auf einer Linie des Bretts bilden eine Mühle. Immer wenn du eine schließt, schlägst du einen gegnerischen Stein.
    .win = Du gewinnst, wenn dein Gegner nur noch zwei Steine hat oder nicht ziehen kann.
help-touch = Mit dem Finger
    .move = { $game ->
       *[dara] Tippe auf einen Stein und dann auf sein Ziel, oder schiebe ihn dorthin. Steine, die ziehen können, leuchten golden.
        [morris] Tippe auf einen Stein und dann auf sein Ziel, oder schiebe ihn dorthin. Steine, die ziehen können, leuchten golden.
    }
    .release = Erst wenn du den Finger hebst, geschieht etwas. Ziehe ihn also vom Brett herunter, wenn du es dir anders überlegst.
    .queue = Mit Uhr oder online kannst du deinen nächsten Zug vormerken, während dein Gegner nachdenkt. Er wird gespielt, wenn er dann noch erlaubt ist.
    .capture = { $game ->
       *[dara] Hast du eine Reihe geschlossen, tippe auf einen der markierten Steine. „Abbrechen“ oder „Zug zurück“ verwirft einen angefangenen Zug.
        [morris] Hast du eine Mühle geschlossen, tippe auf einen der markierten Steine. „Abbrechen“ oder „Zug zurück“ verwirft einen angefangenen Zug.
    }
help-marks = Zeichen auf dem Brett
    .movable = Goldener Schein: Dieser Stein kann ziehen.
    .selected = Goldener Ring: Dieser Stein ist gewählt. Die goldenen Punkte zeigen, wohin er kann.
    .latest = Blau: der letzte Zug. Ein rotes Kreuz zeigt, was er geschlagen hat.
    .capturing = Goldener Balken: die Reihe oder Mühle, mit der geschlagen wird.
    .target = Rotes Fadenkreuz: Diesen Stein kannst du schlagen.
    .banned = Rotes Verbotszeichen: Der Stein, der eben hier stand, darf nicht gleich zurück.
    .hint = Grüner Pfeil oder Ring: ein Tipp oder der bessere Zug.
    .look = Weiße Ecken: Schau hierher.
    .own = Weißer Umriss: deine Reihe oder Mühle, die der Trainer meint.
    .threat = Rot gepunkteter Umriss, rotes Dreieck oder roter Pfeil: die Drohung deines Gegners.
    .queued = Blassgoldene Scheibe: dein vorgemerkter Zug.
help-keys = Mit der Tastatur
    .focus = Die Pfeiltasten und Tab bewegen den Fokus. Eingabe- oder Leertaste wählt aus, und Esc bricht ab.
    .letters = H zeigt einen Tipp, und P spielt ihn. Mit S passt du. U, Strg+Z oder Cmd+Z nimmt einen Zug zurück.
    .stepping = In einer Auswertung oder Analyse blättern die Pfeiltasten links und rechts durch die Züge, außer wenn das Brett den Fokus hat.
help-dara-tips = Spieltipps
    .neighbours = Zähle die freien Nachbarn. Ein Stein mit drei freien Feldern neben sich hat drei Pläne, einer ohne hat nur die Hoffnung.
    .trapped = Mauere keinen Stein hinter seiner eigenen Reihe ein. Wenn jeder Zug eine Viererreihe ergäbe, kann er gar nicht ziehen.
    .connector = { $protects ->
       *[false] Schlage das Bindeglied: den Stein, von dem alle nächsten Reihen deines Gegners abhängen. Das bringt mehr als ein Stein aus einer Reihe, mit der schon geschlagen wurde.
        [true] Schlage zu, wenn sich eine Reihe öffnet. Ihre Steine sind nur sicher, solange alle drei zusammenstehen, und das gilt auch für deine.
    }
    .ban = { $back ->
       *[banned] Nutze das Rückzugsverbot. Ein Stein, der eben eine Reihe verlassen hat, darf nicht gleich zurück. So bleibt dir ein Zug, um die Lücke zu füllen.
        [allowed] Halte dir eine Reihe, die du öffnen und schließen kannst. Ein Stein, der hinaus- und gleich zurückzieht, schlägt in jedem zweiten Zug, solange niemand die Lücke füllt.
    }
help-morris-tips = Spieltipps
    .crossings = Nimm beim Setzen die Punkte mit den meisten Nachbarn. Eine frühe Mühle kostet oft mehr Platz, als sie einbringt.
    .double = Stelle mit einem Stein zwei Drohungen auf. Nur eine davon lässt sich blockieren.
    .running = { $back ->
       *[allowed] Baue eine Zwickmühle, also zwei Mühlen nebeneinander. Ein Stein, der zwischen ihnen pendelt, schlägt in jedem Zug.
        [mills] Baue zwei Mühlen, die sich getrennt öffnen lassen. Ein Stein darf nicht zwischen zwei Mühlen pendeln und so in jedem Zug schlagen.
    }
    .flying = Wo Springen erlaubt ist, halte zwei Mühlen bereit, bevor du deinen Gegner auf drei Steine bringst.

rules-counters = Diese Partie
    .quiet = Züge ohne Setzen oder Schlagen: { $quiet } von { $limit }.
    .seen = Diese Stellung kam { $seen }-mal vor. Beim dritten Mal ist die Partie remis.
rules-last-slide = { $side } zog zuletzt von { $from } nach { $to } und darf diesen Stein nicht gleich zurückziehen.
rules-last-capture = { $side } hat mit dem Zug von { $from } nach { $to } geschlagen und darf diesen Stein nicht gleich zurückziehen.
rules-no-last-slide = Für { $side } gilt gerade kein Rückzugsverbot.
rules-seed = Startwert des Zufallsgenerators: { $seed }.
rules-dara = { $title }
    .board = Dreißig Felder und je { $count } Steine. Reihen zählen nur waagerecht und senkrecht.
    .four = Weder durch Setzen noch durch Ziehen dürfen vier oder mehr deiner Steine lückenlos in einer Reihe stehen.
    .place = In der Setzphase sind Dreierreihen erlaubt, geschlagen wird aber nicht. Die Zugphase beginnt, wenn beide Vorräte leer sind.
    .slide = Ein Stein zieht einen Schritt auf ein freies Feld. Er springt nie, weder über Steine noch frei über das Brett.
    .return = { $back ->
       *[banned] Du darfst deinen zuletzt gezogenen Stein nicht gleich zurückziehen. Das Verbot gilt, bis du wieder ziehst, auch wenn du dazwischen passt, und entfällt, wenn dieser Stein geschlagen wird.
        [allowed] Gleich zurückzuziehen ist erlaubt.
    }
    .capture = { $protects ->
       *[false] Steht der gezogene Stein nun in einer Dreierreihe, musst du einen gegnerischen Stein schlagen: einen beliebigen, auch aus einer Reihe. Auch bei zwei Reihen zugleich schlägst du nur einen.
        [true] Steht der gezogene Stein nun in einer Dreierreihe, musst du einen gegnerischen Stein schlagen, der in keiner Dreierreihe steht, oder einen beliebigen, wenn alle in einer stehen. Auch bei zwei Reihen zugleich schlägst du nur einen.
    }
    .pass = Passen darfst und musst du, wenn du keinen erlaubten Zug hast. Du passt auch, solange dein Vorrat leer ist und der andere nicht.
rules-dara-endings = Spielende
    .win = Du gewinnst, wenn dein Gegner nur noch zwei Steine hat. Wer blockiert ist, hat nicht verloren.
    .draw = { $back ->
       *[banned] Die Partie ist remis, wenn zweimal in Folge gepasst wird, wenn eine Stellung zum dritten Mal vorkommt (mit denselben Verboten) oder nach { $limit } Zügen der Zugphase ohne Schlagen. Die Züge beider Seiten zählen, auch das Passen.
        [allowed] Die Partie ist remis, wenn zweimal in Folge gepasst wird, wenn eine Stellung zum dritten Mal vorkommt oder nach { $limit } Zügen der Zugphase ohne Schlagen. Die Züge beider Seiten zählen, auch das Passen.
    }
rules-dara-elsewhere = Regeln anderswo
    .other = Dara wird auf viele Arten gespielt. Mancherorts sind die Steine einer Dreierreihe geschützt, mancherorts gewinnt, wer den Gegner blockiert. Sprich die Regeln ab, bevor du anderswo spielst.
rules-morris = { $title }
    .board = { $board ->
       *[standard] Drei Quadrate, an den Seiten verbunden: 24 Punkte und 16 Mühlen.
        [diagonal] Drei Quadrate, an den Seiten und Ecken verbunden: 24 Punkte und 20 Mühlen. Auf den Diagonalen darf man ziehen, und sie zählen als Mühlen.
        [centre] Drei Quadrate mit Diagonalen, die bis zu einem kleinen Quadrat in der Mitte reichen: 28 Punkte und 24 Mühlen. Je drei Punkte in Folge auf einer Diagonale sind eine Mühle, und vier in einer Reihe sind erlaubt. Auf den Seiten des kleinen Quadrats darf man ziehen, sie sind aber keine Mühlen.
    }
    .place = { $pairs ->
        [true] Weiß beginnt, und jede Seite setzt { $count } Steine: zwei im ersten Zug, die übrigen einzeln.
       *[false] Weiß beginnt, und jede Seite setzt { $count } Steine, einen pro Zug.
    }
    .slide = { $mixed ->
       *[false] Danach zieht ein Stein entlang einer Linie auf einen freien Nachbarpunkt.
        [true] In jedem Zug darfst du stattdessen einen Stein entlang einer Linie auf einen freien Nachbarpunkt ziehen, auch wenn du noch Steine im Vorrat hast.
    }
    .return = { $back ->
       *[allowed] Gleich zurückzuziehen ist erlaubt.
        [mills] Ein Stein, der durch Ziehen oder Springen geschlagen hat, darf in deinem nächsten Zug nicht gleich zurück, wenn er noch in einer Mühle steht und die Rückkehr eine schließen würde. Jede andere Rückkehr ist erlaubt. Bis du wieder ziehst, gehört dieses Schlagen beim Zählen von Wiederholungen zur Stellung.
    }
    .fly = { $flying ->
       *[true] Hast du genau drei Steine und keinen mehr im Vorrat, darfst du auf jeden freien Punkt springen.
        [false] Gesprungen wird nicht: Auch drei Steine ziehen wie gewohnt.
    }
    .capture = Wer eine Mühle schließt, schlägt einen gegnerischen Stein, der in keiner Mühle steht, oder einen beliebigen, wenn alle in einer stehen. Wer eine Mühle öffnet und wieder schließt, schlägt erneut. Auch bei zwei Mühlen zugleich wird nur ein Stein geschlagen.
rules-morris-endings = Spielende
    .win = Du gewinnst, wenn dein Gegner nur noch zwei Steine hat oder am Zug ist und nicht ziehen kann.
    .draw = { $mixed ->
       *[false] Die Partie ist remis, wenn eine Stellung zum dritten Mal vorkommt oder nach { $limit } Zügen ohne Setzen und ohne Schlagen. Die Züge beider Seiten zählen.
        [true] Die Partie ist remis, wenn eine Stellung zum dritten Mal vorkommt oder nach { $limit } Zügen ohne Setzen und ohne Schlagen. Die Züge beider Seiten zählen, auch wenn dabei noch Steine im Vorrat sind.
    }
rules-quiet-at-three = Haben beide Seiten nur noch drei Steine, ist die Partie nach { $limit } Zügen ohne Schlagen remis.
rules-full-board = { $draws ->
    [true] Wird das Brett beim Setzen voll, ist die Partie remis.
   *[false] Wird das Brett beim Setzen voll, kann Weiß nicht ziehen und verliert.
}
rules-named-elsewhere = Regeln anderswo
    .other = { $title } wird nicht überall gleich gespielt, und dies ist eine der Spielarten. Sprich die Regeln ab, bevor du anderswo spielst.
rules-both = Feinheiten
    .order = Ein Sieg geht einem Remis im selben Zug vor. Ein Remis tritt von selbst ein: zuerst durch Passen, dann durch Wiederholung, dann durch fehlenden Fortschritt.
    .first = Bei Wiederholungen zählt die Stellung nach dem letzten gesetzten Stein oder nach einem Schlagzug als erstes Mal.
    .clock = Mit Uhr verliert, wem die Zeit ausgeht. Jede Seite darf aufgeben, und beide können sich auf Remis einigen.
