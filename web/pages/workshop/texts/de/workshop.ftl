### Model-written.

workshop-title = Einen Workshop leiten
workshop-lead = Ein ganzer Raum spielt eine Partie auf der Leinwand. Öffnen Sie diese Seite auf dem Computer, der am Beamer hängt.
workshop-hands = Per Handzeichen
workshop-hands-about = Sie brauchen kein weiteres Gerät. Die Klasse spielt mit dem Computer, und Sie drücken, was die meisten gewählt haben.
workshop-teams = In Teams
workshop-teams-about = Bis zu 30 Tablets oder Handys spielen in zwei Teams mit. Jedes Tippen ist eine Stimme. Gezogen wird, sobald das ganze Team abgestimmt hat oder Sie „Abstimmung beenden“ drücken.
workshop-try = Probieren Sie es am Vortag aus. Hat Ihre Technik ein Relais eingerichtet, scannen alle einen Code. Sonst verbinden sich die Geräte einzeln, im selben WLAN: Jedes scannt diesen Bildschirm und zeigt dann der Kamera dieses Computers einen Code.
workshop-same-deal = Oder jedem Tablet dieselbe Ausgangslage geben
workshop-plans = Zwei Abläufe für 45 Minuten
workshop-print = Abläufe drucken
workshop-minutes = { $minutes } Min.
workshop-ask = Fragen Sie zum Schluss:

workshop-focus-open = Halten Sie zwei Dinge hoch. Was haben sie gemeinsam? Bei Focus lässt man seine geheime Karte erraten, indem man ähnliche Karten nimmt.
workshop-focus-hands = Spielen Sie per Handzeichen. Das Geheimnis der Klasse ist die umrahmte Karte; Watson sieht sie nicht. Sammeln Sie drei Ideen wie „B3“, lassen Sie sie begründen und stimmen Sie ab.
workshop-focus-talk = Lesen Sie, was Watson erklärt. Hat er die Hinweise so verstanden, wie sie gemeint waren?
workshop-focus-teams = Spielen Sie in Teams, an zwei Enden des Raums. Beide gewinnen gemeinsam: Sie flüstern und verdecken ihre Bildschirme. Ohne Geräte spielen Sie noch einmal mit Watson.
workshop-focus-make = Jedes Kind malt zwei Hinweise auf ein eigenes Geheimnis, und ein anderes errät es.
workshop-focus-ask = Warum war ein Hinweis für euch klar, für das andere Team aber nicht?

workshop-spiderwick-open = Erzählen Sie die Geschichte: Die Kinder müssen ihrem Onkel ein Handbuch bringen, und die Kobolde wollen es stehlen.
workshop-spiderwick-hands = Spielen Sie per Handzeichen gegen die Kobolde des Computers. Lesen Sie die nummerierten Züge vor und stimmen Sie ab. Jedes Mal würfelt ein anderes Kind.
workshop-spiderwick-talk = Betrachten Sie gemeinsam den Spielplan. Wo hat sich ein Risiko gelohnt?
workshop-spiderwick-teams = Spielen Sie in Teams, Kinder gegen Kobolde. Jedes Team berät sich zuerst. Trödelt jemand, drücken Sie „Abstimmung beenden“. Ohne Geräte spielen Sie noch einmal gegen den Computer.
workshop-spiderwick-make = Jedes Kind erfindet ein Wesen für das Handbuch: mit Namen, Bild und einer besonderen Kraft.
workshop-spiderwick-ask = Was hat das Glück entschieden, und was ihr?
