### Decks, wherever they are opened or played. Model-written.

## A file that cannot be used

deck-problem-heavy = «{ $file }» supera i { $limit } MB. Scegli una copia più piccola.
deck-problem-pixels = «{ $file }» supera i { $limit } megapixel. Scegli una copia più piccola o scansionala a 300 dpi.
deck-problem-heic = «{ $file }» è una foto HEIC, che questo browser non sa leggere. Esportala in JPEG dall’app delle foto, o fanne uno screenshot.
deck-problem-not-a-picture = «{ $file }» non è un’immagine che questo browser sa leggere. Salvalo come JPEG o PNG, o fanne uno screenshot.
deck-problem-canvas = «{ $file }» non è stato aggiunto, perché questo browser altera le immagini per proteggere la tua privacy. Consenti i dati canvas per questo sito, nella barra degli indirizzi, o usa un altro browser.
deck-problem-unreadable = Non è stato possibile leggere «{ $file }». Riprova.
deck-problem-not-a-deck = «{ $file }» non è un mazzo. Il file di un mazzo viene dalla pagina «Crea il tuo mazzo» e finisce con .deck.json.
deck-problem-damaged = «{ $file }» è danneggiato o incompleto. Chiedine una nuova copia.
deck-problem-encoding = «{ $file }» è stato risalvato in una vecchia codifica e gli accenti sono illeggibili. Usa l’originale, oppure salvalo in UTF-8.
deck-problem-bad-picture = L’immagine { $number } di «{ $file }» è danneggiata. Chiedi una nuova copia.
deck-problem-newer = «{ $file }» viene da una versione più recente di questi giochi.
deck-problem-count = Un mazzo ha da { $fewest } a { $most } carte, e «{ $file }» ne ha { $count }.
deck-problem-absent = «{ $file }» non è stato trovato sul sito della biblioteca.
deck-problem-other = «{ $file }» non è la versione di «{ $title }» con cui è cominciata questa partita.

## Privacy

privacy-decks = I mazzi che crei o apri, con le loro immagini. Solo gli ospiti di una partita dal vivo che usa un mazzo ne ricevono le immagini.

## Publishing

publish-decks = I vostri mazzi per Focus
publish-about = Ogni mazzo compare sulla scatola di Focus. Il suo file va nella stessa cartella di settings.json. Pubblicate solo immagini che avete il diritto di pubblicare.
publish-file = Aggiungere il file di un mazzo
publish-add = Aggiungere «{ $title }»
publish-remove = Togliere «{ $title }»
publish-make = Creare un mazzo
publish-address = Il suo indirizzo per il catalogo, quando i file saranno su questo server

## Playing

decks = Altri mazzi
refusal-focus-unknown-deck = Il mazzo «{ $value }» non è disponibile qui. Se hai il suo file, aprilo nella pagina «Crea il tuo mazzo».
deck-received = Il mazzo «{ $title }» ora è sulla scatola di Focus.
deck-named = Mazzo: { $title }
deck-edit = Modifica questo mazzo
deck-missing = Questa partita usa il mazzo «{ $title }», che non è su questo dispositivo. La partita resta salvata. Per continuare, apri il file del mazzo.
deck-open = Apri il file del mazzo
