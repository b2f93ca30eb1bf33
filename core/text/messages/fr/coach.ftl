## The coach says one sentence, and the board marks what it is about.
## What a turn does. $by says whose it is: the player’s, the opponent’s, or a hint that is yet to be played.

deed-closes-line = { $by ->
   *[player] { $game ->
       *[dara] Vous avez fermé l’alignement marqué.
        [morris] Vous avez fermé le moulin marqué.
    }
    [opponent] { $game ->
       *[dara] Votre adversaire a fermé l’alignement marqué.
        [morris] Votre adversaire a fermé le moulin marqué.
    }
    [hint] { $game ->
       *[dara] Cela ferme l’alignement marqué.
        [morris] Cela ferme le moulin marqué.
    }
}
deed-blocks-line = { $by ->
   *[player] { $game ->
       *[dara] Vous avez bloqué l’alignement marqué.
        [morris] Vous avez bloqué le moulin marqué.
    }
    [opponent] { $game ->
       *[dara] Votre adversaire a bloqué l’alignement marqué.
        [morris] Votre adversaire a bloqué le moulin marqué.
    }
    [hint] { $game ->
       *[dara] Cela bloque l’alignement marqué.
        [morris] Cela bloque le moulin marqué.
    }
}
deed-opens-mill = { $by ->
   *[player] { $game ->
       *[dara] Vous avez ouvert l’alignement marqué, prêt à se refermer.
        [morris] Vous avez ouvert le moulin marqué, prêt à se refermer.
    }
    [opponent] { $game ->
       *[dara] Votre adversaire a ouvert l’alignement marqué, prêt à se refermer.
        [morris] Votre adversaire a ouvert le moulin marqué, prêt à se refermer.
    }
    [hint] { $game ->
       *[dara] Cela ouvre l’alignement marqué, prêt à se refermer.
        [morris] Cela ouvre le moulin marqué, prêt à se refermer.
    }
}
deed-threatens = { $by ->
   *[player] { $game ->
       *[dara] Vous avez menacé de fermer l’alignement marqué.
        [morris] Vous avez menacé de fermer le moulin marqué.
    }
    [opponent] { $game ->
       *[dara] Votre adversaire a menacé de fermer l’alignement marqué.
        [morris] Votre adversaire a menacé de fermer le moulin marqué.
    }
    [hint] { $game ->
       *[dara] Cela menace de fermer l’alignement marqué.
        [morris] Cela menace de fermer le moulin marqué.
    }
}
deed-double-threat = { $by ->
   *[player] { $game ->
       *[dara] Vous avez créé une double menace, sur les alignements marqués.
        [morris] Vous avez créé une double menace, sur les moulins marqués.
    }
    [opponent] { $game ->
       *[dara] Votre adversaire a créé une double menace, sur les alignements marqués.
        [morris] Votre adversaire a créé une double menace, sur les moulins marqués.
    }
    [hint] { $game ->
       *[dara] Cela crée une double menace, sur les alignements marqués.
        [morris] Cela crée une double menace, sur les moulins marqués.
    }
}
deed-running-mill = { $by ->
   *[player] { $game ->
       *[dara] Vous avez installé un va-et-vient entre les alignements marqués.
        [morris] Vous avez installé un va-et-vient entre les moulins marqués.
    }
    [opponent] { $game ->
       *[dara] Votre adversaire a installé un va-et-vient entre les alignements marqués.
        [morris] Votre adversaire a installé un va-et-vient entre les moulins marqués.
    }
    [hint] { $game ->
       *[dara] Cela installe un va-et-vient entre les alignements marqués.
        [morris] Cela installe un va-et-vient entre les moulins marqués.
    }
}
deed-traps-stone = { $by ->
   *[player] { $game ->
       *[dara] Vous avez enfermé chaque pierre marquée.
        [morris] Vous avez enfermé chaque kukri marqué.
    }
    [opponent] { $game ->
       *[dara] Votre adversaire a enfermé chaque pierre marquée.
        [morris] Votre adversaire a enfermé chaque kukri marqué.
    }
    [hint] { $game ->
       *[dara] Cela enferme chaque pierre marquée.
        [morris] Cela enferme chaque kukri marqué.
    }
}
deed-breaks-threat = { $by ->
   *[player] { $game ->
       *[dara] Vous avez supprimé par une prise la menace sur l’alignement marqué.
        [morris] Vous avez supprimé par une prise la menace sur le moulin marqué.
    }
    [opponent] { $game ->
       *[dara] Votre adversaire a supprimé par une prise la menace sur l’alignement marqué.
        [morris] Votre adversaire a supprimé par une prise la menace sur le moulin marqué.
    }
    [hint] { $game ->
       *[dara] Cela supprime par une prise la menace sur l’alignement marqué.
        [morris] Cela supprime par une prise la menace sur le moulin marqué.
    }
}
deed-prepares-line = { $by ->
   *[player] Vous avez préparé l’alignement marqué pour la phase de déplacement.
    [opponent] Votre adversaire a préparé l’alignement marqué pour la phase de déplacement.
    [hint] Cela prépare l’alignement marqué pour la phase de déplacement.
}

## What to do now. $count is how many points are at stake.

counsel-win = { $turns ->
    [one] Vous pouvez gagner dès ce coup : regardez la marque.
   *[other] Vous pouvez forcer le gain en { $turns } coups au plus, en partant de la marque.
}
counsel-resist = { $turns ->
    [one] Votre adversaire peut forcer le gain au prochain coup, mais peut ne pas le voir.
   *[other] Votre adversaire peut forcer le gain en { $turns } coups au plus : compliquez-lui la tâche.
}
counsel-capture = { $game ->
   *[dara] Vous pouvez fermer l’alignement marqué, et prendre une pierre.
    [morris] Vous pouvez fermer le moulin marqué, et prendre un kukri.
}
counsel-defend = { $count ->
    [one] { $game ->
       *[dara] Votre adversaire menace de fermer l’alignement marqué : parez.
        [morris] Votre adversaire menace de fermer le moulin marqué : parez.
    }
   *[other] { $game ->
       *[dara] Votre adversaire menace les alignements marqués, et un coup peut tout parer.
        [morris] Votre adversaire menace les moulins marqués, et un coup peut tout parer.
    }
}
counsel-brace = { $count ->
    [one] Vous n’empêcherez pas une prise, ici ou ailleurs : préparez votre propre jeu.
   *[other] { $game ->
       *[dara] Vous ne pouvez pas parer tous les alignements marqués : choisissez celui que vous laissez.
        [morris] Vous ne pouvez pas parer tous les moulins marqués : choisissez celui que vous laissez.
    }
}
counsel-counter = Votre adversaire menace de prendre là où c’est marqué, mais vous avez mieux à faire que de parer.
counsel-wait = { $game ->
   *[dara] Vous pouvez fermer un alignement marqué, mais vous avez d’abord mieux à faire.
    [morris] Vous pouvez fermer un moulin marqué, mais vous avez d’abord mieux à faire.
}
counsel-fork = Vous avez une fourchette : cherchez deux menaces qu’aucune réponse ne pare ensemble.
counsel-mind-fork = { $count ->
    [one] { $game ->
       *[dara] Votre adversaire peut faire une fourchette sur la case marquée : deux menaces à la fois.
        [morris] Votre adversaire peut faire une fourchette sur le point marqué : deux menaces à la fois.
    }
   *[other] { $game ->
       *[dara] Votre adversaire peut faire une fourchette sur chaque case marquée : deux menaces à la fois.
        [morris] Votre adversaire peut faire une fourchette sur chaque point marqué : deux menaces à la fois.
    }
}
counsel-spoil = Votre adversaire a préparé l’alignement marqué : bouchez-le avant la phase de déplacement.
counsel-make-room = { $count ->
    [one] { $game ->
       *[dara] Vous manquez de place : la pierre marquée ne peut pas bouger.
        [morris] Vous manquez de place : le kukri marqué ne peut pas bouger.
    }
   *[other] { $game ->
       *[dara] Vous manquez de place : les pierres marquées ne peuvent pas bouger.
        [morris] Vous manquez de place : les kukris marqués ne peuvent pas bouger.
    }
}
counsel-centre = { $count ->
    [one] { $game ->
       *[dara] Prenez la dernière case intérieure, qui a quatre voisines.
        [morris] Prenez le dernier carrefour, qui a quatre voisins.
    }
   *[other] { $game ->
       *[dara] Prenez une des cases intérieures marquées : elles ont quatre voisines.
        [morris] Prenez un des carrefours marqués : ils ont quatre voisins.
    }
}
counsel-seek = { $merit ->
   *[forks] Cherchez une pose qui fait deux menaces.
    [blocks] { $game ->
       *[dara] Cherchez une pose qui bloque un alignement.
        [morris] Cherchez une pose qui bloque un moulin.
    }
    [stops-fork] Cherchez une pose qui prive votre adversaire d’une fourchette.
    [splits-pair] { $game ->
       *[dara] Trouvez deux pièces adverses sur une ligne, et prenez-en la troisième case.
        [morris] Trouvez deux pièces adverses sur une ligne, et prenez-en le troisième point.
    }
    [central] { $game ->
       *[dara] Cherchez une case intérieure.
        [morris] Cherchez un carrefour.
    }
    [prepares-line] { $game ->
       *[dara] Posez de façon qu’un seul glissement ferme un de vos alignements.
        [morris] Cherchez une pose qui menace un moulin.
    }
    [hems-in] Cherchez une pose qui ôte une issue à une pièce adverse à l’étroit.
    [keeps-room] { $game ->
       *[dara] Posez là où votre pierre garde au moins deux issues.
        [morris] Posez là où votre kukri garde au moins deux issues.
    }
}
counsel-calm-placing = Aucune règle simple ne tranche ici : pensez aux déplacements à venir.
counsel-calm = Rien ne presse : regroupez vos forces, et gardez-les mobiles.

## What is wrong with the player’s turn. An arrow or a ring shows the reply.

coach-objects = Un mot de l’entraîneur
coach-take-back = Reprendre le coup
coach-play-on = Continuer
objection-allows-win = Cela laisse votre adversaire forcer le gain, en commençant par la réponse montrée.
objection-misses-win = Vous aviez un gain forcé, et ce coup n’y mène pas.
objection-allows-draw = Cela se contente de la nulle, et vous aviez mieux.
objection-allows-capture = { $game ->
   *[dara] Cela laisse votre adversaire fermer un alignement marqué, et prendre une pierre.
    [morris] Cela laisse votre adversaire fermer un moulin marqué, et prendre un kukri.
}
objection-misses-capture = { $game ->
   *[dara] Vous pouviez fermer un alignement sur la marque, et prendre une pierre.
    [morris] Vous pouviez fermer un moulin sur la marque, et prendre un kukri.
}
objection-allows-fork = { $game ->
   *[dara] Cela permet une fourchette : la réponse montrée menacerait à la fois les alignements marqués.
    [morris] Cela permet une fourchette : la réponse montrée menacerait à la fois les moulins marqués.
}
objection-loses-stone = { $game ->
   *[dara] Cela risque de coûter une pierre, par un alignement fermé sur la marque.
    [morris] Cela risque de coûter un kukri, par un moulin fermé sur la marque.
}
objection-corner = Un coin n’a que deux voisines : une case intérieure marquée vaut mieux.
objection-neglects = { $merit ->
   *[forks] { $game ->
       *[dara] Vous avez manqué une fourchette sur les alignements marqués.
        [morris] Vous avez manqué une fourchette sur les moulins marqués.
    }
    [blocks] { $game ->
       *[dara] Il valait mieux bloquer l’alignement marqué.
        [morris] Il valait mieux bloquer le moulin marqué.
    }
    [stops-fork] { $game ->
       *[dara] Il valait mieux prendre la case marquée, où votre adversaire avait une fourchette.
        [morris] Il valait mieux prendre le point marqué, où votre adversaire avait une fourchette.
    }
    [splits-pair] Il valait mieux gâcher la paire marquée.
    [central] { $game ->
       *[dara] Il valait mieux prendre la case intérieure marquée.
        [morris] Il valait mieux prendre le carrefour marqué.
    }
    [prepares-line] { $game ->
       *[dara] Il valait mieux préparer l’alignement marqué.
        [morris] Il valait mieux menacer le moulin marqué.
    }
    [hems-in] { $game ->
       *[dara] Il valait mieux ôter une issue à la pierre marquée.
        [morris] Il valait mieux ôter une issue au kukri marqué.
    }
    [keeps-room] { $game ->
       *[dara] Il valait mieux poser entre les cases marquées, pour garder de la place.
        [morris] Il valait mieux poser entre les points marqués, pour garder de la place.
    }
}
objection-weak = Cela affaiblit votre position, et votre adversaire a la forte réponse montrée.
objection-plain = Cela affaiblit votre position : vous aviez nettement mieux.

## Why a turn is good

reason-wins = { $turns ->
    [one] Cela gagne aussitôt.
   *[other] Cela force le gain en { $turns } coups au plus.
}
reason-resists = Ici, tout perd contre le meilleur jeu, et ce coup résiste le plus longtemps.
reason-only-turn = C’est le seul coup permis.
reason-merit = { $merit ->
   *[forks] { $game ->
       *[dara] C’est une fourchette : elle menace les alignements marqués, et aucune réponse ne pare tout.
        [morris] C’est une fourchette : elle menace les moulins marqués, et aucune réponse ne pare tout.
    }
    [blocks] { $game ->
       *[dara] Cela bloque l’alignement marqué avant que votre adversaire ne le ferme.
        [morris] Cela bloque le moulin marqué avant que votre adversaire ne le ferme.
    }
    [stops-fork] { $game ->
       *[dara] Cela prend la case où votre adversaire avait une fourchette.
        [morris] Cela prend le point où votre adversaire avait une fourchette.
    }
    [splits-pair] Cela gâche la paire adverse de la ligne marquée.
    [central] { $game ->
       *[dara] Une case intérieure a quatre voisines : on y est difficile à enfermer.
        [morris] Un carrefour a quatre voisins : on y est difficile à enfermer.
    }
    [prepares-line] { $game ->
       *[dara] Cela prépare l’alignement marqué : un glissement le fermera.
        [morris] Cela menace le moulin marqué, et votre adversaire doit en tenir compte.
    }
    [hems-in] Cela laisse au plus une issue à chaque pièce adverse marquée.
    [keeps-room] { $game ->
       *[dara] Cela garde de la place : les cases marquées voisines sont libres.
        [morris] Cela garde de la place : les points marqués voisins sont libres.
    }
}
reason-searched = Aucune règle simple n’explique ce coup : le moteur aime où il mène.
