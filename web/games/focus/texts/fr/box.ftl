### Model-written.

focus-title = Focus
focus-tagline = Fais deviner ton image secrète à ton partenaire, sans un mot.
focus-aim-1 = Chacun a une image secrète. Ne la dis pas !
focus-aim-2 = Prends des cartes qui y font penser.
focus-aim-3 = Ne prenez aucune carte secrète, et vous gagnez ensemble.
focus-age = Dès 10 ans, junior dès 6
focus-players = 2 joueurs, en équipe
focus-duration = 15 min
focus-day = L’enquête du jour
focus-seat-holmes = Holmes
focus-seat-watson = Watson
focus-mode = Règles
focus-mode-base = Classique
    .about = Videz la grille : il ne doit rester que les cartes secrètes.
    .tile = Le jeu de la boîte
focus-mode-sherlock = Sherlock
    .about = Trois manches. Plus vous devinez tôt, plus vous marquez.
    .tile = Trois manches, aux points
focus-mode-junior = Junior
    .about = Regarde l’indice, et touche le secret. Pour les plus jeunes.
focus-mode-mycroft = Mycroft
    .about = Videz la grille, avec deux cartes secrètes chacun.
focus-mode-master = Maître
    .about = Les trois manches de Sherlock, avec les deux cartes secrètes de Mycroft.
focus-deal = Images
focus-deal-any = Au hasard
    .about = Chaque image a un bon indice sur la table.
focus-case-scarlet = Une étude en rouge
    .about = Une enquête difficile de Mme Hudson : tout est rouge.
focus-case-four = Le Signe des quatre
    .about = Une enquête difficile de Mme Hudson : trésors et voyages.
focus-case-pips = Les Cinq Pépins d’orange
    .about = Une enquête difficile de Mme Hudson : fruits et graines.
focus-case-hound = Le Chien des Baskerville
    .about = Une enquête difficile de Mme Hudson : les animaux et la lande.
focus-credit = Focus est un jeu d’Antonin Boccara et Romaric Galonnier, édité par OldChap Games en 2023.
focus-first-match = Junior, pas à pas
focus-casebook = Carnet d’enquêtes
focus-cases = Enquêtes
focus-with-computer = Avec Watson
focus-asides = On peut écarter une carte qui n’est pas un indice
focus-past-days = Jours passés
focus-day-open = Pas encore jouée
focus-day-begun =
    À finir : { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
focus-day-played =
    Jouée : { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
focus-star-count =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
focus-make-deck = Créer un paquet
