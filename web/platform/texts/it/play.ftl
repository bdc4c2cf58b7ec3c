### Model-written.

## The first screen

description =
    .content = Gioca ai giochi della biblioteca nel browser, in compagnia o con il computer.
tagline = Scegli una scatola e gioca.
language = Lingua
loading = Prepariamo i giochi…
play = Gioca
get-games = Scarica questi giochi per la vostra biblioteca
occasion-kiosk = Postazione pubblica
kiosk-keeps-nothing = Questo computer condiviso non apre file, non ne salva e non copia nulla. Per portare via una partita, inquadra il suo codice QR.
occasion-deal = Distribuzione n. { $seed }
learn = Impara a giocare
more-ways = Altri modi di giocare
rules = Regole
continue = Continua
new-game = Nuova partita
all-games = Tutti i giochi
grown-ups = Adulti
with-computer = Con il computer
album = Album
album-count = { $count } su { $total }
album-gained = Questa figura è nel tuo album, che ora ne ha { $count }.
album-empty = Vinci una partita per avere la sua figura.
scene-again = Rivedi la scena
with-friend = Con un amico
with-devices = Su più dispositivi
side = Da che parte stai
own-tab = Apri in una nuova scheda
back-to-library = Torna alla biblioteca
borrow = Prendi in prestito la scatola
    .scan = Inquadra il codice per trovarla nel catalogo della biblioteca.
page-librarians = Per le biblioteche
page-workshop = Laboratori
page-privacy = Privacy
page-accessibility = Accessibilità
page-credits = Riconoscimenti
offline-preparing = Prepariamo il gioco offline…
offline-ready = Pronto per giocare offline.
offline-needs-https = Per giocare offline serve un indirizzo HTTPS.
offline-unavailable = Qui non si può giocare offline.

## Setting a match up

kind-human = Persona
kind-computer = Computer
kind-remote = Altro dispositivo
kind-away = Per messaggio
level = Livello del computer
level-easy = Principiante
level-normal = Normale
level-hard = Esperto
who = Chi gioca?
who-now = Chi gioca? { $name }
who-in-seat = Chi fa { $seat }?
who-arrives = Ecco { $name }.
who-is-this = È { $names }, o qualcun altro?
who-sits = Cambiare posto
player-new = Qualcun altro
player-change = Faccia e nome
player-more = Altro per { $name }
player-merge = Unisci a…
player-merge-yes = Unisci
player-merge-question = { $other } riceve le stelle e le partite di { $name }, che esce dall’elenco. Per un giorno giocato da entrambi resta il punteggio di { $other }.
player-merged = { $name } e { $other } ora sono una sola persona.
player-remove = Elimina
player-removed = { $name } non è più nell’elenco.
player-remove-question = { $name } sparirà per sempre, con stelle, giorni, record e le partite in cui qui non gioca nessun altro.
player-name = Il tuo nome, se vuoi
face = La tua faccia
face-fox = Volpe
face-panda = Panda
face-frog = Rana
face-lion = Leone
face-rabbit = Coniglio
face-pig = Maialino
face-cat = Gatto
face-dog = Cane
face-unicorn = Unicorno
face-monkey = Scimmia
face-koala = Koala
face-dragon = Drago

## Buttons and dialogs

close = Chiudi
cancel = Annulla
done = Fatto
sure = Confermi?
copy = Copia
copied = Copiato!
copy-by-hand = Il testo è selezionato: resta solo da copiarlo.
unreachable = Per questo serve una connessione. Puoi continuare a giocare.

## The table

board = Il tavolo
journal = La partita finora
notice-open = Apri il messaggio
words = Il tavolo a parole
your-turn = Tocca a te
round-over = Fine della manche
turn-of = Gioca { $name }
not-playable = Non giocabile adesso
next-round = Prossima manche
hide-secret = Visto, nascondi
empty-place = vuoto
in-grid = riga { $row }, colonna { $column }
pile-holds = { $title }: { $cards }
that-is = { $what }.
peek = Il mio segreto
pause = Pausa e spiegazioni
pause-end = Riprendi
pause-reason = { $name } pensa: { $reason }
hint = Consiglio
secret-on-request = Per sentire il tuo segreto, premi «{ $button }».
hint-not-now = Chiedi un consiglio quando tocca a te.
curtain-pass = { $name }, prendi lo schermo
curtain-look-away =
    { $names }, { $count ->
        [one] non guardare
       *[other] non guardate
    }!
only-for = Solo per { $name }
curtain-lift = Sono io, { $name }
vote-cast = Hai votato. Puoi ancora cambiare idea.
vote-cast-out-of-turn = Hai votato. Vale se tutta la tua squadra fa lo stesso.
votes-for =
    { $count ->
        [one] { $count } voto
       *[other] { $count } voti
    }{ $own ->
        [yes] , compreso il tuo
       *[no] { "" }
    }
turnout = { $name }: voti { $voted } su { $voters }
close-vote = Chiudi il voto
lesson-close = Chiudi la lezione

## The menu

menu = Menu
devices = Dispositivi
leave = Finisci più tardi
back-to-game = Torna a «{ $game }»
give-up = Abbandona
give-up-question = Questa partita verrà cancellata.
pace = Velocità
pace-calm = Calma
pace-fast = Veloce
pace-instant = Lampo
sound = Suoni
speech = Leggi ad alta voce
speech-voice = Voce
ask-all = Chiedimi prima di ogni mossa
speech-no-voice = Questo dispositivo non ha una voce italiana.

## The end

rematch = Gioca ancora
best-score =
    La tua partita migliore ha fatto { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }.
day-practice =
    { $you ->
        [yes] Il tuo primo tentativo ha fatto { $score ->
            [one] { $score } punto
           *[other] { $score } punti
        }. Questo è solo per allenarsi.
       *[no] { $name } ha già giocato questo giorno e si allena soltanto.
    }
day-counts = Per { $name }, questo tentativo conta.
result-share = Condividi
result-label = Il tuo risultato. Non svela nessuna carta.
replay = Rivedi
replay-step = Mossa { $step } di { $total }
replay-position = Mossa
replay-back = Mossa precedente
replay-forward = Mossa successiva
replay-leave = Smetti di rivedere

## Saved matches, files and links

saved = Le tue partite
saved-unknown = Una partita salvata
saved-finished = finita
saved-moves =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
saved-aside = altra versione
saved-not-stored = Non salvata: andrà persa se lasci questa pagina.
saved-limit-kiosk = Queste partite vengono cancellate prima del prossimo giocatore.
saved-limit-frame = Dentro la pagina di un altro sito, alcuni browser dimenticano queste partite quando si chiudono. Per sicurezza, salvane una in un file.
saved-limit-safari = Questo browser può dimenticare queste partite dopo una settimana senza visite. Per sicurezza, salvane una in un file.
saved-look = Guarda
saved-erase = Cancella
saved-erased = Partita cancellata: { $title }.
saved-waiting = C’è una partita da finire: { $detail }.
not-kept = Questo dispositivo non ha potuto salvare tutto. Andrà perso quando lasci la pagina.
not-kept-save = Salva in un file: { $name }
not-kept-match = partita a { $game }
not-kept-player = progressi di { $name }
undo = Ripristina
player-file = Il tuo file
    .about = Contiene le tue stelle, i tuoi giorni e le tue partite. Aprilo su un altro dispositivo per continuare lì.
player-file-save = Salva il mio file
player-file-open = Apri il file di un giocatore
restarting = Il gioco si era fermato. Sta ripartendo, e non si perde nulla.
other-tab-moved = La partita è andata avanti in un’altra scheda.
other-tab-removed = Questa partita, o uno dei suoi giocatori, è stata eliminata in un’altra scheda.
other-tab-clash = Un’altra scheda ha giocato prima. La tua versione è in «Le tue partite».
share = Invia o salva la partita
share-intro = Continua più tardi o su un altro dispositivo.
share-file = Salva in un file
share-link = Link
share-qr = Codice QR del link
share-too-long = Questa partita è troppo lunga per un codice QR. Usa il file.
share-secrets = Il link contiene tutta la partita. Chi ci si mette d’impegno potrebbe leggervi i segreti.
send = Invia a { $name }
send-prompt = Invia il link a { $name } e aspetta il suo.
send-intro = { $name } apre questo link, gioca e te ne invia uno nuovo.
send-end = Manda il link a { $name } per mostrare com’è finita.
send-with-app = Invia con un’app
import = Apri un file o un link
import-file = Scegli un file
import-link = Oppure incolla un link
import-open = Apri
unreadable = Questa partita non si apre
unreadable-kept = Resta conservata e puoi salvarla in un file.
both-kept = Le trovi tutte e due in «Le tue partite».
open-held = Apri la partita di questo dispositivo
own-link = Questo link è per il tuo compagno. Mostra il suo segreto.
own-link-open = Sono io il compagno

## A shared computer

next-player = Avanti il prossimo
idle = Ci sei ancora?
idle-warning = Il tavolo verrà sgomberato tra { $seconds } secondi.
idle-stay = Sto ancora giocando

## What the rules refuse, by the code of the GameError

refusal-unknown-game = Qui non c’è nessun gioco «{ $value }».
refusal-unknown-option = Questo gioco non ha l’opzione «{ $name }».
refusal-bad-value = L’indirizzo indica «{ $value }» per «{ $name }»: non è possibile.
refusal-options-clash = «{ $name }» e «{ $other }» non vanno insieme.
refusal-seat-count = Questa partita è per { $expected } giocatori, ma «seats» ne indica { $given }.
refusal-message-seats = Per messaggio servono due persone: «human» e «away».
refusal-illegal-move = Adesso non puoi farlo.
refusal-not-your-turn = Aspetta il tuo turno.
refusal-too-late = Troppo tardi: la partita è già andata avanti.
refusal-match-over = La partita è finita.
refusal-damaged-save = Non è una partita completa: è danneggiata, oppure è un’altra cosa.
refusal-save-bad-move = Questa partita è danneggiata: la mossa { $number } non rispetta le regole.
refusal-save-too-large = È troppo grande per essere una partita.
refusal-save-encoding = Questo file è stato risalvato in una vecchia codifica e gli accenti sono illeggibili. Usa l’originale, oppure salvalo in UTF-8.
refusal-newer-save = Questa partita viene da una versione più recente di Ludothèque. Chiedi alla biblioteca di aggiornarla.
refusal-several-links = Qui ci sono i link di più partite. Incollane uno solo.
refusal-bad-link = Questo link è tagliato o modificato. Fattelo rimandare.
refusal-link-diverged = Questa copia non è il seguito della partita su questo dispositivo.
