### Model-translated.

## What a study teaches: a lesson for each game and each of the forge’s ideas. $key is the winning
## step and $turn another, both in notation. $point and $other are points, and $budget counts turns.

idea-dara-line = Un alignement de trois prend une pierre : { $key } n’en laisse que deux aux Noirs, et c’est gagné.
idea-dara-third-stone = Une paire attend une troisième pierre près du trou : il n’y en a pas pour { $point }, mais { $key } aligne.
idea-dara-own-ban = Une pierre ne revient pas aussitôt sur ses pas : { $turn } est interdit. Il faut jouer { $key }.
idea-dara-own-four = Quatre pierres à la suite, c’est interdit : { $turn } est illégal, alors que { $key } en aligne juste trois.
idea-dara-enemy-ban = Surveillez le dernier coup noir : { $turn } parerait { $key }, mais le retour immédiat est interdit.
idea-dara-out-of-reach = Bâtissez hors de portée : { $key } vise { $point }, qu’aucune pierre noire n’atteint à temps.
idea-dara-fork = Créez deux menaces à la fois : { $key } vise { $point } et { $other }, et les Noirs ne peuvent parer les deux.
idea-dara-tempo = Une menace sert même si elle est parée : { $key } vise { $point }, et le blocage { $turn } perd aussi.
idea-dara-relay = Ouvrez un alignement pour le refermer : { $key } libère { $point } pour une autre de vos pierres.
idea-dara-block = Défendez d’abord : les Noirs allaient fermer un alignement en { $point }, et { $key } occupe cette case.
idea-dara-preparation = Rassemblez avant de frapper : { $key } ne menace aucune prise, mais prépare un futur alignement.
idea-dara-patience = Une prise peut attendre : { $turn } prend tout de suite, mais seul le calme { $key } gagne en { $budget } coups.
idea-dara-sacrifice = Comptez les temps : { $key } laisse les Noirs prendre par { $turn }, et vous gagnez quand même la course.
idea-dara-chain = Enchaînez les alignements : { $key } prend une pierre et en menace déjà un autre en { $point }.
idea-dara-right-line = L’ordre des alignements compte : { $turn } prend aussi, mais seul { $key } gagne en { $budget } coups.
idea-dara-take-blocker = Prenez la pierre qui gêne : après { $key }, retirer { $point } ouvre cette case à un alignement.
idea-dara-take-guard = Prenez le défenseur : après { $key }, retirer { $point } ne laisse rien pour bloquer l’alignement en { $other }.
idea-dara-take-attacker = Une prise peut défendre : après { $key }, retirer { $point } met fin à la menace noire en { $other }.
idea-dara-right-stone = Voyez ce que chaque pierre quitte : { $turn } atteint aussi { $point }, mais seul { $key } gagne en { $budget } coups.
idea-dara-zugzwang = Devoir jouer peut perdre : après { $key }, les Noirs tiendraient sans bouger, mais ils doivent jouer.
idea-dara-trap = Comptez les cases voisines libres : { $key } ôte la dernière à la pierre noire en { $point }.

idea-morris-double-mill = Un double moulin prend coup après coup : { $key } ferme un moulin et ouvre l’autre en { $point }.
idea-morris-blockade = Inutile de tout prendre : { $key } lance un blocus qui laisse Ébène sans aucun coup.
idea-morris-trap = Un kukri sans issue est hors jeu : { $key } enferme celui qui est en { $point }.
idea-morris-squeeze = Supprimez les choix : { $key } ne laisse à Ébène que { $turn }, qui perd.
idea-morris-zugzwang = Devoir jouer peut perdre : après { $key }, Ébène tiendrait sans bouger, mais n’en a pas le droit.
idea-morris-flight = À trois kukris, on vole : aucun glissement ne gagne en { $budget } coups, mais { $key } y parvient.
idea-morris-flier-fork = En vol, on bloque partout, mais un seul point par coup : { $key } menace à la fois { $point } et { $other }.
idea-morris-keep-grounded = Préparez-vous avant de laisser Ébène voler : { $turn } prend trop tôt, et seul { $key } gagne en { $budget } coups.
idea-morris-relay = Ouvrez un moulin pour le refermer : { $key } en sort et menace de prendre en revenant sur { $point }.
idea-morris-take-blocker = Prenez le kukri qui gêne : après { $key }, retirer { $point } ouvre ce point à un moulin.
idea-morris-take-attacker = Une prise peut défendre : après { $key }, retirer { $point } met fin à la menace d’Ébène en { $other }.
idea-morris-right-line = L’ordre des moulins compte : { $turn } prend aussi, mais seul { $key } gagne en { $budget } coups.
idea-morris-sacrifice = On peut céder un kukri : { $key } laisse Ébène prendre par { $turn }, et gagne quand même.
idea-morris-tempo = Une menace sert même si elle est parée : { $key } vise { $point }, et le blocage { $turn } perd aussi.
idea-morris-block = Défendez d’abord : Ébène allait fermer un moulin en { $point }, et { $key } occupe ce point.
idea-morris-line = Avec trois kukris, Ébène ne peut plus en perdre : { $key } ferme un moulin, et gagne.
idea-morris-chain = Un moulin en amène un autre : { $key } prend, et en menace déjà un second en { $point }.
idea-morris-fork = Faites deux menaces à la fois : { $key } vise { $point } et { $other }, et Ébène ne peut pas tout parer.
idea-morris-out-of-reach = Bâtissez hors de portée : { $key } vise { $point }, qu’aucun kukri d’ébène n’atteint à temps.
idea-morris-preparation = Regroupez-vous d’abord : { $key } ne menace rien, mais place un kukri là où un moulin l’attend.
idea-morris-right-stone = Voyez ce que chaque kukri quitte : { $turn } atteint aussi { $point }, mais seul { $key } gagne en { $budget }.
idea-morris-placing = Les dernières poses peuvent tout décider : de tous les points libres, seul { $key } gagne en { $budget }.
