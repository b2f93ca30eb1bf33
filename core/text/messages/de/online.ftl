## The lobby

online = Online spielen
online-detail = Mit Freunden, nah oder fern
continue-room = Online fortsetzen
against-online = { $named ->
    [true] Online gegen { $name }
   *[false] Online
}
join-heading = Einem Raum beitreten
code-label = Code, Link oder Adresse
code-alone = Code
name-label = Dein Name
name-hint = Optional, bis zu { $most } Zeichen
find-nearby = Räume in der Nähe suchen
looking-nearby = Räume in diesem WLAN oder Hotspot werden gesucht. Erscheint der deines Freundes nicht, scanne seinen QR-Code mit der Kamera oder gib seine Adresse ein.
nearby-room = { $named ->
    [true] Raum von { $name }
   *[false] Raum auf { $server }
}
nearby-ask-code = { $named ->
    [true] Gib den Code ein, der auf dem Bildschirm von { $name } steht.
   *[false] Gib den Code ein, der auf dem Bildschirm deines Freundes steht.
}
join = Beitreten
connecting = Wird verbunden …
create-heading = Freund einladen
place = Wo
place-nearby = In der Nähe
place-server = Auf einem Server
place-nearby-note = Für einen Freund im selben WLAN oder Hotspot. Das geht ohne Internet.
create-room = Raum erstellen
create-room-again = Noch kein Raum: erneut versuchen
server-label = Serveradresse
server-about = Zum Spielen über jede Entfernung. Dein Raum liegt auf diesem Server.
server-needed = Zum Spielen über jede Entfernung. Dafür brauchst du die Adresse eines Millstone-Servers, wie ihn etwa ein Verein betreiben kann.
server-needed-by-browser = Ein Browser kann einem Raum beitreten, braucht zum Erstellen aber einen Millstone-Server. Die App braucht für einen Freund in der Nähe keinen.
ask-server = Raum auf einem neuen Server betreten?
    .server = Diese Einladung gilt für { $server }, einen Server, den du noch nie genutzt hast.
    .privacy = { $encrypted ->
       *[true] Der Server sieht dann deine Züge und deine Netzwerkadresse.
        [false] Der Server sieht dann deine Züge und deine Netzwerkadresse, und die Verbindung ist nicht verschlüsselt.
    }
ask-leave-room = Deine Online-Partie verlassen?
    .detail = Du kannst immer nur in einem Raum sein. Betrittst du einen anderen, gibst du deine laufende Partie auf.
problem-code-length = Ein Code hat sechs Zeichen: Buchstaben und Ziffern.
problem-code-character = „{ $found }“ kommt in keinem Code vor. Frag bei deinem Freund nach.
problem-link = Der Einladungslink ist unvollständig. Er muss mit dem Code des Raums enden, etwa 192.168.1.5:24817/r/K7M3QX.
problem-no-server = Ein Code allein verrät nicht, wo sein Raum liegt. Gib den ganzen Link ein, den dein Freund hat.
problem-address = Eine Serveradresse sieht aus wie wss://rooms.example.org, ohne Pfad.
problem-unreachable = Der Server hat nicht geantwortet. Prüfe deine Verbindung und seine Adresse.
problem-no-network = Dieses Gerät ist mit keinem Netzwerk verbunden. Schalte WLAN oder mobile Daten ein.
problem-unknown-host = Es wurde kein Server mit diesem Namen gefunden. Prüfe die Schreibweise und deine Internetverbindung.
problem-certificate = Das Zertifikat des Servers ist nicht vertrauenswürdig, daher wurde nichts gesendet. Prüfe das Datum dieses Geräts und ob das WLAN eine Anmeldung verlangt.
problem-no-encryption = Es kam keine verschlüsselte Verbindung zustande. Hat dieser Server keine Verschlüsselung, beginnt seine Adresse mit ws://.
problem-http = Diese Adresse hat geantwortet, aber nicht wie ein Millstone-Server (HTTP { $status }). Prüfe die Adresse und ob das WLAN eine Anmeldung verlangt.
problem-server-down = Der Server ist gestört (HTTP { $status }). Versuche es später noch einmal.
nothing-to-paste = Es gab keinen Text zum Einfügen.
problem-unknown-room = Kein Raum hat diesen Code. Vielleicht wurde er geschlossen.
problem-room-full = In diesem Raum sind schon zwei Spieler.
problem-too-many = Aus deinem Netzwerk kamen zu viele Versuche. Warte eine Minute.
problem-version = Diese App und der Raum sind nicht kompatibel. Aktualisiere Millstone oder bitte die Gegenseite um ein Update.
problem-closed = Dein Raum wurde geschlossen. Bereits gespielte Züge findest du in deinem Verlauf.
problem-name = Ein Name darf höchstens { $most } Zeichen haben. Solange deiner länger ist, spielst du ohne Namen.
problem-which-room = Wähle oben den Raum deines Freundes und gib dann den Code ein.
problem-seat-taken = In diesem Raum sind schon zwei Spieler. Bist du einer davon, bitte deinen Freund, „Einladung zeigen“ zu drücken, und versuche es erneut.
problem-no-increment = Dieser Server ist zu alt für eine Uhr mit Zeitbonus. Wähle eine ohne, etwa 5+0.
problem-no-new-rooms = Diese Adresse gehört zum Gerät eines Freundes, auf dem nur sein eigener Raum liegt.
problem-host-unreachable = Das Gerät deines Freundes antwortet nicht. Millstone muss dort im Vordergrund laufen, und das Gerät muss in deinem WLAN oder Hotspot sein. Zeigt es einen neuen QR-Code, scanne diesen.
problem-forbidden = Millstone darf das lokale Netzwerk nicht nutzen. Um in der Nähe zu spielen, erlaube es in den Einstellungen des Geräts unter „Datenschutz & Sicherheit“, „Lokales Netzwerk“.
problem-forbidden-android = Millstone darf das lokale Netzwerk nicht nutzen. Um in der Nähe zu spielen, gib der App in den Einstellungen des Geräts die Berechtigung „Geräte in der Nähe“.
problem-unannounced = Millstone darf das lokale Netzwerk nicht nutzen, daher zeigt die App deines Freundes diesen Raum nicht an. Du kannst es in den Einstellungen des Geräts erlauben.
problem-no-wifi = Dieses Gerät ist für Freunde nicht erreichbar. Verbinde dich mit einem WLAN oder schalte einen Hotspot ein.
problem-no-port = Millstone kann auf diesem Gerät gerade keinen Raum bereitstellen, versucht es aber weiter.
problem-cannot-store = Der Raum lässt sich nicht speichern, daher sind Spiel und Uhren angehalten. Gib auf diesem Gerät Speicherplatz frei.

## The room

room-name = Raum { $code }
room-score = { $named ->
    [true] Du { $own } – { $theirs } { $name }
   *[false] Du { $own } – { $theirs } Freund
}
room-your-turn = Du bist dran
room-closed = Raum geschlossen
open-room = Zur Partie
awaiting-friend = { $named ->
    [true] Warten auf { $name }
   *[false] Warten auf deinen Freund
}
awaiting-friend-detail = Lass den QR-Code scannen oder gib den ganzen Link weiter:
awaiting-nearby-detail = In deinem WLAN oder Hotspot scannen oder diesen Link öffnen:
awaiting-nearby-app-detail = In deinem WLAN oder Hotspot in Millstone eingeben:
awaiting-network-detail = Die Einladung erscheint hier, sobald dein Freund dich erreichen kann.
show-invite = Einladung zeigen
hide-invite = Zur Partie
next-address = Andere Adresse
invite-qr-code = QR-Code des Einladungslinks
share-invite = Einladung teilen
copy-invite = Link kopieren
invite-copied = Link kopiert
close-room = Raum schließen
leave-room = Raum verlassen
ask-close-room = Diesen Raum verlassen?
    .detail = Du gibst die Partie auf und kannst nicht zu ihr zurück.
ask-leave-lost-room = Diesen Raum verlassen?
    .detail = Vielleicht hat dein Freund ihn geschlossen. Die Partie kommt unbeendet in deinen Verlauf, und du kannst nicht zu ihr zurück.
invitation = Spiel mit mir { $title } in Millstone, im Raum { $code }: { $link }
invitation-nearby = Spiel mit mir { $title } in Millstone. Komm in mein WLAN oder meinen Hotspot und öffne dann { $link }
name-friend = Freund
turn-of-friend = { $named ->
    [true] { $name } ist dran
   *[false] Dein Freund ist dran
}
verdict-friend-wins = { $named ->
    [true] { $name } gewinnt
   *[false] Dein Freund gewinnt
}
connected = Verbunden
reconnecting = Neu verbinden …
sending = Senden …
friend-detail = { $presence ->
    [awaited] { $side } · noch nicht da
   *[connected] { $side } · verbunden
    [away] { $side } · abwesend
    [left] { $side } · gegangen
}
friend-news = { $named ->
    [true] { $presence ->
        [awaited] { $name } ist noch nicht da.
       *[connected] { $name } ist da.
        [away] { $name } ist abwesend.
        [left] { $name } ist gegangen.
    }
   *[false] { $presence ->
        [awaited] Dein Freund ist noch nicht da.
       *[connected] Dein Freund ist da.
        [away] Dein Freund ist abwesend.
        [left] Dein Freund ist gegangen.
    }
}
friend-away-nearby = { $named ->
    [true] { $name } ist abwesend. Der Raum liegt unter { $link }
   *[false] Dein Freund ist abwesend. Der Raum liegt unter { $link }
}
call-arrived = { $named ->
    [true] { $name } ist da, und du bist dran.
   *[false] Dein Freund ist da, und du bist dran.
}
call-your-turn = { $named ->
    [true] Du bist gegen { $name } am Zug.
   *[false] Du bist in deiner Online-Partie am Zug.
}
call-moved = Dieses Gerät hat eine neue Adresse. Dein Freund braucht vielleicht die neue Einladung.
call-ended = { $named ->
    [true] Deine Partie mit { $name } ist zu Ende.
   *[false] Deine Online-Partie ist zu Ende.
}
draw-tool = Remis bieten
rematch = Revanche
accept-undo = Erlauben
accept-draw = Remis annehmen
accept-rematch = Annehmen
decline = Ablehnen
offer-sent = { $offer ->
   *[undo] Rücknahme angefragt
    [draw] Remis angeboten
    [rematch] Revanche angeboten
}
offer-received = { $named ->
    [true] { $offer ->
       *[undo] { $name } möchte den letzten eigenen Zug zurücknehmen.
        [draw] { $name } bietet Remis an.
        [rematch] { $name } bietet eine Revanche an.
    }
   *[false] { $offer ->
       *[undo] Dein Freund möchte seinen letzten Zug zurücknehmen.
        [draw] Dein Freund bietet Remis an.
        [rematch] Dein Freund bietet eine Revanche an.
    }
}
offer-declined = { $named ->
    [true] { $offer ->
       *[undo] { $name } hat die Rücknahme abgelehnt.
        [draw] { $name } hat das Remis abgelehnt.
        [rematch] { $name } hat die Revanche abgelehnt.
    }
   *[false] { $offer ->
       *[undo] Dein Freund hat die Rücknahme abgelehnt.
        [draw] Dein Freund hat das Remis abgelehnt.
        [rematch] Dein Freund hat die Revanche abgelehnt.
    }
}
