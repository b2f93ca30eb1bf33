## Review

review = Bilan
review-players = { $white } contre { $black }
review-progress = Bilan : { $done } sur { $total } coups
review-graph = Graphique de l’avantage.
review-result = Résultat
review-better = { $mark ->
    [inaccuracy] Imprécision : { $better } était meilleur.
   *[mistake] Erreur : { $better } était meilleur.
    [blunder] Gaffe : { $better } était meilleur.
}
review-first = Au début
review-previous = Coup précédent
review-next = Coup suivant
review-last = À la fin
play-from-here = Jouer à partir d’ici
retry-mistakes = Rejouer les erreurs
review-turn-label = { $mark ->
   *[none] { $number }, { $side }, { $turn }
    [inaccuracy] { $number }, { $side }, { $turn }, Imprécision
    [mistake] { $number }, { $side }, { $turn }, Erreur
    [blunder] { $number }, { $side }, { $turn }, Gaffe
}
standing-unknown = Cette position n’est pas encore jugée.
standing-even = La partie est à peu près égale.
standing-better = { $side } a l’avantage.
standing-winning = { $side } a un net avantage.
standing-won-in-theory = { $side } gagne d’après les tables de finales, à condition de progresser à temps.
standing-forced = { $turns ->
    [one] { $side } peut forcer le gain à son prochain coup.
   *[other] { $side } peut forcer le gain en { $turns } coups au plus.
}

## History

history = Historique
history-detail = Vos parties et vos analyses
history-empty = Aucune partie pour l’instant. Chaque partie terminée est gardée ici.
filter-any-game = Les deux
filter-anyone = Tous
filter-online = En ligne
filter-finds-nothing = Aucune partie ne correspond à ces choix.
history-newer = Plus récentes
history-older = Plus anciennes
delete = Supprimer
ask-delete = Supprimer cette partie ?

## Records

copy-record = Copier la partie
share-record = Partager la partie
record-copied = Partie copiée
record-player = Joueur
record-computer = Millstone ({ $level })
