### The page for those who have borrowed the real box. Model-written.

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

## The die

die = Fehlt der Würfel?
die-roll = Würfeln
die-rolled = Wurf { $count }: eine { $face }
