### The casebook and the case of the day. Model-written.

## Players and their files

focus-player = Chi gioca?
focus-player-add = Aggiungi un nome
focus-player-name = Il tuo nome
focus-with-watson = Gioca con Watson
focus-with-friend = Gioca in due
focus-file = Il tuo file
    .about = Contiene le tue stelle e i tuoi giorni. Aprilo su un altro dispositivo per continuare lì.
focus-file-save = Salva il mio file
focus-file-open = Apri il file di un giocatore
focus-file-read =
    Ciao, { $name }! Hai { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    } su questo dispositivo.
focus-file-other = Non è il file di un giocatore. Una partita salvata si apre dalla prima schermata.
focus-file-damaged = Questo file è stato modificato o troncato. Su questo dispositivo non è cambiato nulla.
focus-file-encoding = Questo file è stato risalvato in una vecchia codifica e gli accenti sono illeggibili. Usa l’originale, oppure salvalo in UTF-8.
focus-file-newer = Questo file viene da una versione più recente dei giochi. Su questo dispositivo non è cambiato nulla.

## The case of the day

focus-month-before = Mese precedente
focus-month-after = Mese successivo
focus-day-waiting = Puoi giocare questo caso quando vuoi.
focus-day-first =
    Il tuo primo tentativo ha fatto { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }. Gli altri sono solo per allenarsi.
focus-points-won =
    { $score ->
        [one] { $score } punto.
       *[other] { $score } punti.
    }
focus-day-result = Focus, il caso del giorno { $date }
focus-day-share = Il tuo risultato, da condividere

## Stars

focus-stars-of =
    { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    } su 3
focus-stars-total =
    { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    } su { $total }
focus-goals = Stelle
focus-goals-are = Una stella per obiettivo: { $goals }.
focus-goal-won = (vinta)
focus-goal-missed = (non vinta)
focus-goal-solve = Risolvere il caso
focus-goal-slips =
    { $count ->
        [0] Non fare errori
       *[other] Fare al massimo un errore
    }
focus-goal-side =
    Senza errori, lasciare { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    } nella riserva rossa
focus-goal-score =
    Fare { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }

## Chapters

focus-milestone = Della signora Hudson
focus-case-next = Il prossimo
focus-next-case = Prossimo caso
focus-chapter-junior = Detective junior
    .about = Nove carte e una seconda possibilità.
focus-chapter-base = Baker Street
    .about = Le regole classiche, con una seconda possibilità.
focus-chapter-sherlock = Veloce come Sherlock
    .about = Tre manche. Alza presto la mano per fare più punti.
focus-chapter-mycroft = I segreti di Mycroft
    .about = Due carte segrete a testa e due seconde possibilità.
focus-chapter-master = Maestro detective
    .about = Tre manche, con due carte segrete a testa.

## The cases. Mrs Hudson's titles are in box.ftl.

focus-case-egg = L’uovo in fuga
focus-story-egg = Un uovo è rotolato fuori dal nido durante il temporale. Avrà preso il treno?
focus-case-snowman = Il naso del pupazzo di neve
focus-story-snowman = Il pupazzo di neve si è svegliato senza naso. Piccole impronte portano alla casa.
focus-case-bath = Chi c’è nella vasca?
focus-story-bath = Qualcuno sguazza dietro la porta. Sul tappetino c’è una buccia di banana.
focus-case-birthday = La torta rosicchiata
focus-story-birthday = Una fetta è sparita prima della festa. Il ladro aveva le zampe sporche di miele.
focus-case-bone = Un osso sulla Luna
focus-story-bone = Ogni notte il cane abbaia al cielo. Che cosa ha messo il gatto in quel razzo?
focus-case-farm = Il secchio del latte vuoto
focus-story-farm = Ogni mattina il secchio è vuoto. La volpe giura che dormiva.
focus-case-picnic = Il picnic svanito
focus-story-picnic = Watson ha chiuso gli occhi un minuto. Restano solo briciole e minuscole tracce.
focus-case-pirate = Il pappagallo muto
focus-story-pirate = Solo il pappagallo sa dov’è sepolto l’oro. Da martedì non dice una parola.
focus-case-castle = Il fantasma musicista
focus-story-castle = A mezzanotte il pianoforte del castello suona da solo. Sbaglia sempre la stessa nota.
focus-case-express = L’espresso della notte
focus-story-express = Una valigia ha il biglietto, ma non ha padrone. Dentro c’è una lettera per te.
focus-story-four = La signora Hudson ha trovato una mappa con quattro croci. Lontano da qui, un tesoro aspetta.
focus-case-observatory = La stella mancante
focus-story-observatory = L’astronoma ha contato due volte: manca una stella. Presto, sta per fare giorno.
focus-case-circus = Il trucco dell’elefante
focus-story-circus = Il mago ha fatto sparire l’elefante. Ora non ricorda come farlo tornare.
focus-case-reef = Il ladro a otto braccia
focus-story-reef = Otto anelli sono caduti in mare nella stessa notte. La marea sta per cancellare gli indizi.
focus-case-workshop = Il laboratorio chiuso a chiave
focus-story-workshop = La porta era chiusa dall’interno, eppure le forbici sono sparite. Perché c’è un filo sulla calamita?
focus-case-kitchen = Il cuoco di mezzanotte
focus-story-kitchen = Ogni notte qualcuno cuoce una pizza minuscola. Il gatto è pagato per non vedere niente.
focus-story-hound = Qualcosa ulula nella brughiera al chiaro di luna. La signora Hudson ti ha preparato gli stivali.
focus-case-desert = I due miraggi
focus-story-desert = Il cammello è tornato da solo, con due bussole. Indicano direzioni opposte.
focus-case-forest = Le scorte per l’inverno
focus-story-forest = Lo scoiattolo ha due nascondigli per le noci. Li ha dimenticati entrambi, e la neve è in arrivo.
focus-case-wedding = Gli anelli reali
focus-story-wedding = La principessa si sposa a mezzogiorno e i due anelli sono spariti. Mycroft ti chiede discrezione.
focus-story-scarlet = In questa stanza è tutto rosso: il colore non ti aiuterà. La signora Hudson ti augura buona fortuna.
focus-case-nursery = Il bebè che non dorme
focus-story-nursery = Il bebè vuole due cose, ma non sa dire quali. Tutta Baker Street è sveglia.
focus-case-museum = Scompiglio al museo
focus-story-museum = Qualcuno ha scambiato i cartellini, e il drago porta la corona. Il museo apre tra un’ora.
focus-story-pips = Arriva una busta con cinque semi e nessuna lettera. È il caso più difficile della signora Hudson.

## How each case ends

focus-solution-egg = L’uovo ha preso davvero il treno, e si è schiuso in prima classe.
focus-solution-snowman = Il coniglio aveva solo preso in prestito il naso. Ne resta metà.
focus-solution-bath = Era la scimmia, che insegnava all’anatra a tuffarsi.
focus-solution-birthday = L’orso ha confessato: era anche il suo compleanno.
focus-solution-bone = Il gatto aveva spedito l’osso sulla Luna. Il topo l’ha riportato.
focus-solution-farm = La volpe dormiva davvero. Il secchio è bucato.
focus-solution-picnic = L’hanno portato via cento coccinelle. La lumaca faceva il palo.
focus-solution-pirate = Il pappagallo non poteva parlare: aveva la chiave nel becco.
focus-solution-castle = Era un ragno che si esercitava. Otto zampe, e gliene manca una.
focus-solution-express = La lettera dice: «Watson ha di nuovo dimenticato la valigia.»
focus-solution-four = Le quattro croci erano le zampe di un elefante, in piedi sul tesoro.
focus-solution-observatory = La stella c’era, dietro un gufo posato sul telescopio.
focus-solution-circus = L’elefante era nel cappello, sotto il coniglio.
focus-solution-reef = Il polpo li ha restituiti tutti e otto. Nessuno gli stava bene.
focus-solution-workshop = Il sarto della porta accanto ha pescato le forbici da sotto l’uscio.
focus-solution-kitchen = Il topo ha aperto una pizzeria. Il gatto è pagato in acciughe.
focus-solution-hound = Il terribile mastino è un cucciolo che ha paura del buio.
focus-solution-desert = Una indica il nord. L’altra è un orologio.
focus-solution-forest = Una scorta è sotto l’orso. L’altra è diventata un albero.
focus-solution-wedding = I due anelli erano nella torta. Tutti hanno masticato piano.
focus-solution-scarlet = Era solo marmellata. La signora Hudson è sollevata.
focus-solution-nursery = Il bebè voleva il latte e la luna. Si è accontentato del latte.
focus-solution-museum = Il custode aveva spolverato tutto senza occhiali.
focus-solution-pips = Li ha spediti la signora Hudson, perché tu li pianti. Ora sei un maestro detective.
