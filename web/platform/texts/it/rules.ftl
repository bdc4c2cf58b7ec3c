### What the rules pages of all games share. Model-written.

rules-contents = Indice
rules-original = La regola della scatola
rules-original-about = Quello che dicono le regole del gioco vero.
rules-ruling = Se hai un dubbio
rules-ruling-about = Le regole del gioco vero non lo dicono, così abbiamo scelto noi una risposta.
rules-ours = Che cosa abbiamo inventato
rules-ours-about = Quello che trovi solo nel nostro gioco sullo schermo.
