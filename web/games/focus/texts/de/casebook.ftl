### The casebook and the case of the day. Model-written.

## Players and their files

focus-player = Wer spielt?
focus-player-add = Neuer Name
focus-player-name = Dein Name
focus-with-watson = Mit Watson spielen
focus-with-friend = Zu zweit spielen
focus-file = Deine Datei
    .about = Sie enthält deine Sterne und deine Tage. Öffne sie auf einem anderen Gerät, um dort weiterzuspielen.
focus-file-save = Meine Datei speichern
focus-file-open = Eine Spielerdatei öffnen
focus-file-read =
    Willkommen, { $name }! Du hast auf diesem Gerät { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }.
focus-file-other = Das ist keine Spielerdatei. Ein gespeichertes Spiel öffnest du auf der Startseite.
focus-file-damaged = Diese Datei wurde verändert oder ist unvollständig. Auf diesem Gerät hat sich nichts geändert.
focus-file-encoding = Diese Datei wurde in einer alten Kodierung neu gespeichert, ihre Umlaute und Akzente sind unlesbar. Nimm das Original oder speichere sie als UTF-8.
focus-file-newer = Diese Datei stammt aus einer neueren Version der Spiele. Auf diesem Gerät hat sich nichts geändert.

## The case of the day

focus-month-before = Voriger Monat
focus-month-after = Nächster Monat
focus-day-waiting = Diesen Fall kannst du spielen, wann du willst.
focus-day-first =
    Dein erster Versuch brachte { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }. Weitere Versuche sind nur zum Üben.
focus-points-won =
    { $score ->
        [one] { $score } Punkt.
       *[other] { $score } Punkte.
    }
focus-day-result = Focus, der Fall vom { $date }
focus-day-share = Dein Ergebnis zum Teilen

## Stars

focus-stars-of = { $count } von 3 Sternen
focus-stars-total = { $count } von { $total } Sternen
focus-goals = Sterne
focus-goals-are = Je ein Stern: { $goals }.
focus-goal-won = (gewonnen)
focus-goal-missed = (nicht gewonnen)
focus-goal-solve = Den Fall lösen
focus-goal-slips =
    { $count ->
        [0] Keinen Fehler machen
       *[other] Höchstens einen Fehler machen
    }
focus-goal-side =
    Ohne Fehler { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } im roten Vorrat lassen
focus-goal-score =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    } holen

## Chapters

focus-milestone = Von Mrs Hudson
focus-case-next = Als Nächstes
focus-next-case = Nächster Fall
focus-chapter-junior = Juniordetektiv
    .about = Neun Karten und eine zweite Chance.
focus-chapter-base = Baker Street
    .about = Die klassischen Regeln, mit einer zweiten Chance.
focus-chapter-sherlock = Schnell wie Sherlock
    .about = Drei Runden. Wer früh die Hand hebt, punktet mehr.
focus-chapter-mycroft = Mycrofts Geheimnisse
    .about = Je zwei Geheimkarten und zweimal eine zweite Chance.
focus-chapter-master = Meisterdetektiv
    .about = Drei Runden, mit je zwei Geheimkarten.

## The cases. Mrs Hudson's titles are in box.ftl.

focus-case-egg = Das entlaufene Ei
focus-story-egg = Im Gewitter ist ein Ei aus dem Nest gerollt. Hat es den Zug genommen?
focus-case-snowman = Die Nase des Schneemanns
focus-story-snowman = Der Schneemann ist ohne Nase aufgewacht. Kleine Spuren führen zum Haus.
focus-case-bath = Wer sitzt in der Wanne?
focus-story-bath = Hinter der Tür planscht jemand. Auf der Matte liegt eine Bananenschale.
focus-case-birthday = Die angeknabberte Torte
focus-story-birthday = Vor der Feier fehlt ein Stück. Der Dieb hatte Honig an den Pfoten.
focus-case-bone = Ein Knochen auf dem Mond
focus-story-bone = Jede Nacht bellt der Hund den Himmel an. Was hat die Katze in die Rakete gelegt?
focus-case-farm = Der leere Milcheimer
focus-story-farm = Jeden Morgen ist der Eimer leer. Der Fuchs sagt, er habe geschlafen.
focus-case-picnic = Das verschwundene Picknick
focus-story-picnic = Watson hat nur kurz die Augen geschlossen. Übrig sind Krümel und winzige Spuren.
focus-case-pirate = Der stumme Papagei
focus-story-pirate = Nur der Papagei weiß, wo das Gold vergraben ist. Seit Dienstag sagt er kein Wort.
focus-case-castle = Das musikalische Gespenst
focus-story-castle = Um Mitternacht spielt das Klavier im Schloss von allein. Es verspielt sich immer beim selben Ton.
focus-case-express = Der Nachtexpress
focus-story-express = Ein Koffer hat eine Fahrkarte, aber keinen Besitzer. Darin liegt ein Brief an dich.
focus-story-four = Mrs Hudson hat eine Karte mit vier Kreuzen gefunden. Weit weg wartet ein Schatz.
focus-case-observatory = Der fehlende Stern
focus-story-observatory = Die Astronomin hat zweimal gezählt: Ein Stern fehlt. Schnell, bald wird es hell.
focus-case-circus = Der Elefantentrick
focus-story-circus = Der Zauberer hat den Elefanten weggezaubert. Jetzt weiß er nicht mehr, wie er ihn zurückholt.
focus-case-reef = Der Dieb mit acht Armen
focus-story-reef = In einer Nacht gingen acht Ringe über Bord. Bald spült die Flut die Spuren weg.
focus-case-workshop = Die verschlossene Werkstatt
focus-story-workshop = Die Tür war von innen verschlossen, doch die Schere ist weg. Warum hängt ein Faden am Magneten?
focus-case-kitchen = Der Koch um Mitternacht
focus-story-kitchen = Jede Nacht backt jemand eine winzige Pizza. Die Katze wird fürs Wegsehen bezahlt.
focus-story-hound = Bei Mondschein heult etwas im Moor. Mrs Hudson hat deine Stiefel eingepackt.
focus-case-desert = Die doppelte Fata Morgana
focus-story-desert = Das Kamel kam allein zurück, mit zwei Kompassen. Jeder zeigt in eine andere Richtung.
focus-case-forest = Der Wintervorrat
focus-story-forest = Das Eichhörnchen hat zwei Verstecke für seine Nüsse. Es hat beide vergessen, und bald schneit es.
focus-case-wedding = Die königlichen Ringe
focus-story-wedding = Die Prinzessin heiratet am Mittag, und beide Ringe sind weg. Mycroft bittet um Verschwiegenheit.
focus-story-scarlet = In diesem Zimmer ist alles rot, die Farbe hilft dir also nicht. Mrs Hudson wünscht viel Glück.
focus-case-nursery = Das schlaflose Baby
focus-story-nursery = Das Baby will zwei Dinge und kann nicht sagen, welche. Die ganze Baker Street ist wach.
focus-case-museum = Wirrwarr im Museum
focus-story-museum = Jemand hat die Schilder vertauscht, und der Drache trägt die Krone. In einer Stunde wird geöffnet.
focus-story-pips = Ein Umschlag kommt an, mit fünf Kernen und ohne Brief. Es ist Mrs Hudsons schwerster Fall.

## How each case ends

focus-solution-egg = Das Ei nahm wirklich den Zug und schlüpfte in der ersten Klasse.
focus-solution-snowman = Der Hase hatte die Nase nur geliehen. Die Hälfte ist noch da.
focus-solution-bath = Es war der Affe. Er brachte der Ente das Tauchen bei.
focus-solution-birthday = Der Bär hat gestanden: Er hatte auch Geburtstag.
focus-solution-bone = Die Katze hatte den Knochen zum Mond geschickt. Die Maus holte ihn zurück.
focus-solution-farm = Der Fuchs hat wirklich geschlafen. Der Eimer hat ein Loch.
focus-solution-picnic = Hundert Marienkäfer trugen es fort. Die Schnecke stand Schmiere.
focus-solution-pirate = Der Papagei konnte nicht reden: Er hatte den Schlüssel im Schnabel.
focus-solution-castle = Eine Spinne hat geübt. Acht Beine, und doch eins zu wenig.
focus-solution-express = Im Brief steht: „Watson hat schon wieder seinen Koffer vergessen.“
focus-solution-four = Die vier Kreuze waren die Füße eines Elefanten. Er stand auf dem Schatz.
focus-solution-observatory = Der Stern war immer da, hinter einer Eule auf dem Fernrohr.
focus-solution-circus = Der Elefant steckte im Hut, unter dem Hasen.
focus-solution-reef = Der Krake gab alle acht zurück. Keiner passte.
focus-solution-workshop = Der Schneider von nebenan hat die Schere unter der Tür durchgeangelt.
focus-solution-kitchen = Die Maus führt eine Pizzeria. Die Katze bekommt Sardellen.
focus-solution-hound = Der schreckliche Hund ist ein Welpe, der sich im Dunkeln fürchtet.
focus-solution-desert = Der eine zeigt nach Norden. Der andere ist eine Uhr.
focus-solution-forest = Ein Vorrat liegt unter dem Bären. Aus dem anderen ist ein Baum geworden.
focus-solution-wedding = Beide Ringe waren in der Torte. Alle kauten vorsichtig.
focus-solution-scarlet = Es war nur Marmelade. Mrs Hudson ist sehr erleichtert.
focus-solution-nursery = Das Baby wollte Milch und den Mond. Die Milch hat dann gereicht.
focus-solution-museum = Der Nachtwächter hatte ohne Brille abgestaubt.
focus-solution-pips = Mrs Hudson hat sie selbst geschickt, zum Einpflanzen. Du bist jetzt Meisterdetektiv.
