## A message is a heading, and its attributes are the paragraphs below it.
## What they select on is listed in the app’s rule_book.rs.

help = Aide
board-and-rules = Plateau et règles

help-dara = Comment jouer
    .place = Posez vos { $count } pierres à tour de rôle. On ne prend rien encore, et il est toujours interdit d’en aligner quatre.
    .slide = Ensuite, glissez à tour de rôle une pierre d’un pas, sur une rangée ou une colonne.
    .capture = { $protects ->
       *[false] Alignez trois pierres en glissant, et vous prenez la pierre adverse de votre choix. S’il n’en reste que deux à l’adversaire, vous gagnez.
        [true] Alignez trois pierres en glissant, et vous prenez une pierre adverse hors de tout alignement. S’il n’en reste que deux à l’adversaire, vous gagnez.
    }
help-morris = Comment jouer
    .place = { $mixed ->
       *[false] Posez vos { $count } kukris à tour de rôle, puis glissez-en un le long d’une ligne jusqu’au point voisin.
        [true] Vous avez { $count } kukris. À chaque coup, touchez un point libre pour en poser un, ou choisissez-en un sur le plateau et glissez-le jusqu’au point voisin.
    }
    .capture = Trois des vôtres sur une ligne tracée forment un moulin. À chaque moulin fermé, prenez un kukri adverse.
    .win = Vous gagnez quand l’adversaire n’a plus que deux kukris, ou ne peut plus bouger.
help-touch = Au doigt
    .move = { $game ->
       *[dara] Touchez une pierre puis sa destination, ou faites glisser. Un halo doré signale ce qui peut bouger.
        [morris] Touchez un kukri puis sa destination, ou faites glisser. Un halo doré signale ce qui peut bouger.
    }
    .release = Rien ne se passe avant que vous leviez le doigt : sortez du plateau pour changer d’avis.
    .queue = Avec une pendule, ou en ligne, vous pouvez préparer votre coup pendant que l’adversaire réfléchit. Il est joué s’il reste permis.
    .capture = { $game ->
       *[dara] Après avoir fermé un alignement, touchez l’une des cibles marquées. Annuler ou Revenir abandonne un coup commencé.
        [morris] Après avoir fermé un moulin, touchez l’une des cibles marquées. Annuler ou Revenir abandonne un coup commencé.
    }
help-marks = Les marques du plateau
    .movable = Un halo doré : ce pion peut bouger.
    .selected = Un anneau doré : ce pion est soulevé. Les points dorés montrent où il peut aller.
    .latest = Du bleu : le dernier coup. Une croix rouge montre ce qu’il a pris.
    .capturing = Une barre dorée : l’alignement de trois qui capture.
    .target = Une mire rouge : vous pouvez prendre ce pion.
    .banned = Un panneau rouge : le pion qui vient de partir ne peut pas revenir aussitôt.
    .hint = Une flèche ou un anneau vert : un indice, ou le meilleur coup.
    .look = Des coins blancs : regardez ici.
    .own = Un contour blanc : une de vos lignes, dont parle l’entraîneur.
    .threat = Un contour rouge en pointillé, un triangle ou une flèche rouge : la menace adverse.
    .queued = Un disque d’or pâle : le coup que vous avez préparé.
help-keys = Au clavier
    .focus = Les flèches et Tab déplacent le focus. Entrée ou Espace l’active, et Échap annule.
    .letters = H demande un indice et P le joue. S passe. U, Ctrl+Z ou Cmd+Z reprend le coup.
    .stepping = Dans un bilan ou une analyse, Gauche et Droite font défiler les coups, sauf si le plateau est sélectionné.
help-dara-tips = Conseils
    .neighbours = Comptez les cases voisines libres. Une pierre qui en a trois a trois projets ; sans aucune, il ne lui reste que l’espoir.
    .trapped = N’enfermez pas une pierre derrière son propre alignement. Si chaque pas en alignait quatre, elle ne peut plus bouger.
    .connector = { $protects ->
       *[false] Prenez la pierre de liaison, celle dont dépendent les prochains alignements adverses. C’est mieux que d’entamer un alignement qui a déjà frappé.
        [true] Frappez quand un alignement s’ouvre. Ses pierres ne sont à l’abri que tant qu’elles restent à trois, et les vôtres aussi.
    }
    .ban = { $back ->
       *[banned] Profitez du retour interdit. Une pierre qui vient de quitter un alignement ne peut y revenir aussitôt : vous avez un coup pour combler le vide.
        [allowed] Gardez un alignement qui s’ouvre et se referme. Une pierre qui sort puis revient prend un coup sur deux, si le vide n’est pas comblé.
    }
help-morris-tips = Conseils
    .crossings = Pendant la pose, occupez les points qui ont le plus de voisins. Un moulin précoce coûte souvent plus d’espace qu’il ne rapporte.
    .double = Créez deux menaces avec un seul kukri. On ne peut en parer qu’une.
    .running = { $back ->
       *[allowed] Bâtissez deux moulins côte à côte. Un kukri qui va de l’un à l’autre prend à chaque coup.
        [mills] Bâtissez deux moulins qui s’ouvrent séparément. Un même kukri ne peut pas aller et venir entre deux moulins en prenant à chaque coup.
    }
    .flying = Si le vol est permis, préparez deux moulins avant de réduire l’adversaire à trois.

rules-counters = Cette partie
    .quiet = Coups sans pose ni prise : { $quiet } sur { $limit }.
    .seen = Apparitions de cette position : { $seen } sur 3.
rules-last-slide = { $side } a glissé en dernier de { $from } à { $to }, et ne peut pas ramener aussitôt cette pierre.
rules-last-capture = { $side } a pris en allant de { $from } à { $to }, et ne peut pas ramener aussitôt ce kukri.
rules-no-last-slide = { $side } n’a aucun retour interdit.
rules-seed = Graine de la partie : { $seed }.
rules-dara = { $title }
    .board = Trente cases, et { $count } pierres chacun. Seules les rangées et les colonnes forment des alignements.
    .four = Aucune pose ni aucun déplacement ne peut laisser quatre de vos pierres ou plus à la suite.
    .place = Pendant la pose, en aligner trois est permis et ne prend rien. On se déplace quand les deux mains sont vides.
    .slide = Une pierre glisse d’un pas sur une case libre. Elle ne saute ni ne vole jamais.
    .return = { $back ->
       *[banned] Vous ne pouvez pas défaire votre déplacement précédent. L’interdit dure jusqu’au suivant, même si vous passez, et tombe si cette pierre est prise.
        [allowed] Revenir aussitôt est permis.
    }
    .capture = { $protects ->
       *[false] Si la pierre déplacée se trouve dans un alignement de trois, vous devez prendre une pierre adverse : n’importe laquelle, même alignée. Deux alignements à la fois n’en prennent qu’une.
        [true] Si la pierre déplacée se trouve dans un alignement de trois, vous devez prendre une pierre adverse hors de tout alignement, ou n’importe laquelle si elles sont toutes alignées. Deux alignements à la fois n’en prennent qu’une.
    }
    .pass = Sans coup permis, vous passez, et seulement alors. Vous passez aussi quand votre main est vide et pas l’autre.
rules-dara-endings = Fin de partie
    .win = Vous gagnez quand l’adversaire n’a plus que deux pierres. Être bloqué ne fait pas perdre.
    .draw = { $back ->
       *[banned] La partie est nulle après deux passes de suite, à la troisième apparition d’une position (avec les mêmes interdits), ou après { $limit } coups de déplacement sans prise. Les coups des deux camps comptent, passes comprises.
        [allowed] La partie est nulle après deux passes de suite, à la troisième apparition d’une position, ou après { $limit } coups de déplacement sans prise. Les coups des deux camps comptent, passes comprises.
    }
rules-dara-elsewhere = À d’autres tables
    .other = Le Dara se joue de bien des façons. Certaines tables protègent les pierres alignées par trois, d’autres font gagner par blocage. Convenez des règles avant de jouer ailleurs.
rules-morris = { $title }
    .board = { $board ->
       *[standard] Trois carrés reliés par leurs côtés : 24 points et 16 moulins.
        [diagonal] Trois carrés reliés par leurs côtés et leurs coins : 24 points et 20 moulins. Les diagonales permettent de glisser et sont des moulins.
        [centre] Trois carrés, dont les diagonales se prolongent jusqu’à un petit carré central : 28 points et 24 moulins. Trois points de suite sur une diagonale forment un moulin, et en aligner quatre est permis. On glisse sur les côtés du petit carré, mais ce ne sont pas des moulins.
    }
    .place = { $pairs ->
        [true] Ivoire commence, et chaque camp pose { $count } kukris, deux au premier coup, puis un par un.
       *[false] Ivoire commence, et chaque camp pose { $count } kukris, un par un.
    }
    .slide = { $mixed ->
       *[false] Ensuite, un kukri glisse le long d’une ligne jusqu’au point libre voisin.
        [true] À tout coup, vous pouvez plutôt glisser un kukri le long d’une ligne jusqu’au point libre voisin, même s’il vous en reste en main.
    }
    .return = { $back ->
       *[allowed] Revenir aussitôt est permis.
        [mills] Un kukri qui a pris en se déplaçant ne peut pas revenir à votre coup suivant, s’il est encore dans un moulin et que son retour en fermerait un. Tout autre retour est permis. Jusqu’à votre coup suivant, cette prise fait partie de la position dans le compte des répétitions.
    }
    .fly = { $flying ->
       *[true] Avec exactement trois kukris, et aucun en main, vous pouvez aller sur n’importe quel point libre.
        [false] On ne vole pas : trois kukris glissent comme les autres.
    }
    .capture = Fermer un moulin prend un kukri adverse hors de tout moulin, ou n’importe lequel s’ils y sont tous. Un moulin rouvert puis refermé prend de nouveau. Deux moulins à la fois n’en prennent qu’un.
rules-morris-endings = Fin de partie
    .win = Vous gagnez quand l’adversaire n’a plus que deux kukris, ou doit jouer et ne le peut pas.
    .draw = { $mixed ->
       *[false] La partie est nulle à la troisième apparition d’une position, ou après { $limit } coups sans pose ni prise. Les coups des deux camps comptent.
        [true] La partie est nulle à la troisième apparition d’une position, ou après { $limit } coups sans pose ni prise. Les coups des deux camps comptent, même ceux joués avec des kukris en main.
    }
rules-quiet-at-three = Quand les deux camps n’ont plus que trois kukris, { $limit } coups sans prise font partie nulle.
rules-full-board = { $draws ->
    [true] Si la pose remplit le plateau, la partie est nulle.
   *[false] Si la pose remplit le plateau, Ivoire ne peut pas bouger, et perd.
}
rules-named-elsewhere = À d’autres tables
    .other = Les règles du { $title } varient d’une table à l’autre, et ceci n’en est qu’une version. Convenez des règles avant de jouer ailleurs.
rules-both = Précisions
    .order = Un gain l’emporte sur une nulle au même coup. Les nulles sont automatiques : d’abord les passes, puis la répétition, puis l’absence de progrès.
    .first = La position qui suit la dernière pose, ou une prise, compte comme sa première apparition.
    .clock = Avec une pendule, épuiser son temps fait perdre. Un camp peut abandonner, et deux joueurs peuvent convenir de la nulle.
