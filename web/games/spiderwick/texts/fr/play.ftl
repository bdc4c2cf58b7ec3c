### Model-written.

## Names

spiderwick-name-goblins = le Chef Gobelin
spiderwick-name-goblin1 = Grik
spiderwick-name-goblin2 = Zoub
spiderwick-name-goblin3 = Morg
spiderwick-room-kitchen = cuisine
    .in = dans la cuisine
    .towards = Vers la cuisine
spiderwick-room-library = bibliothèque
    .in = dans la bibliothèque
    .towards = Vers la bibliothèque
spiderwick-room-parlour = salon
    .in = dans le salon
    .towards = Vers le salon
spiderwick-room-bedroom = chambre
    .in = dans la chambre
    .towards = Vers la chambre
spiderwick-room-attic = grenier
    .in = dans le grenier
    .towards = Vers le grenier
spiderwick-token-1 = le monte-charge
spiderwick-token-2 = la clé
spiderwick-token-3 = le coffre
spiderwick-token-4 = le guide
spiderwick-step-leaf = feuille { $step }
spiderwick-step-print = empreinte { $step }
spiderwick-room-square = { $room }, rangée { $row }, case { $place }
spiderwick-goal-search-children = Trouve le jeton numéro { $number } !
spiderwick-goal-search-goblins = Prépare la course !
spiderwick-goal-door = Sors de la maison !
spiderwick-goal-children = Porte le guide à ton oncle !
spiderwick-goal-goblins = Porte le guide à l’ogre !
spiderwick-goal-chase = Bats-toi pour le guide !
spiderwick-goal-fight = Un combat !

## What a square, a token or a card is

spiderwick-square-room = { $room }.
spiderwick-square-leaf-start = Le départ des enfants.
spiderwick-square-print-start = Le camp des gobelins.
spiderwick-square-leaf-plain = Le sentier de l’oncle Spiderwick.
spiderwick-square-print-plain = Le sentier de Mulgarath.
spiderwick-square-leaf-red = Rouge : un gobelin qui s’arrête ici rentre au camp.
spiderwick-square-print-red = Rouge : un enfant qui s’arrête ici est attaqué.
spiderwick-square-leaf-goal = L’oncle Spiderwick : l’arrivée des enfants.
spiderwick-square-print-goal = Mulgarath : l’arrivée des gobelins.
spiderwick-square-swords = Épées : s’arrêter ici lance un combat.
spiderwick-safe = Ici, aucun gobelin ne peut attaquer.
spiderwick-crossing = Les deux sentiers s’y croisent.
spiderwick-door =
    La porte d’entrée est { $open ->
        [true] ouverte
       *[false] fermée
    }.
spiderwick-here =
    { $names } { $count ->
        [one] est
       *[other] sont
    } ici.
spiderwick-token-down = Un jeton, face cachée.
spiderwick-token-up = Jeton { $number } : { $token }.
spiderwick-token-noted = Face cachée. C’est le { $number }, { $token }.
spiderwick-cards =
    { $count ->
        [0] aucune carte combat
        [one] { $count } carte combat
       *[other] { $count } cartes combat
    }
spiderwick-hand = { $name } : { $cards }.
spiderwick-has-guide = A le guide.
spiderwick-cages =
    Les gobelins { $count ->
        [0] n’ont pas de cage
        [one] ont une cage
       *[other] ont { $count } cages
    }.
spiderwick-combat-card = Carte combat
spiderwick-parries-left = Cartes vertes pas encore sorties, { $kind } : { $count }.
spiderwick-gone = Les cartes déjà sorties des gobelins :
spiderwick-kind-throw = rond rouge
spiderwick-kind-hit = triangle violet
spiderwick-kind-charm = étoile jaune
spiderwick-last-card = La carte
spiderwick-fight-card = Le combat
spiderwick-wins-fight = { $name } gagne le combat
spiderwick-wins-guide = { $name } gagne le guide
spiderwick-wins-and-keeps = { $name } gagne et garde le guide
spiderwick-red-leaf-card = Une feuille rouge
spiderwick-back-to-camp = { $name } rentre au camp
spiderwick-action-keep = { $name } gagne une carte combat
spiderwick-action-forward = { $name } avance de { $count }
spiderwick-action-back = { $name } recule de { $count }
spiderwick-action-to-swords = { $name } court aux épées
spiderwick-action-to-crossing = { $name } court au croisement
spiderwick-action-push = { $name } recule de { $count }
spiderwick-action-disarm =
    { $count ->
        [0] Aucune carte à voler
        [one] { $name } perd une carte
       *[other] { $name } perd { $count } cartes
    }
spiderwick-action-rally = L’équipe avance de { $count }
spiderwick-action-take =
    { $name } prend { $count ->
        [one] une carte combat
       *[other] { $count } cartes combat
    }

## What the player is asked

spiderwick-ask-hiding = Où caches-tu le jeton { $number }, { $token } ?
spiderwick-ask-hidden = Ces cachettes te plaisent ?
spiderwick-ask-taking-cages = Lance le dé : combien de cages pourras-tu gagner ?
spiderwick-ask-holder = Qui porte le guide pour ce tour ?
spiderwick-ask-rolling = Lance le dé !
spiderwick-ask-retry = Avec 3 ou plus, tu peux réessayer les jetons.
spiderwick-ask-retry-or-walk = Tu réessaies les jetons, ou tu t’en vas ?
spiderwick-ask-walking = { $die } pas : où vas-tu ?
spiderwick-ask-walker = Quel gobelin fait { $die } pas ?
spiderwick-ask-turning = Où est le { $number }, { $token } ?
spiderwick-ask-attacking = Qui veux-tu combattre ?
spiderwick-ask-attacker = Quel gobelin attaque ?
spiderwick-ask-fighting = Tu te bats, ou tu te rends ?
spiderwick-ask-parry = Pare ! Ça marche si tu as le même signe.
spiderwick-ask-strike = Touche une carte pour attaquer.
spiderwick-ask-order = Touche la carte à jouer d’abord. Les autres suivront de gauche à droite.
spiderwick-then-show = Puis montre l’écran à tous !
spiderwick-everyone-look = Regardez tous !
spiderwick-ask-next-card = Tes cartes sont dans l’ordre choisi. Joue la suivante !
spiderwick-ask-chance = Un combat peut rapporter le guide, sauf si la carte piochée te déplace.
spiderwick-ask-giving = Tu as perdu le guide. À quel enfant le donnes-tu ?
spiderwick-ask-retreating = Combat perdu. Lance le dé : de combien recules-tu ?
spiderwick-ask-cage = Utiliser une cage pour rejouer ?
spiderwick-ask-sure-red-print = Un gobelin risque de t’attaquer. Y aller quand même ?
spiderwick-ask-sure-red-leaf = Tu risques de retourner au camp. Y aller quand même ?
spiderwick-confirm = Oui

## What each move would lead to

spiderwick-lead-roll = Lancer le dé
spiderwick-lead-token = Voir le jeton
spiderwick-lead-leave = Sortir de la maison
spiderwick-lead-win = Gagner !
spiderwick-lead-meeting = Vers { $names }
spiderwick-lead-guide = Viser le guide
spiderwick-lead-swords = Aux épées
spiderwick-lead-red-print = Danger : gobelins !
spiderwick-lead-red-leaf = Danger : feuille rouge !
spiderwick-lead-stay = Rester ici
spiderwick-lead-retry = Réessayer les jetons
spiderwick-lead-stop = Arrêter
spiderwick-lead-fight = Jouer une carte
spiderwick-lead-parry = Parer !
spiderwick-lead-strike = Jouer la carte { $number }
spiderwick-lead-yield = Se rendre
spiderwick-lead-cage = Utiliser une cage
spiderwick-lead-pass = La garder
spiderwick-play-out = Lutter jusqu’au bout !
spiderwick-next-card = Carte suivante
spiderwick-swap-cards = Échanger { $first } et { $second }
spiderwick-unseen = Pas encore vues
spiderwick-towards-door = Vers la porte
spiderwick-near-token = Près du jeton
spiderwick-marked-square = Sur le rond rose
spiderwick-way-forward = Avancer
spiderwick-way-detour = Détour
spiderwick-way-back = Reculer
spiderwick-along-leaf = Feuilles
spiderwick-along-print = Empreintes
spiderwick-along-short-cut = Raccourci
spiderwick-to-go = encore { $distance } pas
spiderwick-with-guide = a le guide
spiderwick-stronger = a l’avantage
spiderwick-weaker = est plus faible

## What happened, and why

spiderwick-event-hide = Les gobelins ont caché les quatre jetons.
spiderwick-event-roll-cages =
    Les gobelins peuvent gagner { $count ->
        [one] une cage
       *[other] { $count } cages
    }.
spiderwick-event-roll-cage = Les gobelins tentent une cage et font { $count }.
spiderwick-event-roll-walk = { $name } fait { $count }.
spiderwick-event-roll-retry = { $name } fait { $count } pour réessayer.
spiderwick-event-cages-taken = Si les gobelins font { $numbers }, ils gagnent une cage.
spiderwick-event-cage-won = Les gobelins font { $count } et gagnent une cage !
spiderwick-event-cage-spent = Les gobelins utilisent une cage pour rejouer.
spiderwick-walk-indoors = { $name } s’arrête { $place }.
spiderwick-walk-out = { $name } sort de la maison.
spiderwick-still-to-go = Encore { $distance } pas.
spiderwick-event-walk-roll = { $name } fait { $count } pas.
spiderwick-event-walk-card = La carte fait avancer { $name } de { $count } pas.
spiderwick-event-walk-push = La carte fait reculer { $name } de { $count }.
spiderwick-event-walk-retreat = { $name } a perdu et recule de { $count } pas.
spiderwick-event-walk-red-leaf = Une feuille rouge ! { $name } rentre au camp.
spiderwick-event-stay-chosen = { $name } reste sur place.
spiderwick-event-stay-retry = { $name } reste pour réessayer les jetons.
spiderwick-event-stay-low-roll = Moins de 3 : { $name } doit attendre.
spiderwick-event-token = { $place } : le { $count }, { $token } !
spiderwick-out-of-order = Mais c’est trop tôt.
spiderwick-event-cover-not-first = C’était le { $number } : retiens-le ! Il faut d’abord le 1, alors on le recache.
spiderwick-event-cover-mistake = Ce n’est pas le bon ordre ! On recache les jetons.
spiderwick-event-cover-stopped = L’essai s’arrête : on recache les jetons.
spiderwick-event-guide-found = { $name } a trouvé le guide : la porte s’ouvre !
spiderwick-event-guide-first-out = { $name } sort avant les autres et prend le guide.
spiderwick-event-guide-chosen = { $name } porte le guide.
spiderwick-event-guide-fight =
    { $side ->
        [goblins] Les gobelins ont gagné : ils volent le guide !
       *[child] Les gobelins ont perdu : { $name } reprend le guide !
    }
spiderwick-event-race = La course commence !
spiderwick-event-card = { $name } pioche « { $title } ».
spiderwick-event-card-hidden = { $name } pioche une carte combat et la garde.
spiderwick-event-take =
    { $name } { $count ->
        [0] ne trouve plus de carte combat
        [one] prend une carte combat
       *[other] prend { $count } cartes combat
    }.
spiderwick-event-equip =
    { $name } part avec { $count ->
        [one] une carte combat
       *[other] { $count } cartes combat
    }.
spiderwick-event-discard-card =
    { $name } { $count ->
        [0] n’a pas de carte combat à perdre
        [one] perd une carte combat
       *[other] perd { $count } cartes combat
    }.
spiderwick-event-discard-defeat =
    { $name } laisse tomber { $count ->
        [one] une carte combat
       *[other] { $count } cartes combat
    }.
spiderwick-event-fight-meeting = { $child } et { $goblin } se rencontrent. Combat !
spiderwick-event-fight-swords = Depuis les épées, { $name } défie { $other } !
spiderwick-event-fight-red-print = Une empreinte rouge ! { $goblin } surgit devant { $child }.
spiderwick-event-strike = { $name } attaque : { $title } !
spiderwick-event-parry = { $name } se défend : { $title } !
spiderwick-event-blow-hidden = { $name } joue une carte combat.
spiderwick-event-defeat-yielded =
    { $side ->
        [goblins] { $name } prend peur et se rend.
       *[children] { $name } se rend.
    } { $winner } gagne le combat !
spiderwick-event-defeat-no-cards = { $name } n’a pas de carte à jouer. { $winner } gagne le combat !
spiderwick-empty-handed = Vite, de quoi se défendre !
spiderwick-first-blow = Du premier coup !
spiderwick-event-defeat-no-parry = Rien n’arrête « { $title } ». { $winner } gagne le combat !
spiderwick-event-win =
    { $name } apporte le guide à { $side ->
        [goblins] Mulgarath
       *[child] l’oncle Spiderwick
    } !
spiderwick-won-children = Les enfants gagnent !
spiderwick-won-goblins = Les gobelins gagnent !
spiderwick-margin = Les autres étaient à { $distance } pas de leur but, sans le guide.

## The board in words

spiderwick-choices = Tes choix
spiderwick-your-cards = Tes cartes
spiderwick-figures = Les pions
spiderwick-holdings = Cartes et cages
spiderwick-house = La maison
spiderwick-forest = La forêt
spiderwick-figure-at = { $name } : { $place }. Encore { $distance } pas avant l’arrivée.
spiderwick-piles = Cartes dans la pioche bleue : { $blue }. Dans la verte : { $green }.
spiderwick-fight-now =
    { $child } affronte { $goblin }. { $count ->
        [0] Aucune carte n’est jouée.
       *[other] Cartes jouées : { $cards }.
    }
spiderwick-openings = À côté : { $list }.
spiderwick-trail-leaf = Feuilles, de la maison (0) à l’oncle Spiderwick ({ $last }). Épées : { $swords }. Rouges : { $red }. Croisements : { $crossings }.
spiderwick-trail-print = Empreintes, du camp (0) à Mulgarath ({ $last }). Épées : { $swords }. Rouges : { $red }. Croisements : { $crossings }.
spiderwick-explore = Explorer le plateau avec les flèches
spiderwick-zoom-out = Voir tout le plateau
spiderwick-zoom-in = Revenir à l’action
spiderwick-memory-aid = Marquer les jetons déjà vus

## Hints

spiderwick-hint = { $move }. { $reason }
spiderwick-chase-hint = Lance le dé, et vise les épées.
spiderwick-hint-roll = Il suffit de lancer le dé.
spiderwick-hint-hide-far = Mets le 1 loin des enfants.
spiderwick-hint-new-token = Ce jeton est peut-être le 1.
spiderwick-hint-dumbwaiter = Le 1 est là.
spiderwick-hint-towards-token = De là, un jeton est facile à atteindre.
spiderwick-hint-wait = Ta place est déjà bonne.
spiderwick-hint-try-again = Tu en sais plus que tout à l’heure.
spiderwick-hint-known-token = C’est forcément celui-là.
spiderwick-hint-guess-token = Personne ne l’a encore vu. Essaie !
spiderwick-hint-towards-door = C’est plus près de la porte.
spiderwick-hint-leave-house = En route pour la forêt !
spiderwick-hint-win = C’est l’arrivée !
spiderwick-hint-take-guide = Tu as assez de cartes pour prendre le guide.
spiderwick-hint-win-fight = Tu as assez de cartes pour gagner ce combat.
spiderwick-hint-worth-the-risk = C’est risqué, mais c’est ton meilleur choix.
spiderwick-hint-towards-goal = C’est plus près de l’arrivée.
spiderwick-hint-keep-safe = Le guide y est plus en sécurité.
spiderwick-hint-lie-in-wait = De là, tu pourras viser le guide.
spiderwick-hint-least-harm = Ce combat te coûte le moins.
spiderwick-hint-wear-down = Chaque carte jouée en coûte une à l’adversaire.
spiderwick-hint-good-odds = Ce combat vaut la peine.
spiderwick-hint-try-parry = Essayer ne coûte rien.
spiderwick-hint-another-card = Chaque carte a une chance de passer.
spiderwick-hint-best-card = C’est elle qui a le plus de chances de passer.
spiderwick-hint-no-cards = Tu n’as pas de carte à jouer.
spiderwick-hint-afraid = Ce combat fait trop peur.
spiderwick-hint-weakest-child = Il sera plus facile à reprendre.
spiderwick-hint-can-finish = Un bon lancer, et c’est gagné.
spiderwick-hint-safest-holder = Le guide y est le mieux protégé.
spiderwick-hint-extra-turn = C’est le bon moment pour rejouer.
spiderwick-hint-save-cage = Elle servira mieux quand tu seras près du guide.

## Lessons

spiderwick-guided-search = Tu es Jared : lance le dé !
spiderwick-guided-steps = Les jetons vont dans l’ordre : trouve d’abord le 1 ! Essaie un jeton pas encore vu.
spiderwick-guided-trail = Cours sur la piste, et gare aux épées !
spiderwick-guided-order = Retourne les autres dans l’ordre.
spiderwick-guided-obvious-walk = La voie est libre : avance ! La prochaine fois, Jared ira tout seul.
spiderwick-guided-obvious-only-card = Joue ta seule carte ! Seul le même signe la pare. Ensuite, elle se jouera toute seule.
spiderwick-guided-obvious-retreat = Perdu : lance le dé pour reculer. La prochaine fois, il roulera tout seul.
spiderwick-role-children = Tu es du côté des enfants.
spiderwick-role-goblins = Tu joues les gobelins.
spiderwick-role-both = Les enfants contre les gobelins !
spiderwick-story-both-found = Les enfants ont trouvé un guide magique dans la vieille maison.
spiderwick-story-goblins-1 = Les enfants cherchent un guide magique. Cache-le bien !
spiderwick-story-goblins-found = Les enfants se sauvent avec un guide magique !
spiderwick-story-goblins-2 = Ils l’apportent à leur oncle. Arrête-les !
spiderwick-story-goblins-3 = Gagne-le au combat, et porte-le à l’ogre Mulgarath.
spiderwick-story-children-found = Tu as trouvé un guide magique dans la vieille maison !
spiderwick-story-children-1 = Une vieille maison cache un guide magique. Trouve-le !
spiderwick-story-children-2 = Traverse la forêt et apporte le guide à l’oncle Spiderwick.
spiderwick-story-children-3 = Attention ! Les gobelins le veulent pour l’ogre Mulgarath.
spiderwick-skip-story = Voir le plateau
spiderwick-lesson-fight = Un combat ! Chacun joue une carte à son tour. Qui n’en a plus a perdu.
spiderwick-lesson-short-cut = Ici, l’autre piste fait gagner quatre pas. Gare aux cases rouges !
spiderwick-lesson-kinds = Un combat ! Seule une carte du même signe peut parer.
spiderwick-lesson-tokens = Pour avoir le guide, trouve le jeton 1. Puis retourne le 2, le 3 et le 4 dans l’ordre.
spiderwick-lesson-cage = Pendant la course, chaque cage fait rejouer les gobelins une fois.
spiderwick-lesson-holder = Les cartes combat protègent le guide.

## What the rules refuse

refusal-spiderwick-roll-first = Lance d’abord le dé.
refusal-spiderwick-answer-first = Choisis d’abord un des boutons.
refusal-spiderwick-four-rooms = Chaque jeton va dans une pièce différente.
refusal-spiderwick-not-your-figure = Ce n’est pas ton pion.
refusal-spiderwick-no-such-square = Cette case n’existe pas.
refusal-spiderwick-door-shut = Trouve le guide pour ouvrir la porte.
refusal-spiderwick-stop-outside = En sortant, tu t’arrêtes sur la première feuille.
refusal-spiderwick-no-way-in = On ne rentre pas dans la maison.
refusal-spiderwick-need-guide = Il faut le guide pour y aller.
refusal-spiderwick-their-square = C’est fermé à ton équipe.
refusal-spiderwick-too-far = C’est trop loin pour ton dé.
refusal-spiderwick-whole-roll = Avec ce dé, tu ne tombes pas pile dessus. Touche une case qui brille.
refusal-spiderwick-must-move = Cette fois, tu dois bouger.
refusal-spiderwick-dumbwaiter-first = Trouve d’abord le 1.
refusal-spiderwick-no-token = Il n’y a pas de jeton dans cette pièce.
refusal-spiderwick-face-up = Il est déjà retourné.
refusal-spiderwick-child-outside = Seul un enfant déjà dehors peut avoir le guide.
refusal-spiderwick-out-of-reach = Ce pion n’est pas dans ce combat.
refusal-spiderwick-no-combat-card = Tu n’as pas de carte combat.
refusal-spiderwick-no-cage = Tu n’as pas de cage.
refusal-spiderwick-one-cage = Une seule cage par tour.
