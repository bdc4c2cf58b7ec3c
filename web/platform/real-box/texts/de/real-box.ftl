### The pages for those who have borrowed a real box. Model-written.

## Every box

real-box-link = Hast du die echte Schachtel ausgeliehen? Lerne das Spiel in fünf Minuten.
real-box-lead = Du hast die Schachtel. So lernst du das Spiel in fünf Minuten.
real-box-print = Diese Seite drucken
real-box-screen = Am Bildschirm spielen
real-box-return = Bevor die Schachtel zurückgeht
real-box-return-about = Hake alles ab, was du findest. Wenn etwas fehlt, sag es der Ludothek.
real-box-complete = Alles ist da. Danke!
real-box-leaflet = Die Spielanleitung
real-box-pictures = Diese Kurzregel und ihre Bilder sind von uns. Die Bilder in deiner Schachtel sehen anders aus.

## Focus

real-box-aim = Das Ziel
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
lots-sure = Die Geheimnisse, die ihr gesehen habt, werden ersetzt.
lots-title = Nur für Person { $player }
lots-place = Reihe { $row }, Spalte { $column }
lots-side = Halte den Bildschirm so, dass die Randreihe auf derselben Seite liegt wie auf dem Tisch.
lots-hide = Gemerkt, verstecken
lots-again = Neue Geheimnisse ziehen
lots-drawn = Neue Geheimnisse sind gezogen.

## The die

die = Fehlt der Würfel?
die-roll = Würfeln
die-rolled = Wurf { $count }: eine { $face }

## Spiderwick

real-spiderwick-aim-text = Kinder und Kobolde wollen das Handbuch. Die Kinder gewinnen, wenn sie es zu Onkel Spiderwick bringen, die Kobolde, wenn sie es zu Mulgarath bringen.
real-spiderwick-ready = Vor dem Spiel
real-spiderwick-teams = Wählt die Seiten
real-spiderwick-teams-text = Eine Person führt alle Kobolde, die anderen je ein Kind. Zu zweit spielt Jared gegen einen Kobold. Die Reihenfolge: Jared, Mallory, Simon, Kobolde.
real-spiderwick-board = Baut den Plan auf
real-spiderwick-board-text = Steckt das Haus auf den Plan. Die Kinder starten darin, die Kobolde in ihrem Lager. Mischt einen blauen und einen grünen Stapel.
real-spiderwick-hide = Die Kobolde verstecken
real-spiderwick-hide-text = Sie legen die 4 Plättchen verdeckt in 4 der 5 Räume. Dann würfeln sie und legen so viele Käfige vor sich, Käfig nach oben. Gewonnen sind die noch nicht.
real-spiderwick-search = Zuerst: Findet das Handbuch
real-spiderwick-walk = Geh durchs Haus
real-spiderwick-walk-text = Würfle und geh genau so viele Schritte, nie schräg und nie durch eine Wand. Sind das mehr Schritte, als du brauchst, darfst du stehen bleiben.
real-spiderwick-tokens = Deck 1, 2, 3, 4 auf
real-spiderwick-tokens-text = Hältst du auf einem Plättchen, zeig es allen. Ist es Nummer 2, 3 oder 4? Leg es verdeckt zurück und merk es dir.
real-spiderwick-chain = Ist es Nummer 1? Deck von dort aus die 2, die 3 und die 4 auf, und das Handbuch gehört dir. Bei einem Fehler werden alle wieder verdeckt.
real-spiderwick-retry = Zu zweit darf Jared es nach einem Fehler neu versuchen, wenn er im nächsten Zug mindestens 3 würfelt. Sonst setzt er aus.
real-spiderwick-cages = Kobolde gewinnen Käfige
real-spiderwick-cages-text = In ihrem Zug würfeln sie. Hat ein Käfig vor ihnen diese Zahl, gewinnen sie ihn und drehen ihn um. Im Rennen bringt jeder gewonnene Käfig einen Extrazug.
real-spiderwick-race = Dann: Rennt durch den Wald
real-spiderwick-trails = Raus aus dem Haus!
real-spiderwick-trails-text = Ist das Handbuch gefunden, verlassen die Kinder das Haus. Sobald eins draußen ist, starten die Kobolde. Orange Blätter führen zum Onkel, grüne Spuren zu Mulgarath. Alle dürfen beide nutzen.
real-spiderwick-turn = Würfeln, ziehen, Karte
real-spiderwick-turn-text = Zieh vor oder zurück; von den Kobolden zieht nur einer. Nimm eine Karte: Kinder blau, Kobolde grün. Spiel eine Aktionskarte sofort. Heb eine Kampfkarte verdeckt auf.
real-spiderwick-holder = Wer trägt das Handbuch?
real-spiderwick-holder-text = Vor jeder Runde bestimmen die Kinder, wer es trägt. Sie dürfen sich ihre Karten zeigen, aber nicht geben. Die Kobolde teilen alles.
real-spiderwick-red = Rote Felder
real-spiderwick-red-text = Ein Kobold auf einem roten Blatt muss zurück ins Lager. Ein Kind auf einer roten Spur muss kämpfen. Auf dem eigenen Pfad tut Rot nichts.
real-spiderwick-fight = Kampf!
real-spiderwick-fight-text = Halte bei einem Gegner, oder auf Schwertern und wähl einen. Das Kind spielt eine Kampfkarte, die Kobolde dürfen abwehren, und so weiter. Bleibt eine Karte ohne Abwehr, siegt das Kind, sonst die Kobolde.
real-spiderwick-loser = Wenn du verlierst
real-spiderwick-loser-text = Gib das Handbuch ab und wirf deine Karten weg. Würfle dann und geh so weit zurück, ohne neuen Kampf. Gespielte Karten werden auch abgelegt.
real-spiderwick-has-board = 1 Spielplan
real-spiderwick-has-house = Das 3D-Haus mit seinen Pappständern
real-spiderwick-has-children = 3 Figuren auf Plastikfüßen: Jared, Mallory und Simon
real-spiderwick-has-goblins = 3 Kobolde
real-spiderwick-has-tokens = 4 Plättchen: Speiseaufzug, Schlüssel, Truhe und Handbuch
real-spiderwick-has-cages = 6 Käfigplättchen
real-spiderwick-has-cards = 50 Karten, blau und grün
real-spiderwick-has-die = 1 Würfel
