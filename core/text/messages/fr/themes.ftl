## The themes of the studies. $theme is the id of one.

theme-name = { $theme ->
   *[line] { $game ->
       *[dara] Ligne gagnante
        [morris] Moulin gagnant
    }
    [third-stone] Troisième pierre
    [chain] Cascade
    [double-mill] Double moulin
    [right-line] { $game ->
       *[dara] Bonne ligne
        [morris] Bon moulin
    }
    [take-blocker] Voie libre
    [take-guard] Dernier défenseur
    [take-attacker] Prise parade
    [own-four] Jamais quatre
    [own-ban] Sans retour
    [enemy-ban] Défense interdite
    [out-of-reach] Hors d’atteinte
    [fork] Fourchette
    [flier-fork] Dilemme en vol
    [tempo] Menace forcée
    [relay] Ouvrir et fermer
    [block] Défense d’abord
    [preparation] Coup tranquille
    [patience] Patience
    [keep-grounded] Cloué au sol
    [sacrifice] Sacrifice
    [right-stone] { $game ->
       *[dara] Bonne pierre
        [morris] Bon kukri
    }
    [zugzwang] Zugzwang
    [trap] Piège
    [squeeze] Étau
    [blockade] Blocus
    [flight] Envol
    [placing] Dernières poses
}
theme-blurb = { $theme ->
   *[line] Une seule prise termine la partie.
    [third-stone] Une paire a besoin d’une pierre près de son trou.
    [chain] Une prise en prépare une autre.
    [double-mill] Passez d’un moulin à l’autre.
    [right-line] Deux prises sont tentantes, une seule gagne.
    [take-blocker] Prenez ce qui vous barre la route.
    [take-guard] Prenez la seule pierre qui pourrait bloquer.
    [take-attacker] Choisissez la prise qui écarte une menace.
    [own-four] Le coup évident en alignerait quatre.
    [own-ban] Votre dernier coup ne peut pas être défait.
    [enemy-ban] Le défenseur ne peut pas revenir aussitôt.
    [out-of-reach] Menacez là où rien ne peut bloquer.
    [fork] Faites deux menaces à la fois.
    [flier-fork] Même en vol, on ne pare qu’une menace.
    [tempo] Obligez le défenseur à bloquer, puis frappez.
    [relay] Sortez, pour refermer le même alignement.
    [block] Parez une menace sur le chemin du gain.
    [preparation] Groupez vos forces avant de menacer.
    [patience] Gardez une prise pour plus tard.
    [keep-grounded] Préparez-vous avant de laisser Ébène voler.
    [sacrifice] Laissez une prise, et gagnez la course.
    [right-stone] Deux pièces peuvent y aller, une seule gagne.
    [zugzwang] C’est l’obligation de jouer qui perd.
    [trap] Fermez la dernière issue.
    [squeeze] Ne laissez qu’un coup au défenseur.
    [blockade] Ne laissez aucun coup au défenseur.
    [flight] Avec trois kukris, regardez chaque point.
    [placing] Gagnez avant que tous les kukris soient posés.
}
library-title = { $title } { $number }
