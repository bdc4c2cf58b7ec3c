### The page for those who have borrowed the real box. Model-written.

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
lots-title = Solo per il giocatore { $player }
lots-place = Riga { $row }, colonna { $column }
lots-side = Gira lo schermo in modo che la fila di 4 carte sia dallo stesso lato che sul tavolo.
lots-hide = Visto, nascondi
lots-again = Pesca nuovi segreti
lots-drawn = I nuovi segreti sono pronti.
