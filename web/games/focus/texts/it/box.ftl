### Model-written.

focus-title = Focus
focus-tagline = Fai indovinare la tua immagine segreta, senza dire una parola.
focus-aim-1 = Ognuno ha un’immagine segreta. Non dirla!
focus-aim-2 = Prendi carte che la fanno venire in mente.
focus-aim-3 = Non prendete mai una carta segreta, e vincete insieme.
focus-age = Dai 10 anni, junior dai 6
focus-players = 2 giocatori, in squadra
focus-duration = 15 min
focus-day = Il caso del giorno
focus-seat-holmes = Holmes
focus-seat-watson = Watson
focus-mode = Regole
focus-mode-base = Classiche
    .about = Svuotate la griglia: devono restare solo le carte segrete.
    .tile = Il gioco originale
focus-mode-sherlock = Sherlock
    .about = Tre manche. Prima indovinate, più punti fate.
    .tile = Tre manche, a punti
focus-mode-junior = Junior
    .about = Guarda l’indizio e tocca il segreto. Per i più piccoli.
focus-mode-mycroft = Mycroft
    .about = Svuotate la griglia, con due carte segrete a testa.
focus-mode-master = Maestro
    .about = Le tre manche di Sherlock, con le due carte segrete di Mycroft.
focus-deal = Immagini
focus-deal-any = A caso
    .about = Ogni immagine ha un buon indizio sul tavolo.
focus-case-scarlet = Uno studio in rosso
    .about = Un caso difficile della signora Hudson: è tutto rosso.
focus-case-four = Il segno dei quattro
    .about = Un caso difficile della signora Hudson: tesori e viaggi.
focus-case-pips = I cinque semi d’arancio
    .about = Un caso difficile della signora Hudson: frutti e semi.
focus-case-hound = Il mastino dei Baskerville
    .about = Un caso difficile della signora Hudson: animali e brughiera.
focus-credit = Focus è un gioco di Antonin Boccara e Romaric Galonnier, pubblicato da OldChap Games nel 2023.
focus-first-match = Junior, passo dopo passo
focus-casebook = Taccuino dei casi
focus-cases = Casi
focus-with-computer = Con Watson
focus-asides = Si può scartare una carta che non è un indizio
focus-past-days = Giorni passati
focus-day-open = Non ancora giocato
focus-day-begun =
    Da finire: { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
focus-day-played =
    Giocato: { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
focus-star-count =
    { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    }
focus-make-deck = Crea un mazzo
