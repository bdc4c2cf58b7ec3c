### Model-written.

## The host invites

live-step-invite = Scanne ce code avec l’autre appareil
live-step-reply = Cet appareil affiche alors un code. Scanne-le ici
live-same-network = D’abord, mettez-vous sur le même Wi-Fi ou partage de connexion.
live-loopback = L’adresse de cette page ne marche que sur cet ordinateur : un téléphone ne pourra pas ouvrir l’invitation. Ouvre les jeux à leur adresse publique.
live-invitation = Invitation pour { $name }
live-onlooker = Un écran spectateur
live-add-onlooker = Ajouter un écran spectateur
live-remove = Retirer
live-preparing = Le code se prépare…
live-connecting = Connexion…
live-connected = Connecté
live-joined = { $name } est à la table.
live-copy-link = Copier le lien
live-other-ways = Changer qui joue à cette place
live-take-here = Jouer sur cet écran
live-give-computer = Laisser jouer l’ordinateur
live-share-device = Sur le même appareil que { $name }
live-here = Joue sur cet écran.
live-computer = L’ordinateur joue.
live-move-away = Faire jouer { $name } sur un autre appareil
live-invite-again = Inviter de nouveau
live-scan = Ensuite : scanner son code
live-scan-hold = Tiens son code devant la caméra.
live-scan-flip = Autre caméra
live-scan-stop = Arrêter la caméra
live-photo = Utiliser une photo du code
live-paste = Pas de caméra ? Colle son code ici
live-paste-take = Connecter
live-back = Revenir à la partie

## The guest joins

live-welcome = { $name } t’invite à jouer.
live-welcome-unnamed = On t’invite à jouer.
live-your-seat = Ton rôle : { $seat }.
live-you-watch = Cet écran montrera la table, sans aucun secret.
live-welcome-back = Te revoilà !
live-rejoin = Reprendre ma place
live-welcome-watch = { $name } t’invite à regarder.
live-watch = Regarder
live-your-name = Ton prénom
live-join = Rejoindre
live-show-code = Montre ce code à l’appareil qui t’invite
live-show-code-next = Fais-le scanner. Ou copie-le, et colle-le là-bas à l’étape 2.
live-reply = Ton code
live-copy-code = Copier le code
live-stuck = Rien ne se passe ?
live-stuck-advice = Si ton code a été scanné, les deux appareils n’arrivent pas à se joindre. Certains Wi-Fi séparent les appareils. Passez par le partage de connexion d’un téléphone avec une nouvelle invitation, ou jouez sur un seul écran.
live-leave = Quitter la table
live-leave-question = Pour revenir, il te faudra une nouvelle invitation.

## When it goes wrong

live-camera-starting = La caméra démarre…
live-camera-refused = La caméra n’est pas autorisée ici. Autorise-la dans le navigateur, utilise une photo du code, ou colle le code. Vous pouvez aussi jouer sur un seul écran.
live-camera-missing = Aucune caméra n’a pu s’ouvrir. Utilise une photo du code, ou colle le code. Vous pouvez aussi jouer sur un seul écran.
live-camera-no-reader = Le lecteur de codes n’a pas pu être téléchargé. Réessaie avec une connexion, ou colle le code.
live-photo-empty = Aucun code sur cette photo. Réessaie de plus près.
live-reply-foreign = Ce n’est pas le code d’un joueur. Prends celui que son téléphone affiche après « Rejoindre ».
live-reply-invitation = Ça, c’est l’invitation. Ouvre-la sur l’autre appareil, qui affichera son propre code.
live-reply-damaged = Ce code est coupé ou modifié. Copie-le de nouveau, ou scanne-le.
live-reply-used = Ce code répond à une invitation déjà utilisée, ou à celle d’une autre table. Il faut scanner de nouveau un code de cet écran.
live-reply-release = Les deux appareils n’ont pas la même version des jeux. Rechargez la page sur les deux avec une connexion, ou jouez sur un seul écran.
live-invitation-damaged = Cette invitation est coupée ou modifiée. Scanne-la de nouveau, ou jouez sur un seul écran.
live-invitation-used = Cette invitation a déjà servi. Demandes-en une nouvelle, ou jouez sur un seul écran.
live-cannot-join = Impossible de rejoindre
live-unsupported = Ce navigateur ne peut pas se relier à d’autres appareils. Essaies-en un autre, ou jouez sur un seul écran.
live-failed = Les appareils n’arrivent pas à se joindre. Certains Wi-Fi les séparent. Mettez-les sur le partage de connexion d’un téléphone et invitez de nouveau, ou jouez sur un seul écran.
live-awaited = { $name } n’a pas encore rejoint la table.
live-silent = { $name } ne répond pas.
live-mends = La partie reprend dès que la connexion revient.
live-lost = La connexion avec { $name } est coupée. La partie n’est pas perdue.
live-what-now = Que faire ?
live-host-silent = L’autre appareil ne répond pas. Attends, ou demande une nouvelle invitation.
live-ended = La connexion est coupée
live-ended-lost = La partie est gardée sur l’autre appareil. Demande une nouvelle invitation, et scanne-la avec l’appareil photo.
live-paste-invitation = Pas de caméra ? Colle la nouvelle invitation
live-new-invitation = La nouvelle invitation
live-ended-closed = La table a été rangée. Pour continuer, demande une nouvelle invitation.
live-ended-replaced = Ta place est maintenant jouée ailleurs. Pour continuer, demande une nouvelle invitation.
