player-file-read =
    Ciao, { $name }! Hai { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    } su questo dispositivo.
player-file-other = Non è il file di un giocatore. Una partita salvata si apre dalla prima schermata.
player-file-damaged = Questo file è stato modificato o troncato. Su questo dispositivo non è cambiato nulla.
player-file-encoding = Questo file è stato risalvato in una vecchia codifica e gli accenti sono illeggibili. Usa l’originale, oppure salvalo in UTF-8.
player-file-newer = Questo file viene da una versione più recente dei giochi. Su questo dispositivo non è cambiato nulla.
player-file-heavy = Questo file supera { $most } MB, quindi non è il file di un giocatore.
player-file-not-kept = Questo dispositivo non ha potuto salvare il contenuto del file. Conserva il file.
