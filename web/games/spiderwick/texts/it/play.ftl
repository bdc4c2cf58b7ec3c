### Model-written.

## Names

spiderwick-name-goblins = il Capo Goblin
spiderwick-name-goblin1 = Grik
spiderwick-name-goblin2 = Zub
spiderwick-name-goblin3 = Morg
spiderwick-room-kitchen = cucina
    .in = in cucina
    .towards = Verso la cucina
spiderwick-room-library = biblioteca
    .in = in biblioteca
    .towards = Verso la biblioteca
spiderwick-room-parlour = salotto
    .in = in salotto
    .towards = Verso il salotto
spiderwick-room-bedroom = camera
    .in = in camera
    .towards = Verso la camera
spiderwick-room-attic = soffitta
    .in = in soffitta
    .towards = Verso la soffitta
spiderwick-token-1 = il montacarichi
spiderwick-token-2 = la chiave
spiderwick-token-3 = il baule
spiderwick-token-4 = la guida
spiderwick-step-leaf = foglia { $step }
spiderwick-step-print = impronta { $step }
spiderwick-room-square = { $room }, fila { $row }, casella { $place }
spiderwick-goal-search-children = Trova il gettone numero { $number }!
spiderwick-goal-search-goblins = Preparati alla corsa!
spiderwick-goal-door = Esci di casa!
spiderwick-goal-children = Porta la guida allo zio!
spiderwick-goal-goblins = Porta la guida all’orco!
spiderwick-goal-chase = Lotta per la guida!
spiderwick-goal-fight = Una lotta!

## What a square, a token or a card is

spiderwick-square-room = { $room }.
spiderwick-square-leaf-start = La partenza dei bambini.
spiderwick-square-print-start = Il campo dei goblin.
spiderwick-square-leaf-plain = Il sentiero dello zio Spiderwick.
spiderwick-square-print-plain = Il sentiero di Mulgarath.
spiderwick-square-leaf-red = Rossa: un goblin che si ferma qui torna al campo.
spiderwick-square-print-red = Rossa: un bambino che si ferma qui viene attaccato.
spiderwick-square-leaf-goal = Lo zio Spiderwick: l’arrivo dei bambini.
spiderwick-square-print-goal = Mulgarath: l’arrivo dei goblin.
spiderwick-square-swords = Spade: chi si ferma qui lotta.
spiderwick-safe = Qui nessun goblin può attaccare.
spiderwick-crossing = Qui i sentieri si incrociano.
spiderwick-door =
    La porta di casa è { $open ->
        [true] aperta
       *[false] chiusa
    }.
spiderwick-here =
    Qui { $count ->
        [one] c’è
       *[other] ci sono
    } { $names }.
spiderwick-token-down = Un gettone coperto.
spiderwick-token-up = Gettone { $number }: { $token }.
spiderwick-token-noted = Coperto. È il numero { $number }, { $token }.
spiderwick-cards =
    { $count ->
        [0] nessuna carta lotta
        [one] { $count } carta lotta
       *[other] { $count } carte lotta
    }
spiderwick-hand = { $name }: { $cards }.
spiderwick-has-guide = Ha la guida.
spiderwick-cages =
    I goblin { $count ->
        [0] non hanno gabbie
        [one] hanno una gabbia
       *[other] hanno { $count } gabbie
    }.
spiderwick-combat-card = Carta lotta
spiderwick-parries-left = Carte verdi non ancora uscite, { $kind }: { $count }.
spiderwick-gone = Le carte dei goblin già uscite:
spiderwick-kind-throw = cerchio rosso
spiderwick-kind-hit = triangolo viola
spiderwick-kind-charm = stella gialla
spiderwick-last-card = La carta
spiderwick-fight-card = La lotta
spiderwick-wins-fight = { $name } vince la lotta
spiderwick-wins-guide = { $name } conquista la guida
spiderwick-wins-and-keeps = { $name } vince e tiene la guida
spiderwick-red-leaf-card = Una foglia rossa
spiderwick-back-to-camp = { $name } torna al campo
spiderwick-action-keep = { $name } riceve una carta lotta
spiderwick-action-forward = { $name } avanza di { $count }
spiderwick-action-back = { $name } va indietro di { $count }
spiderwick-action-to-swords = { $name } corre alle spade
spiderwick-action-to-crossing = { $name } corre all’incrocio
spiderwick-action-push = { $name } va indietro di { $count }
spiderwick-action-disarm =
    { $count ->
        [0] Nessuna carta da rubare
        [one] { $name } perde una carta
       *[other] { $name } perde { $count } carte
    }
spiderwick-action-rally = La squadra avanza di { $count }
spiderwick-action-take =
    { $name } prende { $count ->
        [one] una carta lotta
       *[other] { $count } carte lotta
    }

## What the player is asked

spiderwick-ask-hiding = Dove nascondi il gettone { $number }, { $token }?
spiderwick-ask-hidden = Ti vanno bene questi nascondigli?
spiderwick-ask-taking-cages = Tira il dado: quante gabbie potrai vincere?
spiderwick-ask-holder = Chi porta la guida in questo giro?
spiderwick-ask-rolling = Tira il dado!
spiderwick-ask-retry = Con 3 o più puoi riprovare con i gettoni.
spiderwick-ask-retry-or-walk = Riprovi con i gettoni, o te ne vai?
spiderwick-ask-walking =
    { $die ->
        [one] Un passo
       *[other] { $die } passi
    }: dove vai?
spiderwick-ask-walker =
    Quale goblin fa { $die ->
        [one] un passo
       *[other] { $die } passi
    }?
spiderwick-ask-turning = Dov’è il numero { $number }, { $token }?
spiderwick-ask-attacking = Contro chi vuoi lottare?
spiderwick-ask-attacker = Quale goblin attacca?
spiderwick-ask-fighting = Lotti o ti arrendi?
spiderwick-ask-parry = Para! Funziona se hai lo stesso segno.
spiderwick-ask-strike = Tocca una carta per attaccare.
spiderwick-ask-order = Tocca la carta da giocare per prima. Le altre seguiranno da sinistra a destra.
spiderwick-then-show = Poi fai guardare tutti!
spiderwick-everyone-look = Guardate tutti!
spiderwick-ask-next-card = Le tue carte sono nell’ordine che hai scelto. Gioca la prossima!
spiderwick-ask-chance = Una lotta può darti la guida, se la carta che peschi non ti sposta.
spiderwick-ask-giving = Hai perso la guida. A quale bambino la dai?
spiderwick-ask-retreating = Lotta persa. Tira il dado: di quanto torni indietro?
spiderwick-ask-cage = Usi una gabbia per giocare ancora?
spiderwick-ask-sure-red-print = Lì un goblin può attaccarti. Ci vai lo stesso?
spiderwick-ask-sure-red-leaf = Rischi di tornare al campo. Ci vai lo stesso?
spiderwick-confirm = Sì

## What each move would lead to

spiderwick-lead-roll = Tira il dado
spiderwick-lead-token = Guarda il gettone
spiderwick-lead-leave = Esci di casa
spiderwick-lead-win = Vinci!
spiderwick-lead-meeting = Verso { $names }
spiderwick-lead-guide = Punta alla guida
spiderwick-lead-swords = Alle spade
spiderwick-lead-red-print = Pericolo: goblin!
spiderwick-lead-red-leaf = Pericolo: foglia rossa!
spiderwick-lead-stay = Resta qui
spiderwick-lead-retry = Riprova con i gettoni
spiderwick-lead-stop = Basta così
spiderwick-lead-fight = Gioca una carta
spiderwick-lead-parry = Para!
spiderwick-lead-strike = Gioca la carta { $number }
spiderwick-lead-yield = Arrenditi
spiderwick-lead-cage = Usa una gabbia
spiderwick-lead-pass = Tienila per dopo
spiderwick-play-out = Lotta fino in fondo!
spiderwick-next-card = Prossima carta
spiderwick-swap-cards = Scambia { $first } e { $second }
spiderwick-unseen = Non ancora viste
spiderwick-towards-door = Verso la porta
spiderwick-near-token = Vicino al gettone
spiderwick-marked-square = Sul cerchio rosa
spiderwick-way-forward = Avanti
spiderwick-way-detour = Via lunga
spiderwick-way-back = Indietro
spiderwick-along-leaf = Foglie
spiderwick-along-print = Impronte
spiderwick-along-short-cut = Scorciatoia
spiderwick-to-go = ancora { $distance }
spiderwick-with-guide = ha la guida
spiderwick-stronger = è più forte
spiderwick-weaker = è più debole

## What happened, and why

spiderwick-event-hide = I goblin hanno nascosto i quattro gettoni.
spiderwick-event-roll-cages =
    I goblin possono vincere { $count ->
        [one] una gabbia
       *[other] { $count } gabbie
    }.
spiderwick-event-roll-cage = I goblin tentano una gabbia e fanno { $count }.
spiderwick-event-roll-walk = { $name } fa { $count }.
spiderwick-event-roll-retry = { $name } fa { $count } per riprovare.
spiderwick-event-cages-taken = Se i goblin fanno { $numbers }, vincono una gabbia.
spiderwick-event-cage-won = I goblin fanno { $count } e vincono una gabbia!
spiderwick-event-cage-spent = I goblin usano una gabbia per giocare ancora.
spiderwick-walk-indoors = { $name } si ferma { $place }.
spiderwick-walk-out = { $name } esce di casa.
spiderwick-still-to-go = Ancora { $distance } all’arrivo.
spiderwick-event-walk-roll =
    { $name } fa { $count ->
        [one] un passo
       *[other] { $count } passi
    }.
spiderwick-event-walk-card =
    La carta fa avanzare { $name } di { $count ->
        [one] un passo
       *[other] { $count } passi
    }.
spiderwick-event-walk-push = La carta spinge { $name } indietro di { $count }.
spiderwick-event-walk-retreat =
    { $name } ha perso e scappa indietro di { $count ->
        [one] un passo
       *[other] { $count } passi
    }.
spiderwick-event-walk-red-leaf = Una foglia rossa! { $name } torna al campo.
spiderwick-event-stay-chosen = { $name } non si muove.
spiderwick-event-stay-retry = { $name } resta per riprovare con i gettoni.
spiderwick-event-stay-low-roll = Meno di 3: { $name } deve aspettare.
spiderwick-event-token = { $place }: il numero { $count }, { $token }!
spiderwick-out-of-order = Ma è troppo presto.
spiderwick-event-cover-not-first = Era il { $number }: ricordatelo! Prima serve l’1, quindi si ricopre.
spiderwick-event-cover-mistake = Ordine sbagliato! I gettoni si ricoprono.
spiderwick-event-cover-stopped = Il tentativo finisce: i gettoni si ricoprono.
spiderwick-event-guide-found = { $name } ha trovato la guida: la porta si apre!
spiderwick-event-guide-first-out = { $name } esce prima degli altri e prende la guida.
spiderwick-event-guide-chosen = { $name } porta la guida.
spiderwick-event-guide-fight =
    { $side ->
        [goblins] I goblin hanno vinto e rubano la guida!
       *[child] I goblin hanno perso: { $name } riprende la guida!
    }
spiderwick-event-race = Comincia la corsa!
spiderwick-event-card = { $name } pesca «{ $title }».
spiderwick-event-card-hidden = { $name } pesca una carta lotta e la tiene.
spiderwick-event-take =
    { $name } { $count ->
        [0] non trova più carte lotta
        [one] prende una carta lotta
       *[other] prende { $count } carte lotta
    }.
spiderwick-event-equip =
    { $name } parte con { $count ->
        [one] una carta lotta
       *[other] { $count } carte lotta
    }.
spiderwick-event-discard-card =
    { $name } { $count ->
        [0] non ha carte lotta da perdere
        [one] perde una carta lotta
       *[other] perde { $count } carte lotta
    }.
spiderwick-event-discard-defeat =
    { $name } lascia cadere { $count ->
        [one] una carta lotta
       *[other] { $count } carte lotta
    }.
spiderwick-event-fight-meeting = { $child } e { $goblin } si incontrano. Lotta!
spiderwick-event-fight-swords = Dalle spade, { $name } sfida { $other }!
spiderwick-event-fight-red-print = Un’impronta rossa! { $goblin } tende un agguato a { $child }.
spiderwick-event-strike = { $name } attacca: { $title }!
spiderwick-event-parry = { $name } si difende: { $title }!
spiderwick-event-blow-hidden = { $name } gioca una carta lotta.
spiderwick-event-defeat-yielded =
    { $side ->
        [goblins] { $name } si spaventa e si arrende.
       *[children] { $name } si arrende.
    } { $winner } vince la lotta!
spiderwick-event-defeat-no-cards = { $name } non ha carte da giocare. { $winner } vince la lotta!
spiderwick-empty-handed = Presto, qualcosa per lottare!
spiderwick-first-blow = Al primo colpo!
spiderwick-event-defeat-no-parry = Niente ferma «{ $title }». { $winner } vince la lotta!
spiderwick-event-win =
    { $name } porta la guida { $side ->
        [goblins] a Mulgarath
       *[child] allo zio Spiderwick
    }!
spiderwick-won-children = Vincono i bambini!
spiderwick-won-goblins = Vincono i goblin!
spiderwick-margin =
    Agli altri { $distance ->
        [one] mancavano la guida e un passo
       *[other] mancavano la guida e { $distance } passi
    }.

## The board in words

spiderwick-choices = Le tue scelte
spiderwick-your-cards = Le tue carte
spiderwick-figures = Le pedine
spiderwick-holdings = Carte e gabbie
spiderwick-house = La casa
spiderwick-forest = Il bosco
spiderwick-figure-at = { $name }: { $place }. Passi fino all’arrivo: { $distance }.
spiderwick-piles = Carte nel mazzo blu: { $blue }. In quello verde: { $green }.
spiderwick-fight-now =
    { $child } lotta contro { $goblin }. { $count ->
        [0] Nessuna carta è stata giocata.
       *[other] Carte giocate: { $cards }.
    }
spiderwick-openings = Accanto: { $list }.
spiderwick-trail-leaf = Foglie, dalla casa (0) allo zio Spiderwick ({ $last }). Spade: { $swords }. Rosse: { $red }. Incroci: { $crossings }.
spiderwick-trail-print = Impronte, dal campo (0) a Mulgarath ({ $last }). Spade: { $swords }. Rosse: { $red }. Incroci: { $crossings }.
spiderwick-explore = Esplora il tabellone con le frecce
spiderwick-zoom-out = Guarda tutto il tabellone
spiderwick-zoom-in = Torna all’azione
spiderwick-memory-aid = Segna i gettoni già visti

## Hints

spiderwick-hint = { $move }. { $reason }
spiderwick-chase-hint = Tira, e punta alle spade.
spiderwick-hint-roll = Basta tirare il dado.
spiderwick-hint-hide-far = Tieni il numero 1 lontano dai bambini.
spiderwick-hint-new-token = Questo gettone potrebbe essere il numero 1.
spiderwick-hint-dumbwaiter = Il numero 1 è lì.
spiderwick-hint-towards-token = Da lì è facile arrivare a un gettone.
spiderwick-hint-wait = Sei già in un buon posto.
spiderwick-hint-try-again = Ora ne sai più di prima.
spiderwick-hint-known-token = Dev’essere questo.
spiderwick-hint-guess-token = Nessuno l’ha ancora visto. Prova!
spiderwick-hint-towards-door = È più vicino alla porta.
spiderwick-hint-leave-house = Via, nel bosco!
spiderwick-hint-win = È l’arrivo!
spiderwick-hint-take-guide = Hai abbastanza carte per prendere la guida.
spiderwick-hint-win-fight = Hai abbastanza carte per vincere questa lotta.
spiderwick-hint-worth-the-risk = È un rischio, ma è la scelta migliore.
spiderwick-hint-towards-goal = È più vicino all’arrivo.
spiderwick-hint-keep-safe = Lì la guida è più al sicuro.
spiderwick-hint-lie-in-wait = Da lì potrai puntare alla guida.
spiderwick-hint-least-harm = Questa lotta ti costa meno.
spiderwick-hint-wear-down = Ogni carta che giochi ne costa una all’avversario.
spiderwick-hint-good-odds = Vale la pena provare questa lotta.
spiderwick-hint-try-parry = Provare non costa niente.
spiderwick-hint-another-card = Ogni carta può passare.
spiderwick-hint-best-card = È quella che può passare più facilmente.
spiderwick-hint-no-cards = Non hai carte da giocare.
spiderwick-hint-afraid = Questa lotta fa troppa paura.
spiderwick-hint-weakest-child = Sarà più facile riprenderla.
spiderwick-hint-can-finish = Un buon tiro e avete vinto.
spiderwick-hint-safest-holder = Lì la guida è protetta meglio.
spiderwick-hint-extra-turn = È il momento giusto per un turno in più.
spiderwick-hint-save-cage = Servirà di più quando sarai vicino alla guida.

## Lessons

spiderwick-guided-search = Sei Jared: tira il dado!
spiderwick-guided-steps = I gettoni vanno in ordine: trova prima l’1! Provane uno che non hai visto.
spiderwick-guided-trail = Corri sul sentiero, e occhio alle spade!
spiderwick-guided-order = Gira gli altri in ordine.
spiderwick-guided-obvious-walk = La via è libera: avanti! La prossima volta Jared andrà da solo.
spiderwick-guided-obvious-only-card = Gioca la tua unica carta! La para solo lo stesso segno. La prossima volta partirà da sola.
spiderwick-guided-obvious-retreat = Hai perso: tira per tornare indietro. La prossima volta il dado rotolerà da solo.
spiderwick-role-children = Tu stai con i bambini.
spiderwick-role-goblins = Tu comandi i goblin.
spiderwick-role-both = Bambini contro goblin!
spiderwick-story-both-found = I bambini hanno trovato una guida magica nella vecchia casa.
spiderwick-story-goblins-1 = I bambini cercano una guida magica. Nascondila bene!
spiderwick-story-goblins-found = I bambini scappano con una guida magica!
spiderwick-story-goblins-2 = La stanno portando allo zio. Fermali!
spiderwick-story-goblins-3 = Vincila in una lotta e portala all’orco Mulgarath.
spiderwick-story-children-found = Hai trovato una guida magica nella vecchia casa!
spiderwick-story-children-1 = Una vecchia casa nasconde una guida magica. Trovala!
spiderwick-story-children-2 = Attraversa il bosco e porta la guida allo zio Spiderwick.
spiderwick-story-children-3 = Attenzione! I goblin la vogliono per l’orco Mulgarath.
spiderwick-skip-story = Vai al tabellone
spiderwick-lesson-fight = Una lotta! Si gioca una carta a turno. Chi resta senza carte perde.
spiderwick-lesson-short-cut = Qui l’altro sentiero è più corto di quattro passi. Occhio alle caselle rosse!
spiderwick-lesson-kinds = Una lotta! Para solo una carta con lo stesso segno.
spiderwick-lesson-tokens = Per avere la guida, trova il gettone 1. Poi gira il 2, il 3 e il 4 in ordine.
spiderwick-lesson-cage = Nella corsa, ogni gabbia dà ai goblin un turno in più.
spiderwick-lesson-holder = Le carte lotta proteggono la guida.

## What the rules refuse

refusal-spiderwick-roll-first = Prima tira il dado.
refusal-spiderwick-answer-first = Prima scegli uno dei pulsanti.
refusal-spiderwick-four-rooms = Ogni gettone va in una stanza diversa.
refusal-spiderwick-not-your-figure = Non è la tua pedina.
refusal-spiderwick-no-such-square = Questa casella non esiste.
refusal-spiderwick-door-shut = Trova la guida per aprire la porta.
refusal-spiderwick-stop-outside = Uscendo ti fermi sulla prima foglia.
refusal-spiderwick-no-way-in = In casa non si rientra.
refusal-spiderwick-need-guide = Per andarci serve la guida.
refusal-spiderwick-their-square = È chiusa per la tua squadra.
refusal-spiderwick-too-far = È troppo lontano per il tuo tiro.
refusal-spiderwick-whole-roll = Con questo tiro non arrivi lì. Tocca una casella che brilla.
refusal-spiderwick-must-move = Stavolta devi muoverti.
refusal-spiderwick-dumbwaiter-first = Prima trova il numero 1.
refusal-spiderwick-no-token = In questa stanza non c’è un gettone.
refusal-spiderwick-face-up = È già scoperto.
refusal-spiderwick-child-outside = Solo un bambino già fuori può avere la guida.
refusal-spiderwick-out-of-reach = Quella pedina non è in questa lotta.
refusal-spiderwick-no-combat-card = Non hai carte lotta.
refusal-spiderwick-no-cage = Non hai gabbie.
refusal-spiderwick-one-cage = Una sola gabbia per giro.
