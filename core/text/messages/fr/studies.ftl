## The list

studies = Études
studies-detail = { $solved ->
    [0] Plus de mille, toutes prouvées
    [one] { $solved } résolue
   *[other] { $solved } résolues
}
studies-solved = { $solved ->
    [one] { $solved } résolue sur { $total }
   *[other] { $solved } résolues sur { $total }
}
studies-earlier = Précédentes
studies-later = Suivantes
study-of-the-day = Étude du jour
continue-study = Reprendre l’étude
pack-course = Cours de Dara
    .blurb = Vingt étapes, du gain en un coup au gain en trois.
pack-dara = Dara approfondi
    .blurb = Des gains en quatre à six coups, quand le cours paraît facile.
pack-morris = Navkakari
    .blurb = Pièges, doubles moulins, blocages et vol.
study-task = { $game ->
   *[dara] Blanc gagne en { $turns }
    [morris] Ivoire gagne en { $turns }
}
study-numbered = { $number }. { $title }
study-number = Étude { $number }
study-row-locked = Étude { $number }, verrouillée
study-row = { $stars ->
    [0] Étude { $number }, { $title }, gain en { $turns }, non résolue
    [one] Étude { $number }, { $title }, gain en { $turns }, 1 étoile
   *[other] Étude { $number }, { $title }, gain en { $turns }, { $stars } étoiles
}

## Solving

name-defender = Défenseur
turn-of-defender = Le défenseur réfléchit
retry = Réessayer
ask-retry = Reprendre cette étude à zéro ?
    .detail = Vous retrouvez vos deux indices, mais réessayer coûte une étoile.
retry-is-a-miss = Cet essai compte alors comme un échec.
study-turns-left = { $count ->
    [one] { $count } coup restant
   *[other] { $count } coups restants
}
study-hints-left = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
}
study-hints-used = { $count ->
    [one] { $count } indice utilisé
   *[other] { $count } indices utilisés
}
nudge-stone = { $game ->
   *[dara] La pierre marquée doit bouger.
    [morris] Le kukri marqué doit bouger.
}
nudge-place = Posez à côté d’un point marqué.
study-right = Juste : le gain reste forcé.
study-rating = Cotée environ { $rating }
show-solution = Solution
study-no-win-left = Il n’y a plus de gain forcé.
study-unknown = Inconnu : le calcul a atteint sa limite.
study-solved = { $stars ->
    [1] Résolue avec une étoile
    [2] Résolue avec deux étoiles
   *[3] Résolue avec trois étoiles
}
study-next = Étude suivante
study-failed = Pas cette fois
study-budget-spent = { $turns ->
    [one] C’était votre seul coup, et il ne gagne pas.
   *[other] Vos { $turns } coups sont joués, et le défenseur tient toujours.
}
refutation-watch = Voir la réfutation
refutation-close = Revenir à mon essai
refutation-heading = Comment la défense tient
refutation-mistake = { $turn } a laissé filer le gain.

## A solution or a refutation, turn by turn

solution-heading = La solution
replay-play = Lire
replay-keeps-the-win = Ce coup tranquille garde le gain en vue.
replay-resists = Aucune autre défense ne tient plus longtemps.
replay-tries = C’est la tentative la plus gênante qui reste.
replay-holds = Après cela, aucun gain ne peut être forcé à temps.
