### The pages for those who have borrowed a real box. Model-written.

real-box-link = Hast du die echte Schachtel ausgeliehen? Lerne das Spiel in fünf Minuten.
real-box-lead = Du hast die Schachtel. So lernst du das Spiel in fünf Minuten.
real-box-print = Drucken, beidseitig auf ein Blatt
real-box-screen = Am Bildschirm spielen
real-box-return = Bevor die Schachtel zurückgeht
real-box-return-about = Hake alles ab, was du findest. Wenn etwas fehlt, sag es der Ludothek.
real-box-complete = Alles ist da. Danke!
real-box-untick = Alle Haken entfernen
real-box-cleared = Gelöscht.
real-box-leaflet = Die Spielanleitung
real-box-pictures = Diese Kurzregel und ihre Bilder sind von uns. Die Bilder in deiner Schachtel sehen anders aus.
real-box-aim = Das Ziel
