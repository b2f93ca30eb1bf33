## The course in how to play well

strategy = Bien jouer
strategy-detail = Où poser, et pourquoi
strategy-try-it = À vous
strategy-nearly = C’est la bonne idée, mais il y a un bien meilleur endroit pour elle.
strategy-next-idea = Idée suivante

## An idea is its title, what it is, and what its exercises ask.

strategy-dara-centre = Prendre le centre
    .idea = Une case intérieure a quatre voisines et appartient au plus grand nombre de lignes, alors qu’un coin n’en a que deux. Dans les parties du moteur, les cases intérieures réussissent mieux.
    .task = Trouvez la case intérieure qui compte le plus.
strategy-dara-block = Gâcher leur préparation
    .idea = Deux pierres en ligne, avec une troisième près du trou, prennent dès le premier déplacement. Boucher ce trou est une des poses qui rapportent le plus.
    .task = Noir a préparé un alignement. Gâchez-le.
strategy-dara-prepare = Préparer un alignement
    .idea = Trois à la suite ne prennent rien pendant la pose. Laissez plutôt un trou, avec une pierre à côté pour y glisser.
    .task = Trouvez la meilleure pose après laquelle un glissement fermerait un alignement.
strategy-dara-hem = Les enfermer
    .idea = Six cases seulement restent libres : une pierre sans issue est hors jeu. Posez près des pierres adverses qui manquent de place.
    .task = Ôtez une issue à une pierre noire à l’étroit.
strategy-morris-centre = Prendre les carrefours
    .idea = Les quatre carrefours ont chacun quatre voisins, et un coin en a deux. On y est difficile à enfermer : le moteur les prend donc tôt.
    .task = Un carrefour est encore libre. Trouvez-le.
strategy-morris-block = Bloquer à temps
    .idea = Avant chaque pose, cherchez deux kukris d’ébène sur une ligne dont le troisième point est libre. Un moulin vous coûte un kukri.
    .task = Ébène menace un moulin. Parez.
strategy-morris-fork = Faire une fourchette
    .idea = Une menace seule est vite bloquée. Là où deux de vos lignes se croisent, un kukri fait deux menaces, et Ébène n’en pare qu’une.
    .task = Faites deux menaces avec un seul kukri.
strategy-morris-stop-fork = Voir venir leur fourchette
    .idea = Quand Ébène a deux menaces, il est trop tard. Cherchez un point situé sur deux lignes portant chacune un kukri d’ébène, et prenez-le avant.
    .task = Ébène prépare une fourchette. Prenez son point.
strategy-morris-hem = Les enfermer
    .idea = Un camp qui ne peut plus bouger perd, et celui qui manque de place doit vite céder. Posez près des kukris d’ébène à court d’issues.
    .task = Ôtez une issue à un kukri d’ébène à l’étroit.
