### Model-written.

focus-title = Focus
focus-tagline = Lead your partner to your secret picture, without a word.
focus-aim-1 = You each have a secret picture. Don’t say it!
focus-aim-2 = Take cards that make your partner think of it.
focus-aim-3 = Never take a secret card, and you both win.
focus-age = Age 10+, junior 6+
focus-players = 2 players, one team
focus-duration = 15 min
focus-day = Case of the day
focus-seat-holmes = Holmes
focus-seat-watson = Watson
focus-mode = Rules
focus-mode-base = Classic
    .about = Clear the grid until only the secret cards are left.
    .tile = The published game
focus-mode-sherlock = Sherlock
    .about = Three rounds. Guess early to score more.
    .tile = Three rounds, for points
focus-mode-junior = Junior
    .about = Read the clue, and touch the secret. For the youngest.
focus-mode-mycroft = Mycroft
    .about = Clear the grid, with two secret cards each.
focus-mode-master = Master
    .about = Sherlock’s three rounds, with Mycroft’s two secret cards each.
focus-deal = Pictures
focus-deal-any = Any
    .about = Every picture has a good clue on the table.
focus-case-scarlet = A Study in Scarlet
    .about = A hard case from Mrs Hudson: everything is red.
focus-case-four = The Sign of Four
    .about = A hard case from Mrs Hudson: treasure and travel.
focus-case-pips = The Five Orange Pips
    .about = A hard case from Mrs Hudson: fruit and seeds.
focus-case-hound = The Hound of the Baskervilles
    .about = A hard case from Mrs Hudson: animals and the moor.
focus-credit = Focus is a game by Antonin Boccara and Romaric Galonnier, published by OldChap Games in 2023.
focus-first-match = Junior, step by step
focus-casebook = Casebook
focus-cases = Cases
focus-with-computer = With Watson
focus-asides = Cards may be set aside as no clue
focus-past-days = Past days
focus-day-open = Not played yet
focus-day-begun =
    Unfinished: { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
focus-day-played =
    Played: { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
focus-star-count =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
focus-make-deck = Make a deck
