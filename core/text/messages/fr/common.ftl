### Model-translated from English, like every file in this folder.

## Everywhere. $game is dara or morris.

-language = Français
app-name = Millstone
app-tagline = Deux jeux anciens où l’on aligne par trois
back = Retour
menu = Menu
cancel = Annuler
close = Fermer
dismiss = Ignorer
done = Terminé
list = { $others } et { $last }
# A heading, which has no full stop of its own, read aloud before the sentences below it.
read-aloud = { $heading }. { $sentences }
date = { $month ->
   *[1] { $day } janv. { $year }
    [2] { $day } févr. { $year }
    [3] { $day } mars { $year }
    [4] { $day } avr. { $year }
    [5] { $day } mai { $year }
    [6] { $day } juin { $year }
    [7] { $day } juil. { $year }
    [8] { $day } août { $year }
    [9] { $day } sept. { $year }
    [10] { $day } oct. { $year }
    [11] { $day } nov. { $year }
    [12] { $day } déc. { $year }
}
turn-count = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
move-count = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
game-name = { $rules ->
   *[dara] Dara
    [morris] Navkakari
    [doki] Doki
    [twelve] Moulin à douze pions
    [morabaraba] Morabaraba
    [lasker] Moulin de Lasker
}
side-white = { $game ->
   *[dara] Blanc
    [morris] Ivoire
}
side-black = { $game ->
   *[dara] Noir
    [morris] Ébène
}

## Home

game-blurb = { $rules ->
   *[dara] D’Afrique de l’Ouest. Posez douze pierres, puis alignez-les par trois.
    [morris] Le jeu du moulin. Fermez des moulins, prenez des kukris, et volez quand il vous en reste trois.
    [doki] Le Dara de la plupart des livres : trois pierres alignées sont protégées, et une pierre peut revenir aussitôt.
    [twelve] Le Navkakari à douze kukris chacun, sur un plateau dont les diagonales sont aussi des moulins.
    [morabaraba] D’Afrique australe. Comme le moulin à douze pions, mais la navette entre deux moulins est interdite, et un plateau plein fait partie nulle.
    [lasker] Le Navkakari à dix kukris chacun. À chaque coup, vous pouvez en poser un ou en déplacer un.
}
play-game = { $game ->
   *[dara] Jouer au Dara
    [morris] Jouer au Navkakari
}
learn-game = { $game ->
   *[dara] Apprendre le Dara
    [morris] Apprendre le Navkakari
}
continue = Reprendre le { $title }
start-game = Lancer : { $title }
set-up = Régler
lesson-detail = Les règles en six étapes
game-card = { $game ->
   *[dara] D’Afrique de l’Ouest
    [morris] Le jeu du moulin
}
    .blurb = { $game ->
       *[dara] Posez douze pierres, puis alignez-les par trois.
        [morris] Fermez des moulins, prenez des kukris, et volez à trois.
    }

## The four places of the bar at the foot of the screen

tab-play = Jouer
tab-learn = Apprendre
    .tagline = Des règles aux études prouvées
tab-analyse = Analyser
    .tagline = Toute partie ou position, avec le moteur
tab-you = Vous
    .tagline = Tout reste sur cet appareil
review-a-game = Revoir une partie
review-a-game-detail = Voyez où elle s’est jouée
editor-detail = Vos pions, sur le plateau de votre choix
preferences-detail = Apparence, langue et son
backup-detail = Emportez tout sur un autre appareil

## Set-up

start = Commencer
setup-game = Jeu
setup-opponent = Adversaire
opponent-computer = Ordinateur
opponent-practice = Entraînement
opponent-friend = Deux joueurs
opponent-practice-note = Contre l’ordinateur, avec un coach à vos côtés et sans pendule.
against-computer = Ordinateur, { $level }
against-practice = Entraînement, { $level }
against-friend = Deux joueurs
setup-level = Niveau
level-name = { $level ->
   *[1] Facile
    [2] Moyen
    [3] Difficile
    [4] Expert
    [5] Maître
}
level-note = { $level ->
   *[1] { $game ->
       *[dara] Très distrait. Un bon premier adversaire.
        [morris] Joue au hasard. Un bon premier adversaire.
    }
    [2] { $game ->
       *[dara] Voit les menaces simples, pas les plus profondes.
        [morris] Ferme ses moulins et bloque les vôtres.
    }
    [3] Anticipe, et punit les coups négligés.
    [4] Se trompe rarement. Il vous faudra un plan.
    [5] Le meilleur de Millstone, en une seconde environ.
}
match-me = À ma mesure
match-me-at = À ma mesure { $percent }
match-me-note = S’ajuste après chaque partie, pour que vous en gagniez environ la moitié. Il joue en ce moment à { $percent } sur 100.
setup-side = Votre camp
side-by-lot = Au hasard
setup-more = Autres jeux et règles
setup-side-note = { $game ->
   *[dara] Le premier à jouer est tiré au sort.
    [morris] Ivoire commence.
}
setup-board = Plateau
board-standard = Classique
board-diagonal = Diagonales
board-28 = 28 points
setup-flying = Vol
    .note = À trois kukris, on va sur n’importe quel point libre.
setup-pairs = Ouverture par paires
    .note = Au premier coup, chaque camp pose deux kukris.
setup-quiet = Nulle sans progrès
setup-quiet-note = Coups des deux camps sans pose ni prise.
setup-clock = Pendule
clock-preset = { $minutes ->
    [0] Aucune
   *[other] { $minutes }+{ $seconds }
}
clock-custom = Libre
setup-minutes = Temps
setup-clock-reading = { $minutes ->
    [0] Aucune
    [one] 1 minute chacun
   *[other] { $minutes } minutes chacun
}
setup-clock-less = Une minute de moins
setup-clock-more = Une minute de plus
setup-increment = Incrément
setup-increment-reading = { $seconds ->
    [0] Aucun
    [one] 1 seconde par coup
   *[other] { $seconds } secondes par coup
}
setup-increment-less = Une seconde de moins
setup-increment-more = Une seconde de plus

## Settings

preferences = Réglages
prefer-look = Plateau
look-wood = Bois
    .note = Bois creusé et marqueté, avec pierres, ivoire et ébène.
look-sand = Sable
    .note = Creusé à même le sol, avec galets et graines.
look-flat = Sobre
    .note = Des formes plates aux contours nets, pour un contraste maximal.
prefer-theme = Thème
as-the-system = Système
theme-light = Clair
theme-dark = Sombre
prefer-language = Langue
language-model-translated = Cette langue a été traduite par un modèle. Les corrections de francophones sont les bienvenues.
prefer-coordinates = Coordonnées
    .note = Des lettres et des chiffres au bord du plateau.
prefer-confirm = Confirmer chaque coup
    .note = Le coup est d’abord montré, puis joué quand vous le confirmez.
prefer-sounds = Son
prefer-haptics = Vibrations
prefer-full-screen = Plein écran
about = À propos de Millstone
about-version = Version { $version }
    .licence = Millstone est un logiciel libre, sous licence MIT. Le texte français a été traduit par un modèle de langage.
about-privacy = Vie privée
    .none = Ni publicité, ni compte, ni pistage, ni rapport de plantage. Vos parties, votre progression et vos réglages sont conservés sur cet appareil.
    .online = Seuls les salons en ligne utilisent le réseau. Le serveur d’un salon, ou la personne qui l’héberge, voit votre adresse réseau, la version de l’application, les coups, les pendules et le nom que vous donnez. Quand vous hébergez, ce nom est visible sur votre réseau.
backup-android = Sauvegardes
    .cloud = Si la sauvegarde de cet appareil est activée, Android y copie vos données, mais seulement s’il peut les chiffrer pour que personne d’autre ne les lise. Il faut pour cela Android 9 ou plus, et un verrouillage de l’écran.
    .transfer = À partir d’Android 9, elles vous suivent aussi quand vous copiez cet appareil vers un autre.
backup-apple = Sauvegardes
    .cloud = Si vous sauvegardez cet appareil, sur iCloud ou sur un ordinateur, vos données font partie de cette sauvegarde. Elles vous suivent aussi quand vous copiez cet appareil vers un autre.
licences = Licences
licences-intro = Millstone est bâti avec des logiciels libres écrits par d’autres. Chaque composant est utilisé tel quel. Ouvrez une licence, en anglais, pour voir les composants qu’elle couvre.
licence-parts = { $count } composants
