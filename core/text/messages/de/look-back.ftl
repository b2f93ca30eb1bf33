## Looking back through a game that is being played

look-back = Rückblick auf einen früheren Zug.
look-back-start = Hier begann die Partie.
look-back-ended = Wieder beim letzten Zug.
look-back-previous = Zurück
look-back-next = Vor
look-back-return = Zur Partie
