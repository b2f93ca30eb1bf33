## Saves

saving = Sauvegarde…
saved = Sauvegardé
not-saved = Non sauvegardé
trouble-damaged-dara = Une partie sauvegardée était abîmée : votre partie de Dara en cours. Elle a été mise de côté.
trouble-damaged-morris = Une partie sauvegardée était abîmée : votre partie de Navkakari en cours. Elle a été mise de côté.
trouble-damaged-tryout = Une partie enregistrée était abîmée : la position que vous essayiez. Elle a été mise de côté.
trouble-damaged-analysis = Votre analyse était abîmée. Elle a été mise de côté, et le plateau d’analyse repart vide.
trouble-damaged-place = Votre repère dans l’analyse était abîmé et a été mis de côté. L’analyse s’ouvre à sa dernière modification.
trouble-damaged-history = Une partie de votre historique était abîmée. Elle a été mise de côté et n’y figure plus.
trouble-damaged-progress = Votre progression dans les études était abîmée et a été mise de côté. Importer une copie de secours en rétablit les étoiles.
trouble-damaged-attempts = Les coups de vos études en cours étaient abîmés et ont été mis de côté. Ces études reprennent du début.
trouble-damaged-training = Vos cotes et vos exercices étaient abîmés et ont été mis de côté. Importer une copie de secours les rétablit.
trouble-damaged-preferences = Vos réglages étaient abîmés. Ils ont été mis de côté et réinitialisés.
trouble-damaged-online = Vos choix de serveur et de salon étaient abîmés. Ils ont été mis de côté et réinitialisés.
trouble-damaged-seat = Votre place dans un salon était abîmée et a été mise de côté. Cet appareil ne peut plus rejoindre ce salon.
trouble-newer = Une sauvegarde vient d’un Millstone plus récent. Elle est intacte : mettez l’application à jour pour l’ouvrir.
trouble-newer-in-the-way = La sauvegarde a échoué, car elle remplacerait celle d’un Millstone plus récent. Mettez l’application à jour.
trouble-not-read = Une sauvegarde n’a pas pu être lue. Elle a été laissée telle quelle.
trouble-disk-full = L’appareil est plein : la sauvegarde a échoué. Vous pouvez continuer ; libérez de la place et le prochain coup sauvegardera tout.
trouble-not-written = La sauvegarde a échoué. Vous pouvez continuer, et les sauvegardes précédentes sont intactes.
trouble-refused = Ce navigateur ne laisse pas Millstone enregistrer. Vous pouvez jouer, mais tout disparaîtra à la fermeture de cette page, sauf si vous exportez une sauvegarde depuis les réglages.
trouble-more = { $count ->
    [one] Un autre message suit.
   *[other] { $count } autres messages suivent.
}
fault = Millstone a rencontré une erreur et est revenu à l’accueil. Ce qui était sauvegardé n’a pas changé.
shut-out = Déjà ouvert
shut-out-detail = Millstone est déjà ouvert dans une autre fenêtre, et une seule à la fois peut utiliser vos sauvegardes. Fermez l’autre, puis réessayez.
shut-out-tab = Millstone est ouvert dans un autre onglet ou une autre fenêtre, et un seul peut utiliser vos données à la fois. Vous pouvez continuer ici, avec tout ce que l’autre a enregistré.
use-this-tab = Continuer ici
try-again = Réessayer

## The backup file

backup-open = Copie de secours
backup = Copie de secours
    .export = Un seul fichier contient votre progression, vos réglages et vos parties. Exportez-le pour en garder une copie ou changer d’appareil.
    .import = Importer une copie reprend ses réglages et ajoute ses parties et ses étoiles aux vôtres. Aucune partie n’est supprimée, aucun résultat ne baisse.
backup-how = Comment ça marche
backup-export = Exporter
backup-import = Importer
backup-working = Un instant…
backup-exported = Copie exportée
backup-imported = Copie importée
backup-failed = Cela n’a pas marché
backup-file-saved = La copie se trouve dans le fichier qui vient d’être enregistré.
backup-partial = La copie se trouve dans le fichier qui vient d’être enregistré, mais elle est incomplète : certaines données n’ont pas pu être lues.
backup-new-games = Nouvelles parties : { $count }.
backup-updated-games = Parties mises à jour : { $count }.
backup-displaced = { $count ->
    [one] La partie inachevée de la copie est dans votre historique, car une autre est en cours ici.
   *[other] Les parties inachevées de la copie sont dans votre historique, car d’autres sont en cours ici.
}
backup-analyses = Analyses ajoutées ou mises à jour : { $count }.
backup-better-results = Résultats d’études améliorés : { $count }.
backup-attempts = Études à reprendre : { $count }.
backup-training = Vos cotes et vos exercices sont mis à jour.
backup-settings = Les réglages de la copie s’appliquent désormais.
backup-nothing-new = Les parties et les résultats de cette copie étaient déjà tous là.
backup-unsaved = La copie est fusionnée, mais tout n’a pas pu être sauvegardé. Gardez le fichier et importez-le de nouveau quand la sauvegarde fonctionnera.
backup-file-not-saved = Le fichier n’a pas pu être écrit. Essayez un autre emplacement.
backup-file-not-opened = Le fichier n’a pas pu être ouvert.
backup-empty = Le fichier est vide.
backup-too-large = Le fichier dépasse { $most } Mio, ce qu’aucune copie de secours ne fait.
backup-is-record = C’est la notation d’une partie, pas une copie de secours. Choisissez Ouvrir une partie, dans Analyser.
backup-foreign = Ce n’est pas une copie de secours de Millstone. Cherchez un fichier dont le nom commence par millstone-backup.
backup-newer = Cette copie vient d’un Millstone plus récent. Mettez l’application à jour pour l’importer.
backup-cut-short = La copie s’arrête avant sa fin : rien n’a été importé. Recopiez le fichier.
backup-damaged = La copie est abîmée à la ligne { $line }, colonne { $column } : rien n’a été importé.
backup-damaged-record = Une partie importée ou une analyse de la copie est abîmée : rien n’a été importé.
backup-too-much = Vos parties dépassent les { $most } Mio d’une copie de secours. Supprimez-en d’abord de l’historique.
backup-history-not-read = L’historique n’a pas pu être lu : rien n’a changé.
backup-fault = Millstone a rencontré une erreur, et rien n’a changé.

## What the history holds

history-record = Partie importée
history-analysis = Analyse
history-players = { $white } contre { $black }
from-a-position = Depuis une position
continue-tryout = Reprendre votre essai
ask-resume = Reprendre cette partie ?
    .detail = Votre partie inachevée ira dans l’historique.
ask-delete-analysis = Supprimer cette analyse ?
