### Model-written.

## What the player is asked. $card-the is a name with its article; a name may be plural.

focus-briefing =
    { $count ->
        [one] La carta incorniciata è il tuo segreto.
       *[other] Le due carte incorniciate sono i tuoi segreti.
    } Non dire niente a { $name }!
focus-my-card =
    { $count ->
        [one] La mia carta
       *[other] Le mie carte
    }
focus-secret-is =
    { $count ->
        [one] La tua carta segreta
       *[other] Le tue carte segrete
    }: { $card-the }.
focus-ask-side =
    Dalla riserva rossa, prendi un indizio per { $count ->
        [one] la tua carta segreta
       *[other] una tua carta segreta
    }.
focus-ask-side-framed =
    { $count ->
        [one] Il tuo segreto ha
       *[other] I tuoi segreti hanno
    } la cornice d’oro. Prendi un indizio dalla riserva rossa.
focus-ask-answer = Proviamo a indovinare adesso?
focus-ask-point =
    Indica { $count ->
        [one] la carta segreta
       *[other] le due carte segrete
    } di { $name }.
focus-thinking = { $name } sta pensando…
focus-clue-sure = { $card-the }: un indizio per il tuo segreto?
focus-take-sure = Prendi { $card-the }?
focus-point-sure = Indichi { $card-the }?
focus-point-another = Hai scelto { $card-the }. Ora la seconda carta.
focus-own-secret = Attenzione! È la tua carta segreta. Se la prendi, perdete.
focus-take = Prendi
focus-clue = Indizio
focus-aside = Scarta
focus-hint-aside = Non è un indizio: scarta questa carta.
focus-take-anyway = Prendi e perdi
focus-point = Indica
focus-raise = Alza la mano
focus-accept = Sì, proviamo
focus-refuse = Non ancora
focus-partner-started = { $name } ha già iniziato la nuova manche.
focus-raise-short = Alza

## What happened. $you is "yes" when the sentence is about the only player at the screen.

focus-event-start =
    { $you ->
        [yes] Cominci tu.
       *[no] Comincia { $name }.
    }
focus-event-take =
    { $you ->
        [yes] Prendi
       *[no] { $name } prende
    } { $card-the }.
focus-event-aside =
    { $you ->
        [yes] Scarti { $card-the }.
       *[no] { $name } scarta { $card-the }.
    }
focus-event-raise =
    { $you ->
        [yes] Alzi
       *[no] { $name } alza
    } la mano.
focus-event-accept =
    { $you ->
        [yes] Dici
       *[no] { $name } dice
    } di sì.
focus-event-refuse =
    { $you ->
        [yes] Vuoi
       *[no] { $name } vuole
    } altri indizi.
focus-event-point =
    { $you ->
        [yes] Hai
       *[no] { $name } ha
    } scelto, in segreto.
focus-both-right = Avete indovinato tutti e due!
focus-one-right =
    { $you ->
        [yes] Hai indovinato solo tu.
       *[no] Ha indovinato solo { $name }.
    }
focus-none-right = Stavolta non ha indovinato nessuno.
focus-secret-of =
    { $you ->
        [yes] Tu avevi { $card-the }.
       *[no] { $name } aveva { $card-the }.
    }
focus-guess-of =
    { $you ->
        [yes] Hai indicato { $card-the }.
       *[no] { $name } ha indicato { $card-the }.
    }
focus-won = Caso risolto!
focus-lost = Non stavolta
focus-lost-by = { $name } ha sbagliato
focus-my-mistake = «Scusa! Non dovevo prendere { $card-the }», dice { $name }.

## The table

focus-round = Manche { $round }
focus-round-starts = Manche { $round }. { $start }
focus-status = Manche { $round } di { $rounds } · Punti { $score }
focus-cards-left = { $count } carte sul tavolo
focus-memo = Il caso
focus-memo-clue = Prendi carte che fanno pensare al tuo segreto.
focus-memo-danger = Non prendere mai una carta segreta: né la tua, né quella del tuo compagno.
focus-memo-base = Vincete quando sul tappeto verde restano solo i segreti.
focus-memo-sherlock = Hai capito? Alza la mano. Ogni carta rimasta vale un punto.
focus-sum = Totale
focus-grid = La griglia
focus-side = La riserva
focus-at-side = nella riserva
focus-you = Tu
focus-clues-of =
    { $you ->
        [yes] I tuoi indizi
       *[no] Indizi di { $name }
    }
focus-no-clues = Nessun indizio.
focus-asides-of =
    { $you ->
        [yes] Non sono indizi: i tuoi scarti
       *[no] Non sono indizi: gli scarti di { $name }
    }
focus-no-asides = Nessuna carta.

## The computer's account of a round

focus-explains = { $name } spiega
focus-my-clues = Perché ho preso queste carte
focus-my-guesses = Che cosa pensavo dopo i tuoi indizi
    .about = Più grande è l’immagine, più ero sicuro.
focus-after-clue = Dopo il tuo indizio «{ $card }»:
focus-your-card = la tua carta segreta

## Lessons

focus-guide-1 = Quale carta va con il tuo segreto?
focus-guide-2 = Un segreto con lo scudo deve restare. Prendi un’altra carta!
focus-guide-3 = Ciò che non è un indizio va nel cestino.
focus-guide-4 = Lascia solo i nostri due segreti, e vinciamo!
focus-guide-shielded = Attenzione! È il mio segreto: deve restare.
focus-guide-mine = Ops, è il mio segreto: prendi un’altra carta!
focus-guide-yours = Ops, è il tuo segreto: prendi un’altra carta!
focus-lesson-mycroft = Avete due carte segrete a testa: servono indizi per tutte e due.
focus-lesson-sherlock = Alza la mano quando sai qual è l’altra carta segreta. Ogni carta rimasta vale un punto.
focus-lesson-answer = Il tuo compagno vuole indovinare. Se dici «non ancora», dopo potrai alzare la mano solo tu.
focus-lesson-point = Due risposte giuste: tutti i punti. Una sola: la metà.

## What the rules refuse

refusal-focus-side-first = Il primo indizio si prende dalla riserva rossa.
refusal-focus-answer-first = C’è una mano alzata. Prima bisogna rispondere.
refusal-focus-point-in-grid = Una carta segreta è sempre sul tappeto verde.
refusal-focus-card-gone = Quella carta non è più sul tavolo.
refusal-focus-no-asides = In questa partita ogni carta presa è un indizio.
refusal-focus-no-raising = La mano si alza solo con le regole di Sherlock.
refusal-focus-was-refused = Ora può alzare la mano solo chi ha detto «non ancora».
refusal-focus-point-each = Indica una carta per ogni segreto.
refusal-focus-known-secret = Ora sai che è una carta segreta. Lasciala lì.

## Second chances

focus-oh-no = Oh no!
focus-was-secret =
    { $you ->
        [yes] Era la tua carta segreta.
       *[no] Era la carta segreta di { $name }.
    }
focus-put-back = Seconda possibilità: torna al suo posto!
focus-wrong-own = Anche la tua carta segreta deve restare sul tavolo.
focus-wrong-unlucky = Sfortuna: nessun indizio la indicava chiaramente.
focus-wrong-clue = C’era un indizio: { $card-the }.
focus-take-another = Prendi un’altra carta.
focus-known-secret =
    { $you ->
        [yes] Sapete entrambi che tu hai { $card-the }.
       *[no] Sapete entrambi che { $name } ha { $card-the }.
    }

## Warnings

focus-own-chance = Attenzione! È la tua carta segreta. Prenderla costa una seconda possibilità.
focus-own-point = Attenzione! È la tua carta segreta, quindi { $name } non può averla.
focus-choose-anyway = Sceglila lo stesso
focus-refusal-stands =
    { $you ->
        [yes] Hai detto «non ancora»: solo tu puoi alzare la mano.
       *[no] { $name } ha detto «non ancora»: solo { $name } può alzare la mano.
    }

## Notes

focus-notes = Sospetti
focus-notes-done = Ho finito di segnare
focus-notes-ask = Segna le carte che potrebbero essere del tuo compagno. Solo tu vedi i segni.
focus-suspects = I tuoi sospetti: { $pieces }.
focus-take-suspect = Avevi segnato questa carta.

## The end of a match

focus-scored =
    { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    } in tutto
focus-points-left = Ogni carta rimasta sul tavolo vale un punto: { $score }.
focus-belief-sure = quasi certo: { $card }
focus-belief-likely = abbastanza probabile: { $card }
focus-belief-maybe = forse: { $card }

## Asking, and telling what happened

focus-ask-junior = Prendi una carta, ma non quella di { $name }!
focus-ask-take = Prendi un indizio, ma non la carta segreta di { $name }!
focus-ask-clear =
    Prendi una carta, ma non quella segreta di { $name }! Ancora { $count } { $count ->
        [one] carta
       *[other] carte
    } da togliere dal tappeto verde per vincere.
focus-cleared = Sul tappeto verde restano solo le carte segrete!
focus-partner-slipped = Ops: { $name } ha preso { $card-the } per sbaglio, e ha usato una seconda possibilità.
focus-i-slipped = Scusa! Ho preso { $card-the } per sbaglio, e ci è costato una seconda possibilità.
focus-chances-left =
    { $count ->
        [0] Nessun altro errore concesso
        [one] { $count } errore concesso
       *[other] { $count } errori concessi
    }
focus-lesson-base = Se qualcuno prende una carta segreta, perdete tutti e due.
focus-lesson-asides = Una carta non somiglia al tuo segreto? Scartala nel cestino.
focus-day-status = Caso del giorno · Manche { $round } di { $rounds }

## Ranks

focus-rank = Il vostro grado: { $rank }.
focus-rank-next = Per il prossimo servono { $score } punti.
focus-rank-apprentice = apprendista
focus-rank-constable = agente
focus-rank-inspector = ispettore
focus-rank-chief = commissario
focus-rank-sherlock = Sherlock Holmes in persona

## A name that someone typed has no known article

focus-own-card = { $name }
    .the = «{ $name }»
    .to = a «{ $name }»

## Find my secret

focus-finding-ask = { $name } mostra { $card-the }. Tocca il suo segreto!
focus-guide-find = Il mio indizio: { $card-the }. Tocca il mio segreto!
focus-finding-again = Non è quella. Che cosa va con { $card-the }?
focus-finding-cheer = Evviva!
focus-finding-seeks = { $name } cerca il segreto…
focus-finding-both = Trovati tutti e due i segreti!
focus-finding-status = Manche { $round } di { $rounds }
focus-finding-won = Trovati tutti i segreti!
focus-finding-tries = Al primo colpo: { $count } su { $total }.
focus-event-found =
    { $you ->
        [yes] Sì! Hai trovato { $card-the }!
       *[no] Sì! { $name } ha trovato { $card-the }!
    }
focus-event-missed =
    { $you ->
        [yes] Provi
       *[no] { $name } prova
    } { $card-the }: non è quella.
refusal-focus-point-first = Prima trova il segreto, sul tappeto verde.
refusal-focus-missed-already = Hai già provato questa carta. Toccane un’altra.
