## The lobby. Model-translated.

online = Jouer en ligne
online-detail = Invitez quelqu’un avec un code ou un lien
continue-room = Reprendre en ligne
against-online = En ligne
join-heading = Rejoindre une partie
code-label = Code ou lien d’invitation
join = Rejoindre
connecting = Connexion…
create-heading = Inviter quelqu’un
create-game = Jeu
create-room = Créer un salon
create-room-again = Pas de salon : réessayer
server-heading = Serveur
server-label = Adresse du serveur
server-about = Votre salon est hébergé sur ce serveur. Un lien d’invitation indique le sien.
server-needed = Pour créer un salon ou saisir un code, il faut l’adresse d’un serveur Millstone, et cette application n’en fournit aucune. Tout le monde peut en héberger un : il fait partie du code source libre de Millstone. Un lien d’invitation suffit à lui seul, car il indique son serveur.
ask-server = Rejoindre un salon sur un nouveau serveur ?
    .server = Cette invitation mène à { $server }, que vous n’avez jamais utilisé.
    .privacy = { $encrypted ->
       *[true] Le serveur verra vos coups et votre adresse réseau.
        [false] Le serveur verra vos coups et votre adresse réseau, et la connexion n’est pas chiffrée.
    }
ask-leave-room = Quitter votre partie en ligne ?
    .detail = On ne peut être que dans un salon à la fois. En entrant dans un autre, vous abandonnez la partie en cours.
problem-code-length = Un code compte six lettres et chiffres.
problem-code-character = Aucun code ne contient « { $found } ». Vérifiez-le auprès de votre adversaire.
problem-link = Ce lien d’invitation est incomplet.
problem-no-server = Un code demande l’adresse de son serveur. Saisissez-la plus bas, ou collez le lien entier.
problem-address = Une adresse de serveur ressemble à wss://rooms.example.org, sans chemin.
problem-unreachable = Le serveur n’a pas répondu. Vérifiez votre connexion et son adresse.
problem-no-network = Cet appareil n’est sur aucun réseau. Activez le Wi-Fi ou les données mobiles.
problem-unknown-host = Aucun serveur de ce nom n’a été trouvé. Vérifiez son orthographe, et que votre réseau a accès à Internet.
problem-certificate = Le certificat du serveur n’est pas fiable, et rien n’a été envoyé. Vérifiez la date de cet appareil, et si le Wi-Fi demande une identification.
problem-no-encryption = Aucune connexion chiffrée n’a pu être établie. Si ce serveur ne chiffre pas, son adresse commence par ws://.
problem-http = Cette adresse a répondu, mais pas comme un serveur Millstone (HTTP { $status }). Vérifiez-la, et voyez si le Wi-Fi demande une identification.
problem-server-down = Le serveur est en panne (HTTP { $status }). Réessayez plus tard.
nothing-to-paste = Il n’y avait aucun texte à coller.
problem-unknown-room = Aucun salon n’a ce code. Il a peut-être été fermé.
problem-room-full = Ce salon a déjà deux joueurs.
problem-too-many = Il y a eu trop d’essais depuis votre réseau. Patientez une minute.
problem-version = Cette application et ce serveur ne se comprennent pas. L’un des deux doit être mis à jour.
problem-closed = Votre salon n’est plus sur le serveur. Les coups joués sont dans votre historique.

## The room. $offer is undo, draw or rematch.

room-name = Salon { $code }
awaiting-friend = En attente de votre adversaire
awaiting-friend-detail = Faites scanner l’image, envoyez le lien ou dictez le code.
invite-qr-code = Code QR du lien d’invitation
share-invite = Inviter
copy-invite = Copier le lien
invite-copied = Lien copié
close-room = Fermer le salon
leave-room = Quitter le salon
ask-close-room = Quitter ce salon ?
    .detail = Vous abandonnez la partie, sans pouvoir y revenir.
invitation = { $game ->
   *[dara] Viens jouer au Dara avec moi sur Millstone, salon { $code } : { $link }
    [morris] Viens jouer au Navkakari avec moi sur Millstone, salon { $code } : { $link }
}
name-friend = Adversaire
turn-of-friend = À votre adversaire
verdict-friend-wins = Votre adversaire gagne
connected = En ligne
reconnecting = Reconnexion…
sending = Envoi…
friend-detail = { $presence ->
    [awaited] { $side } · pas encore là
   *[connected] { $side } · en ligne
    [away] { $side } · hors ligne
    [left] { $side } · a quitté
}
friend-news = { $presence ->
    [awaited] Votre adversaire n’est pas encore là.
   *[connected] Votre adversaire est là.
    [away] Votre adversaire est hors ligne.
    [left] Votre adversaire a quitté le salon.
}
draw-tool = Nulle ?
rematch = Revanche
accept-undo = Accepter le retour
accept-draw = Accepter la nulle
accept-rematch = Accepter la revanche
decline = Refuser
offer-sent = { $offer ->
   *[undo] Retour demandé
    [draw] Nulle proposée
    [rematch] Revanche proposée
}
offer-received = { $offer ->
   *[undo] Votre adversaire demande à reprendre son dernier coup.
    [draw] Votre adversaire propose la nulle.
    [rematch] Votre adversaire propose une revanche.
}
offer-declined = { $offer ->
   *[undo] Votre adversaire a refusé le retour.
    [draw] Votre adversaire a refusé la nulle.
    [rematch] Votre adversaire a refusé la revanche.
}
