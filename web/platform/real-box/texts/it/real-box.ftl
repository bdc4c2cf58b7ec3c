### The pages for those who have borrowed a real box. Model-written.

## Every box

real-box-link = Hai preso in prestito la scatola vera? Impara a giocare in cinque minuti.
real-box-lead = Hai la scatola. Ecco come si gioca, in cinque minuti.
real-box-print = Stampa questa pagina
real-box-screen = Gioca sullo schermo
real-box-return = Prima di restituire la scatola
real-box-return-about = Spunta tutto quello che trovi. Se manca qualcosa, dillo alla ludoteca.
real-box-complete = C’è tutto. Grazie!
real-box-leaflet = Il foglio delle regole
real-box-pictures = Questo riassunto e le sue immagini sono nostri. Quelle della tua scatola sono diverse.

## Focus

real-box-aim = Lo scopo
real-focus-aim-text = Siete in due, nella stessa squadra. Ognuno ha una carta segreta. Senza parlare, togliete le altre carte finché restano solo le vostre due.
real-focus-play = Come si gioca
real-focus-lay = Disponete 20 carte
real-focus-lay-text = Fate un quadrato di 16 carte illustrate. Mettetene altre 4 in fila, di lato.
real-focus-draw = Pesca il tuo segreto
real-focus-draw-text = Mescola le 16 carte segnaposto coperte e prendine una. Indica la tua carta nel quadrato: prima decidete dov’è l’alto. Non mostrarla!
real-focus-clue = Continuate a turno
real-focus-clue-text = A ogni turno prendi un nuovo indizio, ora dal quadrato o dal lato. Aggiungilo alla tua fila.
real-focus-side = Prendi il primo indizio
real-focus-side-text = Tra le 4 carte di lato, prendi quella che fa più pensare alla tua. Mettila davanti a te. Nessuno parla.
real-focus-lose = Attenzione!
real-focus-lose-text = Osserva gli indizi del tuo compagno. Se prendi la sua carta segreta, perdete tutti e due.
real-focus-win = Vincete insieme
real-focus-win-text = Vincete quando del quadrato restano solo le vostre due carte segrete.
real-focus-more = Quando conoscete il gioco
real-focus-sherlock = Sherlock: indovinate presto
real-focus-sherlock-raise = Giocate come sopra, ma fermatevi prima. Quando credi di conoscere la carta del tuo compagno, alza la mano: così proponi di fermarvi e indovinare. Se non è pronto, fa no con la testa e si continua. Toccherà a lui alzare la mano, e tu dovrai accettare.
real-focus-sherlock-score = Poi ognuno indica col dito la carta che crede dell’altro. Giusto tutti e due: 1 punto per carta rimasta, lato compreso. Uno solo: la metà. Nessuno: 0. Prendere la carta dell’altro fa sempre perdere. Giocate 3 manche e sommate.
real-focus-mycroft = Mycroft: due segreti a testa
real-focus-mycroft-text = Pescate 2 segnaposto a testa, con una sola fila di indizi per entrambi. Giocate al gioco base o a Sherlock. Una risposta è giusta solo se lo sono le sue due carte.
real-focus-hudson = I casi della signora Hudson
real-focus-hudson-text = Scegliete un caso, cercate le sue carte dal numero e giocate con quelle, con le regole che volete.
real-focus-hudson-short = (Le regole ne elencano solo 19: aggiungetene una a piacere.)
real-focus-pictures = Le carte illustrate. Le regole non dicono quante sono, ma citano numeri fino a 168.
real-focus-markers = 16 carte segnaposto
real-focus-no-list = Le regole non hanno un elenco del contenuto. Se la tua scatola ne ha uno, segui quello.

## The score pad

pad = Segnapunti
pad-about = Per Sherlock e Mycroft. Una sola risposta giusta vale metà dei punti, per difetto: la metà di 15 fa 7. Se è stata presa una carta segreta, scegli 0 risposte giuste.
pad-round = Manche { $round }
pad-left = Carte rimaste, anche quelle a lato
pad-left-wrong = Scrivi un numero da 2 a 20.
pad-right = Risposte giuste
pad-points = Punti
pad-total = Totale
pad-clear = Cancella i punti

## The draw of secrets

lots = Manca un segnaposto?
lots-about = Pescate qui i vostri segreti. Guardate a turno, mentre l’altro si gira.
lots-each = Segreti per giocatore
lots-look = Giocatore { $player }: guarda
lots-look-again = Il giocatore { $player } ha visto. Rivedi
lots-sure = I segreti già visti saranno sostituiti.
lots-title = Solo per il giocatore { $player }
lots-place = Riga { $row }, colonna { $column }
lots-side = Gira lo schermo in modo che la fila di 4 carte sia dallo stesso lato che sul tavolo.
lots-hide = Visto, nascondi
lots-again = Pesca nuovi segreti
lots-drawn = I nuovi segreti sono pronti.

## The die

die = Manca il dado?
die-roll = Tira il dado
die-rolled = Tiro { $count }: un { $face }

## Spiderwick

real-spiderwick-aim-text = I bambini e i goblin vogliono la guida. I bambini vincono portandola allo zio Spiderwick, i goblin portandola a Mulgarath.
real-spiderwick-ready = Prima di cominciare
real-spiderwick-teams = Scegliete le squadre
real-spiderwick-teams-text = Una persona guida tutti i goblin, le altre un bambino a testa. In due, Jared affronta un goblin. L’ordine è Jared, Mallory, Simon, goblin.
real-spiderwick-board = Preparate il tabellone
real-spiderwick-board-text = Fissate la casa sul tabellone. I bambini partono dalla casa, i goblin dal loro campo. Mescolate un mazzo blu e un mazzo verde.
real-spiderwick-hide = I goblin nascondono
real-spiderwick-hide-text = Mettono i 4 gettoni oggetto coperti in 4 delle 5 stanze. Poi tirano il dado e mettono davanti a sé altrettante gabbie, con la gabbia in vista. Sono ancora da vincere.
real-spiderwick-search = Prima trovate la guida
real-spiderwick-walk = Gira per la casa
real-spiderwick-walk-text = Tira il dado e fai esattamente quei passi, mai in diagonale né attraverso un muro. Se sono più passi di quelli che ti servono, puoi restare dove sei.
real-spiderwick-tokens = Gira 1, 2, 3, 4
real-spiderwick-tokens-text = Quando ti fermi su un gettone, mostralo a tutti. È il numero 2, 3 o 4? Rimettilo coperto e ricorda dov’è.
real-spiderwick-chain = È il numero 1? Senza muoverti gira il 2, il 3 e poi il 4, e la guida è tua. Al primo errore si ricoprono tutti.
real-spiderwick-retry = In due, dopo un errore Jared può riprovare se al turno dopo fa almeno 3 col dado. Altrimenti salta quel turno.
real-spiderwick-cages = I goblin vincono gabbie
real-spiderwick-cages-text = Al loro turno tirano il dado. Se una gabbia davanti a loro ha quel numero, la vincono e la girano. Nella corsa ogni gabbia vinta vale un turno in più.
real-spiderwick-race = Poi correte nel bosco
real-spiderwick-trails = Tutti fuori!
real-spiderwick-trails-text = Trovata la guida, i bambini escono. Appena uno è fuori, partono i goblin. Le foglie arancioni portano allo zio, le impronte verdi a Mulgarath. Tutti possono usare i due sentieri.
real-spiderwick-turn = Tira, muovi, pesca
real-spiderwick-turn-text = Vai avanti o indietro; dei goblin se ne muove uno. Pesca una carta: blu i bambini, verde i goblin. Gioca subito una carta azione. Tieni coperta una carta lotta.
real-spiderwick-holder = Chi porta la guida?
real-spiderwick-holder-text = Prima di ogni giro, i bambini scelgono chi la porta. Possono mostrarsi le carte, ma non darsele. I goblin hanno tutto in comune.
real-spiderwick-red = Le caselle rosse
real-spiderwick-red-text = Un goblin che si ferma su una foglia rossa torna al campo. Un bambino su un’impronta rossa deve lottare. Sul tuo sentiero il rosso non fa nulla.
real-spiderwick-fight = Si lotta!
real-spiderwick-fight-text = Fermati su un avversario, o sulle spade e scegline uno. Il bambino gioca una carta lotta, i goblin possono pararla, e così via. Una carta non parata fa vincere il bambino. Altrimenti vincono i goblin.
real-spiderwick-loser = Se perdi la lotta
real-spiderwick-loser-text = Consegna la guida e scarta le tue carte. Poi tira il dado e torna indietro di altrettanto, senza nuove lotte. Si scartano anche le carte giocate.
real-spiderwick-has-board = 1 tabellone
real-spiderwick-has-house = La casa in 3D, con le basi di cartone
real-spiderwick-has-children = 3 figure su basi di plastica: Jared, Mallory e Simon
real-spiderwick-has-goblins = 3 goblin
real-spiderwick-has-tokens = 4 gettoni oggetto: montacarichi, chiave, baule e guida
real-spiderwick-has-cages = 6 gettoni gabbia
real-spiderwick-has-cards = 50 carte, blu e verdi
real-spiderwick-has-die = 1 dado
