### The page for those who have borrowed the real box. Model-written.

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

## The die

die = Le dé a disparu ?
die-roll = Lancer le dé
die-rolled = Lancer { $count } : un { $face }
