## What a reviewed turn does. $points names all the points concerned, $gaps the empty ones among
## them, and $arrivals those that the turn filled.

fact-closes-line = { $game ->
   *[dara] Ce coup a fermé un alignement en { $arrivals }.
    [morris] Ce coup a fermé un moulin en { $arrivals }.
}
fact-blocks-line = { $game ->
   *[dara] Ce coup a bloqué un alignement en { $arrivals }.
    [morris] Ce coup a bloqué un moulin en { $arrivals }.
}
fact-opens-mill = { $game ->
   *[dara] Ce coup a ouvert un alignement, prêt à se refermer en { $gaps }.
    [morris] Ce coup a ouvert un moulin, prêt à se refermer en { $gaps }.
}
fact-threatens = { $game ->
   *[dara] Ce coup a menacé de fermer un alignement en { $gaps }.
    [morris] Ce coup a menacé de fermer un moulin en { $gaps }.
}
fact-double-threat = Ce coup a créé une double menace, en { $gaps }.
fact-running-mill = { $game ->
   *[dara] Ce coup a installé un va-et-vient sur { $points } : une pierre peut fermer un alignement dans chaque sens.
    [morris] Ce coup a installé un va-et-vient sur { $points } : un kukri peut fermer un moulin dans chaque sens.
}
fact-traps-stone = Ce coup a enfermé { $points }.
fact-allows-capture = { $game ->
   *[dara] Ce coup a laissé l’autre camp fermer un alignement en { $gaps }.
    [morris] Ce coup a laissé l’autre camp fermer un moulin en { $gaps }.
}
fact-breaks-threat = Ce coup a supprimé une menace par sa prise : voyez { $points }.
fact-prepares-line = Ce coup a préparé un alignement en { $gaps } pour la phase de déplacement.

## Why a marked turn is bad. $side made it, and $other is to move.

flaw-allows-win = { $turns ->
    [one] { $turn } laisse l’autre camp gagner aussitôt.
   *[other] { $turn } laisse l’autre camp forcer le gain en { $turns } coups au plus.
}
flaw-misses-win = { $turns ->
    [one] { $turn } manque un gain immédiat.
   *[other] { $turn } manque un gain forcé en { $turns } coups au plus.
}
flaw-allows-draw = { $turn } se contente de la nulle.
turning-lost-won-game = Ce coup laisse échapper une partie gagnée.
turning-gave-up-win = Avant ce coup, les tables de finales donnaient le gain.
turning-gave-up-draw = Avant ce coup, la nulle était à portée.
flaw-allows-capture = { $game ->
   *[dara] { $turn } laisse l’autre camp fermer un alignement en { $gaps } et prendre une pierre.
    [morris] { $turn } laisse l’autre camp fermer un moulin en { $gaps } et prendre un kukri.
}
flaw-misses-capture = { $game ->
   *[dara] { $turn } manque l’alignement en { $points }, qui prenait une pierre.
    [morris] { $turn } manque le moulin en { $points }, qui prenait un kukri.
}
flaw-allows-fork = { $turn } permet une fourchette en { $arrivals } : l’autre camp menacerait { $gaps }, et la prise serait imparable.
flaw-loses-stone = { $game ->
   *[dara] { $turn } coûte une pierre : dans la suite, l’autre camp ferme un alignement en { $points }.
    [morris] { $turn } coûte un kukri : dans la suite, l’autre camp ferme un moulin en { $points }.
}
