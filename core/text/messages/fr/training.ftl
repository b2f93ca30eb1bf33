## The library

your-rating = Votre cote : { $rating }
rating-change = Cote { $rating } ({ $change })
themes = Thèmes
themes-detail = Travaillez une idée à la fois

## A run. $count is its misses, or those that are left.

run = Série
    .rules = Chaque étude est plus dure que la précédente, et il n’y a pas d’indice. Le troisième échec termine la série.
    .pace = Il n’y a pas de pendule, et votre cote ne bouge pas. Vous pouvez partir, et reprendre plus tard.
run-detail = { $count ->
    [0] Toujours plus dur, jusqu’au troisième échec
   *[other] Toujours plus dur. Votre record : { $count }
}
run-untried = Jusqu’où irez-vous ?
run-under-way = Pour l’instant : réussites { $solved }, échecs { $count }
run-over = Votre dernière série en a résolu { $solved }
run-best = Votre record est de { $count }.
run-continue = Continuer la série
run-again = Lancer une autre série
run-state = { $count ->
    [0] Score { $solved }, série finie
    [one] Score { $solved }, 1 vie
   *[other] Score { $solved }, { $count } vies
}

## Exercises, which the engine judges

learn-from-mistakes = Apprendre de ses erreurs
due-today = { $count } à revoir aujourd’hui
exercises = Vos erreurs
exercise-number = { $number } sur { $total }
exercise-task = Dans la partie, { $turn } a été joué ici. Trouvez mieux.
exercise-acquitted = À y regarder de plus près, { $turn } n’était pas une erreur : cet exercice ne reviendra pas.
exercise-next = Exercice suivant
quiz-unproved = Jugé par le moteur, non prouvé
quiz-judging = Le moteur examine
quiz-wrong = Il y a mieux
quiz-right = Vous avez trouvé
quiz-revealed = Le choix du moteur
quiz-skip = Passer

## Progress

progress = Progrès
progress-detail = Vos cotes, thèmes et résultats
rating = Cote aux études
rating-untried = Votre premier essai à chaque étude la fait bouger.
rating-span = { $count ->
    [one] { $count } étude depuis le { $date }
   *[other] { $count } études depuis le { $date }
}
themes-strongest = Thèmes les plus forts
themes-weakest = Thèmes les plus faibles
theme-results = { $count ->
    [0] Réussites : { $solved } sur { $total }
   *[other] Réussites : { $solved } sur { $total }, dont { $count } avec indice
}
practise-theme = Travailler : { $title }
against-the-computer = Contre l’ordinateur
level-results = Gains { $won }, nulles { $drawn }, pertes { $lost }
ratings-are-estimates = Les cotes sont des estimations. Millstone ne recueille rien de ses joueurs : ses études ont été cotées par des solveurs qui se trompent comme des humains.
