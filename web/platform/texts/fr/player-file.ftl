player-file-read =
    Bienvenue, { $name } ! Tu as { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    } sur cet appareil.
player-file-other = Ce n’est pas le fichier d’un joueur. Une partie enregistrée s’ouvre depuis l’accueil.
player-file-damaged = Ce fichier a été modifié ou coupé. Rien n’a changé sur cet appareil.
player-file-encoding = Ce fichier a été réenregistré dans un ancien encodage : ses accents sont illisibles. Prends l’original, ou enregistre-le en UTF-8.
player-file-newer = Ce fichier vient d’une version plus récente des jeux. Rien n’a changé sur cet appareil.
player-file-heavy = Ce fichier dépasse { $most } Mo : ce n’est pas celui d’un joueur.
player-file-not-kept = Cet appareil n’a pas pu garder le contenu du fichier. Conserve le fichier.
