### Model-written.

workshop-title = Condurre un laboratorio
workshop-lead = Tutta la sala gioca una sola partita sul grande schermo. Aprite questa pagina sul computer collegato al proiettore.
workshop-hands = Per alzata di mano
workshop-hands-about = Non servono altri dispositivi. La classe gioca con il computer, e voi premete la scelta della maggioranza.
workshop-teams = A squadre
workshop-teams-about = Fino a 30 tablet o telefoni, in due squadre. Ogni tocco è un voto. La mossa si gioca quando tutta la squadra ha votato, o quando premete «Chiudi il voto».
workshop-try = Fate una prova il giorno prima. Se il vostro tecnico ha installato un relay, tutti inquadrano un solo codice. Altrimenti i dispositivi si collegano uno alla volta, sullo stesso Wi-Fi: ognuno inquadra questo schermo, poi mostra un codice alla fotocamera di questo computer.
workshop-same-deal = Oppure date a ogni tablet la stessa partita
workshop-plans = Due scalette di 45 minuti
workshop-print = Stampa le scalette
workshop-minutes = { $minutes } min
workshop-ask = Per finire, chiedete:

workshop-focus-open = Mostrate due oggetti. Che cosa hanno in comune? In Focus si fa indovinare la propria carta segreta prendendo carte che le somigliano.
workshop-focus-hands = Giocate per alzata di mano. Il segreto della classe è la carta incorniciata; Watson non la vede. Raccogliete tre idee, come «B3», fatele motivare e votate.
workshop-focus-talk = Leggete ciò che Watson spiega. Ha capito gli indizi come li intendeva la classe?
workshop-focus-teams = Giocate a squadre, ai due lati della sala. Vincono insieme: si parla sottovoce e si nasconde lo schermo. Senza dispositivi, rigiocate con Watson.
workshop-focus-make = Ogni bambino disegna due indizi per un segreto a sua scelta, e il vicino lo indovina.
workshop-focus-ask = Perché un indizio era chiaro per voi, ma non per l’altra squadra?

workshop-spiderwick-open = Raccontate la storia: i ragazzi devono portare una guida allo zio, e i goblin vogliono rubarla.
workshop-spiderwick-hands = Giocate per alzata di mano, contro i goblin del computer. Leggete le scelte numerate e votate. A ogni turno tira il dado un bambino diverso.
workshop-spiderwick-talk = Guardate insieme la mappa. Dove valeva la pena rischiare?
workshop-spiderwick-teams = Giocate a squadre, ragazzi contro goblin. Lasciate discutere ogni squadra prima del voto, e premete «Chiudi il voto» se qualcuno tarda. Senza dispositivi, rigiocate contro il computer.
workshop-spiderwick-make = Ogni bambino inventa una creatura per la guida: un nome, un disegno e un potere.
workshop-spiderwick-ask = Che cosa ha deciso la fortuna, e che cosa avete deciso voi?
