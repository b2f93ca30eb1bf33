## Only in a browser

no-thinker = Le téléchargement de l’ordinateur n’est pas terminé. Il se mettra à réfléchir dès qu’il y aura une connexion.
problem-needs-encryption = Un navigateur ne laisse cette page joindre que des serveurs chiffrés, dont l’adresse commence par wss://. Ouvrez la page de ce serveur, ou utilisez l’application.
backup-browser = Sauvegardes
    .kept = Vos données ne sont que dans ce navigateur, et disparaissent si vous effacez celles de ce site. Exportez une sauvegarde pour en garder une copie.
    .safari = Safari peut les effacer après une semaine sans visite, sauf si vous ajoutez Millstone à votre écran d’accueil.

## What the page says when the core cannot run

site-needs-script = Millstone a besoin de JavaScript, qui est désactivé dans ce navigateur.
site-needs-assembly = Millstone a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Essayez une version récente de Chrome, Firefox ou Safari.
site-not-loaded = Millstone n’a pas pu être chargé. Vérifiez votre connexion, puis rechargez la page.
site-not-started = Millstone a rencontré une erreur au démarrage. Ce qui était enregistré est intact. Réessayez plus tard.

## Where a browser has no share sheet, or keeps its clipboard shut

site-copied = Copié, prêt à coller
site-not-copied = Ce navigateur n’a pas laissé Millstone copier ce texte.
site-not-pasted = Ce navigateur n’a pas laissé Millstone coller. Collez le texte vous-même dans le champ.
