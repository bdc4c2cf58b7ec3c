### The pages for those who have borrowed a real box. Model-written.

## Every box

real-box-link = Tu as emprunté la vraie boîte ? Apprends à jouer en cinq minutes.
real-box-lead = Tu as la boîte. Voici comment jouer, en cinq minutes.
real-box-print = Imprimer cette page
real-box-screen = Jouer sur écran
real-box-return = Avant de rendre la boîte
real-box-return-about = Coche tout ce que tu retrouves. S’il manque quelque chose, dis-le à la ludothèque.
real-box-complete = Tout y est. Merci !
real-box-leaflet = La règle du jeu
real-box-pictures = Nous avons écrit ce résumé et choisi ses images. Celles de ta boîte sont différentes.

## Focus

real-box-aim = Le but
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
lots-sure = Les secrets déjà vus seront remplacés.
lots-title = Pour le joueur { $player } seulement
lots-place = Ligne { $row }, colonne { $column }
lots-side = Tourne l’écran pour que sa rangée de 4 cartes soit du même côté que sur la table.
lots-hide = C’est vu, je cache
lots-again = Tirer de nouveaux secrets
lots-drawn = De nouveaux secrets sont tirés.

## The die

die = Le dé a disparu ?
die-roll = Lancer le dé
die-rolled = Lancer { $count } : un { $face }

## Spiderwick

real-spiderwick-aim-text = Les enfants et les gobelins veulent le guide. Les enfants gagnent en le portant à l’oncle Spiderwick, les gobelins en le portant à Mulgarath.
real-spiderwick-ready = Avant de commencer
real-spiderwick-teams = Choisissez vos camps
real-spiderwick-teams-text = Une personne dirige tous les gobelins. Les autres prennent un enfant. À deux, Jared affronte un gobelin. On joue dans l’ordre : Jared, Mallory, Simon, gobelins.
real-spiderwick-board = Installez le plateau
real-spiderwick-board-text = Fixez la maison sur le plateau. Les enfants partent de la maison, les gobelins de leur camp. Mélangez une pioche bleue et une pioche verte.
real-spiderwick-hide = Les gobelins cachent tout
real-spiderwick-hide-text = Ils posent les 4 jetons d’objet, face cachée, dans 4 des 5 pièces. Puis ils lancent le dé et posent devant eux autant de jetons de cage, côté cage visible. Ces cages restent à gagner.
real-spiderwick-search = D’abord, trouvez le guide
real-spiderwick-walk = Fouille la maison
real-spiderwick-walk-text = Lance le dé et fais exactement autant de pas, sans aller en biais ni traverser de mur. Si cela fait plus de pas qu’il ne t’en faut, tu peux rester sur place.
real-spiderwick-tokens = Retourne 1, 2, 3, 4
real-spiderwick-tokens-text = Quand tu t’arrêtes sur un jeton, montre-le à tous. C’est le numéro 2, 3 ou 4 ? Repose-le face cachée, et retiens sa place.
real-spiderwick-chain = C’est le numéro 1 ? Sans bouger, retourne le 2, le 3, puis le 4, et le guide est à toi. À la première erreur, tous les jetons sont cachés de nouveau.
real-spiderwick-retry = Dans une partie à deux, Jared peut réessayer après une erreur, s’il fait au moins 3 au dé à son tour suivant. Sinon, il passe ce tour.
real-spiderwick-cages = Les gobelins gagnent des cages
real-spiderwick-cages-text = À leur tour, ils lancent le dé. Si une cage posée devant eux porte ce numéro, ils la gagnent et la retournent. Pendant la course, chaque cage gagnée offre un tour de plus.
real-spiderwick-race = Ensuite, faites la course
real-spiderwick-trails = Tous dehors !
real-spiderwick-trails-text = Le guide trouvé, les enfants sortent. Dès que l’un est dehors, les gobelins partent. Les feuilles orange mènent à l’oncle, les empreintes vertes à Mulgarath. Chacun peut suivre les deux.
real-spiderwick-turn = Lance, avance, pioche
real-spiderwick-turn-text = Avance ou recule ; un seul gobelin bouge par tour. Pioche une carte : bleue pour les enfants, verte pour les gobelins. Joue tout de suite une carte action. Garde cachée une carte combat.
real-spiderwick-holder = Qui porte le guide ?
real-spiderwick-holder-text = Avant chaque tour de table, les enfants choisissent qui le porte. Ils peuvent se montrer leurs cartes, pas se les donner. Les gobelins partagent tout.
real-spiderwick-red = Les cases rouges
real-spiderwick-red-text = Un gobelin qui s’arrête sur une feuille rouge retourne au camp. Un enfant qui s’arrête sur une empreinte rouge doit combattre. Sur ton sentier, le rouge ne fait rien.
real-spiderwick-fight = Au combat !
real-spiderwick-fight-text = Arrête-toi sur un adversaire, ou sur des épées pour en choisir un. L’enfant joue une carte combat, les gobelins peuvent la parer, et ainsi de suite. Une carte non parée fait gagner l’enfant. Sinon, les gobelins gagnent.
real-spiderwick-loser = Si tu perds le combat
real-spiderwick-loser-text = Donne le guide et jette tes cartes. Puis lance le dé et recule d’autant, sans nouveau combat. Les cartes jouées vont aussi à la défausse.
real-spiderwick-has-board = 1 plateau de jeu
real-spiderwick-has-house = La maison en 3D, avec ses socles en carton
real-spiderwick-has-children = 3 figurines sur socle en plastique : Jared, Mallory et Simon
real-spiderwick-has-goblins = 3 gobelins
real-spiderwick-has-tokens = 4 jetons d’objet : monte-charge, clé, coffre et guide
real-spiderwick-has-cages = 6 jetons de cage
real-spiderwick-has-cards = 50 cartes, bleues et vertes
real-spiderwick-has-die = 1 dé
