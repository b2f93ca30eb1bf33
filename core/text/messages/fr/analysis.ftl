## The list of turns

turn-list = Coups
turns-earlier = Coups précédents
turns-later = Coups suivants
side-line-turn-label = Variante, { $number }, { $side }, { $turn }

## Scores and lines

score-lead = { $side ->
    [w] +{ $whole },{ $tenths }
    [b] −{ $whole },{ $tenths }
   *[none] { $whole },{ $tenths }
}
score-forced = { $turns ->
    [0] { $side ->
       *[w] 1–0
        [b] 0–1
    }
   *[other] { $side ->
       *[w] 1–0 en { $turns }
        [b] 0–1 en { $turns }
    }
}
score-draw = Nulle
standing-drawn = Avec le meilleur jeu, la partie est nulle.
best-line = Meilleur
engine-line-label = Jouer { $turns }.
stock-in-hand = { $hand } en main
stock-left = { $board } en jeu
side-to-play = Trait : { $side }.

## A review's summary

accuracy = Précision
accuracy-percent = { $percent } %
summary-marks = { $mark ->
    [inaccuracy] { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
   *[mistake] { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
    [blunder] { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
}
next-mistake = Erreur suivante
play-from-here-as = Jouer { $side } à partir d’ici

## The analysis board

analysis-board = Plateau d’analyse
analysis-board-detail = Jouez les deux camps, essayez des variantes
analyse = Explorer
new-analysis = Nouvelle analyse
promote-line = Promouvoir
line-promoted = La variante est promue.
line-deleted = Le coup est supprimé.
ask-delete-line = Supprimer à partir de ce coup ?
    .loss = Le coup disparaît, avec son commentaire et tous les coups qui le suivent.
analysis-too-deep = Les variantes s’emboîtent sur { $most } niveaux au plus.
analysis-too-large = Cette analyse est pleine : son texte dépasserait 1 Mio.
comment = Commentaire
comment-placeholder = Quelle est l’idée ici ?
comment-too-long = Un commentaire compte { $most } caractères au plus.

## The editor

editor = Composer une position
editor-stone = Toucher pour poser ou ôter
editor-mover = Trait
editor-hand = En main : { $side }
editor-hand-less = Une pièce de moins en main : { $side }
editor-hand-more = Une pièce de plus en main : { $side }
empty-hands = Vider les deux mains
clear-board = Vider le plateau
play-as = Jouer { $side }
copy-position = Copier la position
paste-position = Coller une position
position-copied = Position copiée
not-pasted = Ce texte n’est pas une position : rien n’a changé.
editor-game-over = Cette partie est déjà finie.
impossible-too-many = { $game ->
   *[dara] Un camp n’a que { $most } pierres, sur le plateau et en main.
    [morris] Un camp n’a que { $most } kukris, sur le plateau et en main.
}
impossible-too-few = { $game ->
   *[dara] Il faut au moins trois pierres à chaque camp.
    [morris] Il faut au moins trois kukris à chaque camp.
}
impossible-four = Aucun camp ne peut aligner quatre pierres.
impossible-quiet = Aucun coup sans progrès n’est compté pendant la pose.
impossible-slide = Son dernier déplacement ne cadre pas avec le plateau.
