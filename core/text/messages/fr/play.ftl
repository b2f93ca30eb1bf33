## Buttons

undo = Revenir
hint = Indice
play-hint = Jouer l’indice
pass = Passer
pause = Pause
resume = Reprendre
restart = Recommencer
new-match = Nouvelle partie
resign = Abandonner
offer-draw = Proposer la nulle
agree-draw = D’accord
confirm-turn = Confirmer
level-up = Niveau { $level }
swap-colours = Changer de camp

## Status

name-you = Vous
name-computer = Ordinateur
name-opponent = Adversaire
turn-of-player = À vous
turn-of-computer = L’ordinateur réfléchit
still-thinking = L’ordinateur réfléchit encore
move-now = Jouer maintenant
draw-declined = L’ordinateur aime sa position et continue.
draw-too-early = L’ordinateur continue tant que tout n’est pas posé.
aided = Avec aide

## What to do next. $audience is player for one who plays alone on this device, side for one of two
## who share it, and spoken for a screen reader that has already said whose turn it is.

task-place = { $audience ->
   *[player] { $game ->
       *[dara] À vous : posez une pierre
        [morris] À vous : posez un kukri
    }
    [side] { $game ->
       *[dara] À { $side } : posez une pierre
        [morris] À { $side } : posez un kukri
    }
    [spoken] { $game ->
       *[dara] posez une pierre
        [morris] posez un kukri
    }
}
task-pair = { $audience ->
   *[player] À vous : posez deux kukris
    [side] À { $side } : posez deux kukris
    [spoken] posez deux kukris
}
task-second-of-pair = { $audience ->
   *[player] À vous : posez le second kukri
    [side] À { $side } : posez le second kukri
    [spoken] posez le second kukri
}
task-slide = { $audience ->
   *[player] { $game ->
       *[dara] À vous : déplacez une pierre
        [morris] À vous : déplacez un kukri
    }
    [side] { $game ->
       *[dara] À { $side } : déplacez une pierre
        [morris] À { $side } : déplacez un kukri
    }
    [spoken] { $game ->
       *[dara] déplacez une pierre
        [morris] déplacez un kukri
    }
}
task-place-or-slide = { $audience ->
   *[player] À vous : posez ou déplacez un kukri
    [side] À { $side } : posez ou déplacez un kukri
    [spoken] posez ou déplacez un kukri
}
task-fly = { $audience ->
   *[player] À vous : faites voler un kukri
    [side] À { $side } : faites voler un kukri
    [spoken] faites voler un kukri
}
task-destination = { $audience ->
   *[player] À vous : choisissez sa destination
    [side] À { $side } : choisissez sa destination
    [spoken] choisissez sa destination
}
task-lift-another = { $audience ->
   *[player] À vous : aucun déplacement permis d’ici
    [side] À { $side } : aucun déplacement permis d’ici
    [spoken] aucun déplacement permis d’ici
}
task-capture = { $audience ->
   *[player] { $game ->
       *[dara] À vous : prenez une pierre marquée
        [morris] À vous : prenez un kukri marqué
    }
    [side] { $game ->
       *[dara] À { $side } : prenez une pierre marquée
        [morris] À { $side } : prenez un kukri marqué
    }
    [spoken] { $game ->
       *[dara] prenez une pierre marquée
        [morris] prenez un kukri marqué
    }
}
task-pass = { $audience ->
   *[player] À vous : tout est bloqué, passez
    [side] À { $side } : tout est bloqué, passez
    [spoken] tout est bloqué, passez
}
task-confirm = { $audience ->
   *[player] À vous : confirmez ou annulez
    [side] À { $side } : confirmez ou annulez
    [spoken] confirmez ou annulez
}

## Around the board

phase-placing = Pose
phase-sliding = Déplacement
phase-flying = Vol
paused = En pause
paused-detail = Le plateau est caché, et rien ne bouge avant la reprise.
undone = Coup repris.
card-label = { $name } : { $board } sur le plateau, { $hand } en main, { $taken } hors jeu
card-label-with-side = { $name }, { $side } : { $board } sur le plateau, { $hand } en main, { $taken } hors jeu
card-label-of-friend = { $presence ->
    [awaited] { $name }, { $side } · pas encore là : { $board } sur le plateau, { $hand } en main, { $taken } hors jeu
   *[connected] { $name }, { $side } · en ligne : { $board } sur le plateau, { $hand } en main, { $taken } hors jeu
    [away] { $name }, { $side } · hors ligne : { $board } sur le plateau, { $hand } en main, { $taken } hors jeu
    [left] { $name }, { $side } · a quitté : { $board } sur le plateau, { $hand } en main, { $taken } hors jeu
}
clock-label = { $minutes ->
    [one] { $seconds ->
        [one] Il reste { $minutes } minute et { $seconds } seconde
       *[other] Il reste { $minutes } minute et { $seconds } secondes
    }
   *[other] { $seconds ->
        [one] Il reste { $minutes } minutes et { $seconds } seconde
       *[other] Il reste { $minutes } minutes et { $seconds } secondes
    }
}

## A turn in words

turn-placed = { $side } a posé en { $to }.
turn-placed-and-took = { $side } a posé en { $to } et pris { $taken }.
turn-slid = { $side } a glissé de { $from } à { $to }.
turn-slid-and-took = { $side } a glissé de { $from } à { $to } et pris { $taken }.
turn-flew = { $side } a volé de { $from } à { $to }.
turn-flew-and-took = { $side } a volé de { $from } à { $to } et pris { $taken }.
turn-passed = { $side }, sans coup possible, a passé.
hint-place = Posez en { $to }.
hint-place-and-take = Posez en { $to } et prenez { $taken }.
hint-move = Allez de { $from } à { $to }.
hint-move-and-take = Allez de { $from } à { $to } et prenez { $taken }.
hint-pass = Passez.

## The board, for a screen reader. $side is w or b.

board-label = Plateau de { $title }
point-empty = { $point }, libre
point-destination = { $point }, libre, destination possible
point-banned = { $point }, libre, retour interdit
point-barred = { $point }, vide, interdit au pion qui vient d’en partir
point-marked = marqué
point-stone = { $game ->
   *[dara] { $side ->
       *[w] { $point }, pierre blanche
        [b] { $point }, pierre noire
    }
    [morris] { $side ->
       *[w] { $point }, kukri d’ivoire
        [b] { $point }, kukri d’ébène
    }
}
point-stone-movable = { $game ->
   *[dara] { $side ->
       *[w] { $point }, pierre blanche, peut bouger
        [b] { $point }, pierre noire, peut bouger
    }
    [morris] { $side ->
       *[w] { $point }, kukri d’ivoire, peut bouger
        [b] { $point }, kukri d’ébène, peut bouger
    }
}
point-stone-selected = { $game ->
   *[dara] { $side ->
       *[w] { $point }, pierre blanche, sélection
        [b] { $point }, pierre noire, sélection
    }
    [morris] { $side ->
       *[w] { $point }, kukri d’ivoire, sélection
        [b] { $point }, kukri d’ébène, sélection
    }
}
point-stone-target = { $game ->
   *[dara] { $side ->
       *[w] { $point }, pierre blanche, à prendre
        [b] { $point }, pierre noire, à prendre
    }
    [morris] { $side ->
       *[w] { $point }, kukri d’ivoire, à prendre
        [b] { $point }, kukri d’ébène, à prendre
    }
}

## Why a turn is refused

refused-nothing-lifted = { $game ->
   *[dara] Choisissez d’abord une pierre de votre camp.
    [morris] Choisissez d’abord un kukri de votre camp.
}
refused-surrounded = Aucune place voisine n’est libre.
refused-must-pass = Aucun coup n’est permis : passez.
refused-not-your-turn = Ce n’est pas encore à vous.
refused-queued = Votre coup préparé n’est plus permis : il n’a pas été joué.
turn-queued = Coup préparé : { $turn }
illegal-game-over = La partie est déjà finie.
illegal-must-pair = Au premier coup, on pose deux kukris.
illegal-may-not-pair = On n’en pose deux qu’au premier coup d’une ouverture par paires.
illegal-must-place = La pose n’est pas terminée.
illegal-hand-empty = Ce camp n’a plus rien à poser.
illegal-may-not-pass = Seul un camp bloqué passe, et seulement au Dara et au Doki.
illegal-not-own-stone = Le camp qui joue n’a rien à cet endroit.
illegal-occupied = Cette place est occupée.
illegal-not-neighbour = { $game ->
   *[dara] Une pierre glisse d’un seul pas, vers une place voisine.
    [morris] Un kukri glisse le long d’une ligne, jusqu’au point voisin.
}
illegal-no-return = Cette pierre ne peut pas revenir aussitôt.
illegal-no-return-to-mill = Ce kukri vient de prendre : il ne peut pas revenir aussitôt dans un moulin.
illegal-makes-four = Cela en alignerait quatre.
illegal-must-capture = { $game ->
   *[dara] Ce coup ferme un alignement : il doit prendre une pierre.
    [morris] Ce coup ferme un moulin : il doit prendre un kukri.
}
illegal-may-not-capture = Ce coup ne donne pas droit à une prise.
illegal-not-enemy-stone = Il n’y a rien d’adverse à prendre ici.
illegal-protected = { $game ->
   *[dara] Cette pierre est protégée par son alignement de trois.
    [morris] Ce kukri est dans un moulin.
}

## The end

verdict-you-win = Vous gagnez
verdict-computer-wins = L’ordinateur gagne
verdict-side-wins = { $side } gagne
verdict-draw = Partie nulle
verdict-unfinished = Inachevée
cause-reduced = { $game ->
   *[dara] { $loser } n’a plus que deux pierres.
    [morris] { $loser } n’a plus que deux kukris.
}
cause-blocked = { $loser } ne peut plus bouger.
cause-resignation = { $loser } a abandonné.
cause-time = { $loser } a épuisé son temps.
cause-passes = Les deux camps, bloqués, ont passé.
cause-repetition = La même position est revenue pour la troisième fois.
cause-quiet = { $limit } coups ont été joués sans prise.
cause-full = Le plateau est plein.
cause-agreement = Les joueurs sont convenus de la nulle.

## Questions

ask-restart = Recommencer cette partie ?
    .detail = Le plateau revient au début, et le même camp commence.
ask-new-match = Commencer une nouvelle partie ?
    .detail = Votre partie inachevée ira dans l’historique.
ask-resign = Abandonner ?
    .detail = { $side } abandonne, et { $other } gagne.
ask-draw = Convenir de la nulle ?
    .detail = Si les deux joueurs sont d’accord, la partie s’arrête ici.
