### The page for those who have borrowed the real box. Model-written.

real-focus-aim-text = Ihr seid zu zweit ein Team. Jeder hat eine Geheimkarte. Räumt ohne ein Wort die anderen Karten ab, bis nur eure beiden übrig sind.
real-focus-play = So wird gespielt
real-focus-lay = Legt 20 Karten aus
real-focus-lay-text = Legt 16 Bildkarten zu einem Quadrat. 4 weitere kommen in eine Reihe daneben.
real-focus-draw = Zieh dein Geheimnis
real-focus-draw-text = Misch die 16 Markierungskarten verdeckt und nimm eine. Sie zeigt deine Karte im Quadrat. Macht vorher aus, wo oben ist. Zeig sie niemandem!
real-focus-clue = Spielt abwechselnd weiter
real-focus-clue-text = Nimm in jedem Zug einen neuen Hinweis, jetzt aus dem Quadrat oder vom Rand. Leg ihn in deine Reihe.
real-focus-side = Nimm den ersten Hinweis
real-focus-side-text = Nimm von den 4 Karten am Rand die, die am meisten an deine erinnert. Leg sie vor dich. Niemand spricht.
real-focus-lose = Vorsicht!
real-focus-lose-text = Achte auf die Hinweise deines Partners. Nimmst du seine Geheimkarte, verliert ihr beide.
real-focus-win = Gewinnt gemeinsam
real-focus-win-text = Ihr gewinnt, wenn vom Quadrat nur noch eure beiden Geheimkarten übrig sind.
real-focus-more = Wenn ihr das Spiel kennt
real-focus-sherlock = Sherlock: früh raten
real-focus-sherlock-raise = Spielt wie oben, aber hört früher auf. Glaubst du, die Karte deines Partners zu kennen, heb die Hand: So schlägst du vor, jetzt zu raten. Ist er nicht so weit, schüttelt er den Kopf, und ihr spielt weiter. Dann hebt er als Nächster die Hand, und du musst annehmen.
real-focus-sherlock-score = Dann zeigt jeder auf die Karte, die er für die des anderen hält. Beide richtig: 1 Punkt pro übriger Karte, auch am Rand. Einer richtig: die Hälfte. Keiner: 0. Wer die Karte des anderen nimmt, verliert weiterhin. Spielt 3 Runden und zählt zusammen.
real-focus-mycroft = Mycroft: je zwei Geheimnisse
real-focus-mycroft-text = Zieht je 2 Markierungskarten und nutzt für beide eine Hinweisreihe. Spielt das Grundspiel oder Sherlock. Eine Antwort stimmt nur, wenn beide Karten stimmen.
real-focus-hudson = Die Fälle von Mrs Hudson
real-focus-hudson-text = Wählt einen Fall, sucht seine Karten nach den Nummern heraus und spielt damit nach beliebigen Regeln.
real-focus-hudson-short = (Die Anleitung nennt hier nur 19 Karten. Nehmt eine beliebige dazu.)
real-focus-pictures = Die Bildkarten. Die Anleitung nennt keine Anzahl, aber Nummern bis 168.
real-focus-markers = 16 Markierungskarten
real-focus-no-list = Die Anleitung hat keine Inhaltsliste. Hat deine Schachtel eine, gilt diese.

## The score pad

pad = Punkteblock
pad-about = Für Sherlock und Mycroft. Eine richtige Antwort bringt die Hälfte der Punkte, abgerundet: Die Hälfte von 15 ist 7. Wurde eine Geheimkarte genommen, wähle 0 richtige Antworten.
pad-round = Runde { $round }
pad-left = Übrige Karten, auch die am Rand
pad-left-wrong = Gib eine Zahl von 2 bis 20 ein.
pad-right = Richtige Antworten
pad-points = Punkte
pad-total = Summe
pad-clear = Block leeren

## The draw of secrets

lots = Fehlt eine Markierungskarte?
lots-about = Zieht eure Geheimnisse hier. Schaut nacheinander, während der andere wegsieht.
lots-each = Geheimnisse pro Person
lots-look = Person { $player }: ansehen
lots-look-again = Person { $player } hat geschaut. Noch einmal
lots-title = Nur für Person { $player }
lots-place = Reihe { $row }, Spalte { $column }
lots-side = Halte den Bildschirm so, dass die Randreihe auf derselben Seite liegt wie auf dem Tisch.
lots-hide = Gemerkt, verstecken
lots-again = Neue Geheimnisse ziehen
lots-drawn = Neue Geheimnisse sind gezogen.
