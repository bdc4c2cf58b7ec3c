### Model-written.

focus-title = Focus
focus-tagline = Führe deinen Partner zu deinem geheimen Bild, ganz ohne Worte.
focus-aim-1 = Ihr habt beide ein geheimes Bild. Nicht verraten!
focus-aim-2 = Nimm Karten, die an dein Bild erinnern.
focus-aim-3 = Nehmt keine Geheimkarte, dann gewinnt ihr zusammen.
focus-age = Ab 10, Junior ab 6
focus-players = 2 Personen, ein Team
focus-duration = 15 Min.
focus-day = Fall des Tages
focus-seat-holmes = Holmes
focus-seat-watson = Watson
focus-mode = Regeln
focus-mode-base = Klassisch
    .about = Räumt das Raster ab, bis nur die Geheimkarten übrig sind.
    .tile = Das Originalspiel
focus-mode-sherlock = Sherlock
    .about = Drei Runden. Wer früh rät, punktet mehr.
    .tile = Drei Runden um Punkte
focus-mode-junior = Junior
    .about = Hinweis ansehen, Geheimnis antippen. Für die Jüngsten.
focus-mode-mycroft = Mycroft
    .about = Räumt das Raster ab, mit je zwei Geheimkarten.
focus-mode-master = Meister
    .about = Sherlocks drei Runden, mit Mycrofts zwei Geheimkarten.
focus-deal = Bilder
focus-deal-any = Zufällig
    .about = Zu jedem Bild liegt ein guter Hinweis bereit.
focus-case-scarlet = Eine Studie in Scharlachrot
    .about = Ein schwerer Fall von Mrs Hudson: Alles ist rot.
focus-case-four = Das Zeichen der Vier
    .about = Ein schwerer Fall von Mrs Hudson: Schätze und Reisen.
focus-case-pips = Die fünf Orangenkerne
    .about = Ein schwerer Fall von Mrs Hudson: Früchte und Samen.
focus-case-hound = Der Hund von Baskerville
    .about = Ein schwerer Fall von Mrs Hudson: Tiere und das Moor.
focus-credit = Focus ist ein Spiel von Antonin Boccara und Romaric Galonnier, 2023 bei OldChap Games erschienen.
focus-first-match = Junior, Schritt für Schritt
focus-casebook = Fallbuch
focus-cases = Fälle
focus-with-computer = Mit Watson
focus-asides = Karten dürfen ohne Hinweis beiseitegelegt werden
focus-past-days = Frühere Tage
focus-day-open = Noch nicht gespielt
focus-day-begun =
    Angefangen: { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
focus-day-played =
    Gespielt: { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
focus-star-count =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
focus-make-deck = Eigenes Kartenset
