### The pages for those who have borrowed a real box. Model-written.

real-box-link = Hai preso in prestito la scatola vera? Impara a giocare in cinque minuti.
real-box-lead = Hai la scatola. Ecco come si gioca, in cinque minuti.
real-box-print = Stampa, fronte-retro
real-box-screen = Gioca sullo schermo
real-box-return = Prima di restituire la scatola
real-box-return-about = Spunta tutto quello che trovi. Se manca qualcosa, dillo alla ludoteca.
real-box-complete = C’è tutto. Grazie!
real-box-untick = Togli tutte le spunte
real-box-cleared = Cancellato.
real-box-leaflet = Il foglio delle regole
real-box-pictures = Questo riassunto e le sue immagini sono nostri. Quelle della tua scatola sono diverse.
real-box-aim = Lo scopo
