### Model-written.

## What the player is asked. $card-the is a name with its article; a name may be plural.

focus-briefing =
    { $count ->
        [one] Die umrahmte Karte ist dein Geheimnis.
       *[other] Die zwei umrahmten Karten sind deine Geheimnisse.
    } Verrate { $name } nichts!
focus-my-card =
    { $count ->
        [one] Meine Karte
       *[other] Meine Karten
    }
focus-secret-is =
    { $count ->
        [one] Deine Geheimkarte
       *[other] Deine Geheimkarten
    }: { $card-the }.
focus-ask-side =
    Nimm aus dem roten Vorrat einen Hinweis auf { $count ->
        [one] deine Geheimkarte
       *[other] eine deiner Geheimkarten
    }.
focus-ask-side-framed =
    { $count ->
        [one] Dein Geheimnis hat
       *[other] Deine Geheimnisse haben
    } einen Goldrand. Nimm einen Hinweis aus dem roten Vorrat.
focus-ask-answer = Wollt ihr jetzt raten?
focus-ask-point =
    Zeige auf { $count ->
        [one] die Geheimkarte
       *[other] die zwei Geheimkarten
    } von { $name }.
focus-thinking = { $name } überlegt …
focus-clue-sure = { $card-the }: ein Hinweis auf dein Geheimnis?
focus-take-sure = Willst du { $card-acc } nehmen?
focus-point-sure = Auf { $card-acc } zeigen?
focus-point-another = Du hast { $card-acc } gewählt. Jetzt die zweite Karte.
focus-own-secret = Vorsicht! Das ist deine Geheimkarte. Wer sie nimmt, verliert.
focus-take = Nehmen
focus-clue = Hinweis
focus-aside = Weglegen
focus-hint-aside = Das ist kein Hinweis: Leg die Karte weg.
focus-take-anyway = Nehmen und verlieren
focus-point = Zeigen
focus-raise = Hand heben
focus-accept = Ja, wir raten
focus-refuse = Noch nicht
focus-partner-started = { $name } hat die nächste Runde begonnen.
focus-raise-short = Melden

## What happened. $you is "yes" when the sentence is about the only player at the screen.

focus-event-start =
    { $you ->
        [yes] Du beginnst.
       *[no] { $name } beginnt.
    }
focus-event-take =
    { $you ->
        [yes] Du nimmst
       *[no] { $name } nimmt
    } { $card-acc }.
focus-event-aside =
    { $you ->
        [yes] Du legst { $card-acc } weg.
       *[no] { $name } legt { $card-acc } weg.
    }
focus-event-raise =
    { $you ->
        [yes] Du hebst
       *[no] { $name } hebt
    } die Hand.
focus-event-accept =
    { $you ->
        [yes] Du sagst
       *[no] { $name } sagt
    } Ja.
focus-event-refuse =
    { $you ->
        [yes] Du willst
       *[no] { $name } will
    } mehr Hinweise.
focus-event-point =
    { $you ->
        [yes] Du hast
       *[no] { $name } hat
    } heimlich gewählt.
focus-both-right = Ihr liegt beide richtig!
focus-one-right =
    { $you ->
        [yes] Nur du liegst richtig.
       *[no] Nur { $name } liegt richtig.
    }
focus-none-right = Diesmal liegt niemand richtig.
focus-secret-of =
    { $you ->
        [yes] Du hattest { $card-acc }.
       *[no] { $name } hatte { $card-acc }.
    }
focus-guess-of =
    { $you ->
        [yes] Du hast auf { $card-acc } gezeigt.
       *[no] { $name } hat auf { $card-acc } gezeigt.
    }
focus-won = Fall gelöst!
focus-lost = Diesmal nicht
focus-lost-by = { $name } hat sich geirrt
focus-my-mistake = „Entschuldige! Ich hätte { $card-acc } nicht nehmen sollen“, sagt { $name }.

## The table

focus-round = Runde { $round }
focus-round-starts = Runde { $round }. { $start }
focus-status = Runde { $round } von { $rounds } · Punkte { $score }
focus-cards-left = { $count } Karten auf dem Tisch
focus-memo = Der Fall
focus-memo-clue = Nimm Karten, die an dein Geheimnis erinnern.
focus-memo-danger = Nimm nie eine Geheimkarte: nicht deine und nicht die deines Partners.
focus-memo-base = Ihr gewinnt, wenn nur noch die Geheimkarten auf der grünen Matte liegen.
focus-memo-sherlock = Du kennst die Lösung? Heb die Hand. Jede übrige Karte ist ein Punkt.
focus-sum = Summe
focus-grid = Das Raster
focus-side = Der Vorrat
focus-at-side = im Vorrat
focus-you = Du
focus-clues-of =
    { $you ->
        [yes] Deine Hinweise
       *[no] Hinweise von { $name }
    }
focus-no-clues = Keine Hinweise.
focus-asides-of =
    { $you ->
        [yes] Keine Hinweise: von dir weggelegt
       *[no] Keine Hinweise: von { $name } weggelegt
    }
focus-no-asides = Keine Karten.

## The computer's account of a round

focus-explains = { $name } erklärt
focus-my-clues = Warum ich diese Karten nahm
focus-my-guesses = Was ich nach deinen Hinweisen dachte
    .about = Je größer das Bild, desto sicherer war ich.
focus-after-clue = Nach deinem Hinweis „{ $card }“:
focus-your-card = deine Geheimkarte

## Lessons

focus-guide-1 = Welche Karte passt zu deinem Geheimnis?
focus-guide-2 = Ein Geheimnis mit Schild bleibt liegen. Nimm eine andere Karte!
focus-guide-3 = Was kein Hinweis ist, kommt in den Korb.
focus-guide-4 = Lass nur unsere zwei Geheimnisse liegen, dann gewinnen wir!
focus-guide-shielded = Vorsicht! Das ist mein Geheimnis: Es bleibt liegen.
focus-guide-mine = Hoppla, das ist mein Geheimnis: Nimm eine andere Karte!
focus-guide-yours = Hoppla, das ist dein Geheimnis: Nimm eine andere Karte!
focus-lesson-mycroft = Ihr habt je zwei Geheimkarten, und beide brauchen Hinweise.
focus-lesson-sherlock = Heb die Hand, sobald du die andere Geheimkarte kennst. Jede übrige Karte ist ein Punkt.
focus-lesson-answer = Dein Partner will jetzt raten. Sagst du „Noch nicht“, darfst später nur du die Hand heben.
focus-lesson-point = Beide richtig: alle Punkte. Nur einer: die Hälfte.

## What the rules refuse

refusal-focus-side-first = Dein erster Hinweis kommt aus dem roten Vorrat.
refusal-focus-answer-first = Eine Hand ist oben. Erst kommt die Antwort.
refusal-focus-point-in-grid = Eine Geheimkarte liegt immer auf der grünen Matte.
refusal-focus-card-gone = Diese Karte liegt nicht mehr auf dem Tisch.
refusal-focus-no-asides = In diesem Spiel ist jede genommene Karte ein Hinweis.
refusal-focus-no-raising = Die Hand hebt man nur mit den Sherlock-Regeln.
refusal-focus-was-refused = Nur wer „Noch nicht“ gesagt hat, darf jetzt die Hand heben.
refusal-focus-point-each = Zeige für jedes Geheimnis auf eine Karte.
refusal-focus-known-secret = Du weißt jetzt, dass das eine Geheimkarte ist. Lass sie liegen.

## Second chances

focus-oh-no = Oh nein!
focus-was-secret =
    { $you ->
        [yes] Das war deine Geheimkarte.
       *[no] Das war die Geheimkarte von { $name }.
    }
focus-put-back = Zweite Chance: Sie kommt zurück!
focus-wrong-own = Auch deine eigene Geheimkarte muss liegen bleiben.
focus-wrong-unlucky = Pech: Kein Hinweis hat klar darauf gezeigt.
focus-wrong-clue = Es gab einen Hinweis: { $card-acc }.
focus-take-another = Nimm eine andere Karte.
focus-known-secret =
    { $you ->
        [yes] Ihr wisst beide, dass du { $card-acc } hast.
       *[no] Ihr wisst beide, dass { $name } { $card-acc } hat.
    }

## Warnings

focus-own-chance = Vorsicht! Das ist deine Geheimkarte. Sie zu nehmen kostet eine zweite Chance.
focus-own-point = Vorsicht! Das ist deine Geheimkarte, also kann { $name } sie nicht haben.
focus-choose-anyway = Trotzdem wählen
focus-refusal-stands =
    { $you ->
        [yes] Du hast „noch nicht“ gesagt: Nur du darfst die Hand heben.
       *[no] { $name } hat „noch nicht“ gesagt: Nur { $name } darf die Hand heben.
    }

## Notes

focus-notes = Verdacht
focus-notes-done = Fertig markiert
focus-notes-ask = Markiere Karten, die deinem Partner gehören könnten. Nur du siehst das.
focus-suspects = Deine Verdächtigen: { $pieces }.
focus-take-suspect = Du hattest diese Karte markiert.

## The end of a match

focus-scored =
    Insgesamt { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
focus-points-left = Jede Karte auf dem Tisch zählt einen Punkt: { $score }.
focus-belief-sure = fast sicher: { $card }
focus-belief-likely = gut möglich: { $card }
focus-belief-maybe = vielleicht: { $card }

## Asking, and telling what happened

focus-ask-junior = Nimm eine Karte, aber nicht die von { $name }!
focus-ask-take = Nimm einen Hinweis, aber nicht das, was { $name } geheim hält!
focus-ask-clear =
    Nimm eine Karte, aber nicht die, die { $name } geheim hält! Noch { $count } { $count ->
        [one] Karte
       *[other] Karten
    } von der grünen Matte bis zum Sieg.
focus-cleared = Auf der grünen Matte liegen nur noch die Geheimkarten!
focus-partner-slipped = Hoppla: { $name } hat aus Versehen { $card-acc } genommen und eine zweite Chance verbraucht.
focus-i-slipped = Entschuldige! Ich habe aus Versehen { $card-acc } genommen. Das hat uns eine zweite Chance gekostet.
focus-chances-left =
    { $count ->
        [0] Kein Fehler mehr erlaubt
        [one] { $count } Fehler erlaubt
       *[other] { $count } Fehler erlaubt
    }
focus-lesson-base = Nimmt jemand eine Geheimkarte, verliert ihr beide.
focus-lesson-asides = Eine Karte passt nicht zu deinem Geheimnis? Leg sie weg, in den Korb.
focus-day-status = Fall des Tages · Runde { $round } von { $rounds }

## Ranks

focus-rank = Euer Rang: { $rank }.
focus-rank-next = Den nächsten gibt es ab { $score } Punkten.
focus-rank-apprentice = Lehrling
focus-rank-constable = Wachtmeister
focus-rank-inspector = Inspektor
focus-rank-chief = Chefinspektor
focus-rank-sherlock = Sherlock Holmes persönlich

## A name that someone typed has no known article

focus-own-card = { $name }
    .the = „{ $name }“
    .acc = „{ $name }“
    .dat = „{ $name }“

## Find my secret

focus-finding-ask = { $name } zeigt { $card-acc }. Tippe auf das Geheimnis!
focus-guide-find = Mein Hinweis: { $card-the }. Tippe auf mein Geheimnis!
focus-finding-again = Die nicht. Was passt zu { $card-dat }?
focus-finding-cheer = Super!
focus-finding-seeks = { $name } sucht das Geheimnis …
focus-finding-both = Beide Geheimnisse gefunden!
focus-finding-status = Runde { $round } von { $rounds }
focus-finding-won = Alle Geheimnisse gefunden!
focus-finding-tries = Beim ersten Versuch: { $count } von { $total }.
focus-event-found =
    { $you ->
        [yes] Ja! Du hast { $card-acc } gefunden!
       *[no] Ja! { $name } hat { $card-acc } gefunden!
    }
focus-event-missed =
    { $you ->
        [yes] Du tippst
       *[no] { $name } tippt
    } auf { $card-acc }: leider nicht.
refusal-focus-point-first = Finde zuerst das Geheimnis auf der grünen Matte.
refusal-focus-missed-already = Diese Karte hast du schon versucht. Tippe auf eine andere.
