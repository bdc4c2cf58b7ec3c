### The page for those who have borrowed the real box. Model-written.

real-focus-aim-text = Vous êtes deux, dans la même équipe. Chacun a une carte secrète. Sans un mot, retirez les autres cartes pour ne garder que les deux vôtres.
real-focus-play = Comment jouer
real-focus-lay = Posez 20 cartes
real-focus-lay-text = Faites un carré de 16 cartes images. Posez-en 4 autres en ligne, sur le côté.
real-focus-draw = Tire ton secret
real-focus-draw-text = Mélange les 16 cartes Repère, face cachée, et prends-en une. Elle indique ta carte dans le carré : décide d’abord avec ton partenaire où est le haut. Ne la montre pas !
real-focus-clue = Continuez chacun votre tour
real-focus-clue-text = À chaque tour, prends un nouvel indice, cette fois dans le carré ou sur le côté. Ajoute-le à ta ligne.
real-focus-side = Prends ton premier indice
real-focus-side-text = Parmi les 4 cartes du côté, prends celle qui fait le plus penser à la tienne. Pose-la devant toi. Personne ne parle.
real-focus-lose = Attention !
real-focus-lose-text = Observe les indices de ton partenaire. Si tu prends sa carte secrète, vous perdez tous les deux.
real-focus-win = Gagnez ensemble
real-focus-win-text = C’est gagné quand il ne reste du carré que vos deux cartes secrètes.
real-focus-more = Quand vous connaissez le jeu
real-focus-sherlock = Sherlock : devinez tôt
real-focus-sherlock-raise = Jouez comme avant, mais arrêtez-vous plus tôt. Quand tu crois connaître la carte de ton partenaire, lève la main : tu proposes d’arrêter pour deviner. S’il n’est pas prêt, il fait non de la tête et le jeu continue. Ce sera alors à lui de lever la main, et tu devras accepter.
real-focus-sherlock-score = Chacun désigne alors du doigt la carte qu’il croit être celle de l’autre. Deux bonnes réponses : 1 point par carte restante, côté compris. Une seule : la moitié. Aucune : 0. Prendre la carte de l’autre fait toujours perdre. Jouez 3 manches et additionnez.
real-focus-mycroft = Mycroft : deux secrets chacun
real-focus-mycroft-text = Tirez 2 cartes Repère chacun, avec une seule ligne d’indices pour les deux. Jouez au jeu de base ou à Sherlock. Une réponse n’est bonne que si ses deux cartes le sont.
real-focus-hudson = Les enquêtes de Mme Hudson
real-focus-hudson-text = Choisissez une enquête, cherchez ses cartes grâce à leur numéro, puis jouez avec elles, selon les règles de votre choix.
real-focus-hudson-short = (La règle n’en donne que 19 : ajoutez celle que vous voulez.)
real-focus-pictures = Les cartes images. La règle n’en donne pas le nombre, mais cite des numéros jusqu’à 168.
real-focus-markers = 16 cartes Repère
real-focus-no-list = La règle ne donne pas la liste du matériel. Si ta boîte en a une, suis-la.

## The score pad

pad = Carnet de score
pad-about = Pour Sherlock et Mycroft. Une seule bonne réponse vaut la moitié des points, arrondie vers le bas : la moitié de 15 fait 7. Si une carte secrète a été prise, choisis 0 bonne réponse.
pad-round = Manche { $round }
pad-left = Cartes restantes, avec celles du côté
pad-left-wrong = Écris un nombre de 2 à 20.
pad-right = Bonnes réponses
pad-points = Points
pad-total = Total
pad-clear = Effacer le carnet

## The draw of secrets

lots = Il manque une carte Repère ?
lots-about = Tirez vos secrets ici. Regardez chacun votre tour, pendant que l’autre tourne la tête.
lots-each = Secrets par joueur
lots-look = Joueur { $player } : regarder
lots-look-again = Le joueur { $player } a vu. Revoir
lots-title = Pour le joueur { $player } seulement
lots-place = Ligne { $row }, colonne { $column }
lots-side = Tourne l’écran pour que sa rangée de 4 cartes soit du même côté que sur la table.
lots-hide = C’est vu, je cache
lots-again = Tirer de nouveaux secrets
lots-drawn = De nouveaux secrets sont tirés.
