### Model-written.

## The first screen

description =
    .content = Joue aux jeux de la ludothèque dans ton navigateur, à plusieurs ou avec l’ordinateur.
tagline = Choisis une boîte et joue.
language = Langue
loading = On prépare les jeux…
play = Jouer
get-games = Obtenir ces jeux pour votre bibliothèque
occasion-kiosk = Poste public
kiosk-keeps-nothing = Cet ordinateur partagé n’ouvre aucun fichier, n’en enregistre aucun et ne copie rien. Pour emporter une partie, scanne son code QR.
occasion-deal = Donne n° { $seed }
learn = Apprendre à jouer
more-ways = Autres façons de jouer
rules = Règles
continue = Continuer
new-game = Nouvelle partie
all-games = Tous les jeux
grown-ups = Adultes
with-computer = Avec l’ordinateur
album = Album
album-count = { $count } sur { $total }
album-gained = Cette image est dans ton album, qui en a maintenant { $count }.
album-empty = Gagne une partie pour recevoir son image.
scene-again = Revoir la scène
with-friend = Avec un ami
with-devices = Sur plusieurs appareils
side = Ton camp
own-tab = Ouvrir dans un onglet
back-to-library = Retour à la bibliothèque
borrow = Emprunter la vraie boîte
    .scan = Scanne ce code pour la trouver dans le catalogue de la bibliothèque.
page-librarians = Pour les bibliothécaires
page-workshop = Ateliers
page-privacy = Vie privée
page-accessibility = Accessibilité
page-credits = Crédits
offline-preparing = Préparation du jeu hors ligne…
offline-ready = Prêt pour jouer hors ligne.
offline-needs-https = Pour jouer hors ligne, il faut une adresse HTTPS.
offline-unavailable = Le jeu hors ligne n’est pas disponible ici.

## Setting a match up

kind-human = Humain
kind-computer = Ordinateur
kind-remote = Autre appareil
kind-away = Par message
level = Niveau de l’ordinateur
level-easy = Débutant
level-normal = Normal
level-hard = Expert
who = Qui joue ?
who-now = Qui joue ? { $name }
who-in-seat = Qui joue { $seat } ?
who-arrives = { $name } vient d’arriver.
who-is-this = C’est { $names }, ou quelqu’un d’autre ?
who-sits = Changer de place
player-new = Quelqu’un d’autre
player-change = Tête et prénom
player-more = Plus pour { $name }
player-merge = Fusionner avec…
player-merge-yes = Fusionner
player-merge-question = { $other } reçoit les étoiles et les parties de { $name }, qui quitte la liste. Pour un jour joué par les deux, le score de { $other } reste.
player-merged = { $name } et { $other } ne font plus qu’un.
player-remove = Supprimer
player-removed = { $name } n’est plus dans la liste.
player-remove-question = { $name } disparaîtra pour de bon, avec ses étoiles, ses jours, ses records et les parties où personne d’autre ici ne joue.
player-name = Ton prénom, si tu veux
face = Ta tête
face-fox = Renard
face-panda = Panda
face-frog = Grenouille
face-lion = Lion
face-rabbit = Lapin
face-pig = Cochon
face-cat = Chat
face-dog = Chien
face-unicorn = Licorne
face-monkey = Singe
face-koala = Koala
face-dragon = Dragon

## Buttons and dialogs

close = Fermer
cancel = Annuler
done = Terminé
sure = Tu confirmes ?
copy = Copier
copied = C’est copié !
copy-by-hand = Le texte est sélectionné, il reste à le copier.
unreachable = Il faut une connexion pour ça. Tu peux continuer à jouer.

## The table

board = La table de jeu
journal = Le fil de la partie
notice-open = Ouvrir le message
words = La table en mots
your-turn = À toi de jouer
round-over = Fin de la manche
turn-of = { $name } joue
not-playable = Pas jouable pour l’instant
next-round = Manche suivante
hide-secret = C’est vu, cacher
empty-place = vide
in-grid = ligne { $row }, colonne { $column }
pile-holds = { $title } : { $cards }
that-is = { $what }.
peek = Mon secret
pause = Pause et explications
pause-end = Reprendre
pause-reason = { $name } se dit : { $reason }
hint = Conseil
secret-on-request = Pour entendre ton secret, appuie sur « { $button } ».
hint-not-now = Demande un conseil quand c’est ton tour.
curtain-pass = { $name }, à toi l’écran
curtain-look-away =
    { $names }, { $count ->
        [one] ferme
       *[other] fermez
    } les yeux !
only-for = Pour { $name } seulement
curtain-lift = C’est moi, { $name }
vote-cast = Tu as voté. Tu peux encore changer d’avis.
vote-cast-out-of-turn = Tu as voté. Il faut que toute ton équipe fasse pareil.
votes-for =
    { $count } voix{ $own ->
        [yes] , dont la tienne
       *[no] { "" }
    }
turnout = { $name } : { $voted } voix sur { $voters }
close-vote = Clore le vote
lesson-close = Fermer la leçon

## The menu

menu = Menu
devices = Appareils
leave = Finir plus tard
back-to-game = Retour au jeu « { $game } »
give-up = Abandonner
give-up-question = Cette partie sera effacée.
pace = Vitesse
pace-calm = Calme
pace-fast = Rapide
pace-instant = Éclair
sound = Sons
speech = Lire à voix haute
speech-voice = Voix
ask-all = Me demander avant chaque coup
speech-no-voice = Cet appareil n’a pas de voix française.

## The end

rematch = Rejouer
best-score =
    Ta meilleure partie a fait { $score ->
        [one] { $score } point
       *[other] { $score } points
    }.
day-practice =
    { $you ->
        [yes] Ton premier essai a rapporté { $score ->
            [one] { $score } point
           *[other] { $score } points
        }. Celui-ci sert à s’entraîner.
       *[no] { $name } a déjà joué ce jour-là et s’entraîne seulement.
    }
day-counts = Pour { $name }, cet essai compte.
result-share = Partager
result-label = Ton résultat. Il ne dévoile aucune carte.
replay = Revoir
replay-step = Coup { $step } sur { $total }
replay-position = Coup
replay-back = Coup précédent
replay-forward = Coup suivant
replay-leave = Arrêter de revoir

## Saved matches, files and links

saved = Tes parties
saved-unknown = Une partie enregistrée
saved-finished = terminée
saved-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
saved-aside = autre version
saved-not-stored = Non enregistrée : elle sera perdue si tu quittes cette page.
saved-limit-kiosk = Ces parties sont effacées avant le joueur suivant.
saved-limit-frame = Dans la page d’un autre site, certains navigateurs oublient ces parties en se fermant. Pour en garder une, enregistre-la dans un fichier.
saved-limit-safari = Ce navigateur peut oublier ces parties après une semaine sans visite. Pour en garder une, enregistre-la dans un fichier.
saved-look = Voir
saved-erase = Effacer
saved-erased = Partie effacée : { $title }.
saved-waiting = Une partie n’est pas finie : { $detail }.
not-kept = Cet appareil n’a pas pu tout garder. Ce sera perdu en quittant la page.
not-kept-save = Enregistrer dans un fichier : { $name }
not-kept-match = partie de { $game }
not-kept-player = progrès de { $name }
undo = Rétablir
player-file = Ton fichier
    .about = Il contient tes étoiles, tes enquêtes du jour et tes parties. Ouvre-le sur un autre appareil pour y continuer.
player-file-save = Enregistrer mon fichier
player-file-open = Ouvrir le fichier d’un joueur
restarting = Le jeu s’était arrêté. Il redémarre, et rien n’est perdu.
other-tab-moved = La partie a avancé dans un autre onglet.
other-tab-removed = Cette partie, ou l’un de ses joueurs, a été supprimée dans un autre onglet.
other-tab-clash = Un autre onglet a joué avant. Ta version est gardée dans « Tes parties ».
share = Emporter la partie
share-intro = Continue plus tard, ou sur un autre appareil.
share-file = Enregistrer un fichier
share-link = Lien
share-qr = Code QR du lien
share-too-long = Cette partie est trop longue pour un code QR. Prends le fichier.
share-secrets = Le lien contient toute la partie. Quelqu’un de très décidé pourrait y lire les secrets.
send = Envoyer à { $name }
send-prompt = Envoie le lien à { $name }, puis attends le sien.
send-intro = { $name } ouvre ce lien, joue, puis t’en envoie un nouveau.
send-end = Envoie le lien à { $name } pour lui montrer la fin.
send-with-app = Envoyer avec une appli
import = Ouvrir un fichier ou un lien
import-file = Choisis un fichier
import-link = Ou colle un lien
import-open = Ouvrir
unreadable = Cette partie ne s’ouvre pas
unreadable-kept = Elle est gardée, et tu peux l’enregistrer dans un fichier.
both-kept = Les deux sont gardées dans « Tes parties ».
open-held = Ouvrir la partie de cet appareil
own-link = Ce lien est pour ton partenaire. Il montre son secret.
own-link-open = Je suis le partenaire

## A shared computer

next-player = Au suivant
idle = Tu es toujours là ?
idle-warning = La table sera rangée dans { $seconds } secondes.
idle-stay = Je joue encore

## What the rules refuse, by the code of the GameError

refusal-unknown-game = Il n’y a pas de jeu « { $value } » ici.
refusal-unknown-option = Ce jeu n’a pas d’option « { $name } ».
refusal-bad-value = L’adresse donne « { $value } » pour « { $name } » : ce n’est pas possible.
refusal-options-clash = « { $name } » et « { $other } » ne vont pas ensemble.
refusal-seat-count = Cette partie se joue à { $expected }, mais « seats » en compte { $given }.
refusal-message-seats = Par message, il faut deux personnes : « human » et « away ».
refusal-illegal-move = Tu ne peux pas faire ça maintenant.
refusal-not-your-turn = Attends ton tour.
refusal-too-late = Trop tard : la partie a déjà avancé.
refusal-match-over = La partie est finie.
refusal-damaged-save = Ce n’est pas une partie complète : elle est abîmée, ou c’est autre chose.
refusal-save-bad-move = Cette partie est abîmée : le coup { $number } ne respecte pas les règles.
refusal-save-too-large = C’est bien trop gros pour être une partie.
refusal-save-encoding = Ce fichier a été réenregistré dans un ancien encodage : ses accents sont illisibles. Prends l’original, ou enregistre-le en UTF-8.
refusal-newer-save = Cette partie vient d’une version plus récente de Ludothèque. Demande une mise à jour à la bibliothèque.
refusal-several-links = Il y a ici les liens de plusieurs parties. N’en colle qu’un.
refusal-bad-link = Ce lien est coupé ou modifié. Redemande-le.
refusal-link-diverged = Cette copie n’est pas la suite de la partie de cet appareil.
