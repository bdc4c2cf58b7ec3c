### The page for those who have borrowed the real box. Model-written.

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

## The die

die = Manca il dado?
die-roll = Tira il dado
die-rolled = Tiro { $count }: un { $face }
