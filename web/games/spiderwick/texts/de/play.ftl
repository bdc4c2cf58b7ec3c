### Model-written.

## Names

spiderwick-name-goblins = der Koboldchef
spiderwick-name-goblin1 = Grik
spiderwick-name-goblin2 = Zub
spiderwick-name-goblin3 = Morg
spiderwick-room-kitchen = Küche
    .in = in der Küche
    .towards = Richtung Küche
spiderwick-room-library = Bibliothek
    .in = in der Bibliothek
    .towards = Richtung Bibliothek
spiderwick-room-parlour = Salon
    .in = im Salon
    .towards = Richtung Salon
spiderwick-room-bedroom = Schlafzimmer
    .in = im Schlafzimmer
    .towards = Richtung Schlafzimmer
spiderwick-room-attic = Dachboden
    .in = auf dem Dachboden
    .towards = Richtung Dachboden
spiderwick-token-1 = der Speiseaufzug
spiderwick-token-2 = der Schlüssel
spiderwick-token-3 = die Truhe
spiderwick-token-4 = das Handbuch
spiderwick-step-leaf = Blatt { $step }
spiderwick-step-print = Fußspur { $step }
spiderwick-room-square = { $room }, Reihe { $row }, Feld { $place }
spiderwick-goal-search-children = Finde Plättchen Nummer { $number }!
spiderwick-goal-search-goblins = Mach dich bereit!
spiderwick-goal-door = Raus aus dem Haus!
spiderwick-goal-children = Zum Onkel mit dem Buch!
spiderwick-goal-goblins = Zum Oger mit dem Buch!
spiderwick-goal-chase = Kämpf um das Handbuch!
spiderwick-goal-fight = Ein Kampf!

## What a square, a token or a card is

spiderwick-square-room = { $room }.
spiderwick-square-leaf-start = Der Start der Kinder.
spiderwick-square-print-start = Das Lager der Kobolde.
spiderwick-square-leaf-plain = Der Weg zu Onkel Spiderwick.
spiderwick-square-print-plain = Der Weg zu Mulgarath.
spiderwick-square-leaf-red = Rot: Ein Kobold, der hier stoppt, muss ins Lager.
spiderwick-square-print-red = Rot: Ein Kind, das hier stoppt, wird angegriffen.
spiderwick-square-leaf-goal = Onkel Spiderwick: das Ziel der Kinder.
spiderwick-square-print-goal = Mulgarath: das Ziel der Kobolde.
spiderwick-square-swords = Schwerter: Wer hier stoppt, kämpft.
spiderwick-safe = Hier kann kein Kobold angreifen.
spiderwick-crossing = Hier kreuzen sich die Wege.
spiderwick-door =
    Die Haustür ist { $open ->
        [true] offen
       *[false] zu
    }.
spiderwick-here =
    Hier { $count ->
        [one] steht
       *[other] stehen
    } { $names }.
spiderwick-token-down = Ein verdecktes Plättchen.
spiderwick-token-up = Plättchen { $number }: { $token }.
spiderwick-token-noted = Verdeckt. Es ist die { $number }, { $token }.
spiderwick-cards =
    { $count ->
        [0] keine Kampfkarte
        [one] { $count } Kampfkarte
       *[other] { $count } Kampfkarten
    }
spiderwick-hand = { $name }: { $cards }.
spiderwick-has-guide = Hat das Handbuch.
spiderwick-cages =
    Die Kobolde haben { $count ->
        [0] keinen Käfig
        [one] einen Käfig
       *[other] { $count } Käfige
    }.
spiderwick-combat-card = Kampfkarte
spiderwick-parries-left = Grüne Karten, die noch nicht weg sind, { $kind }: { $count }.
spiderwick-gone = Diese Karten der Kobolde sind weg:
spiderwick-kind-throw = roter Kreis
spiderwick-kind-hit = lila Dreieck
spiderwick-kind-charm = gelber Stern
spiderwick-last-card = Die Karte
spiderwick-fight-card = Der Kampf
spiderwick-wins-fight = { $name } gewinnt den Kampf
spiderwick-wins-guide = { $name } erobert das Handbuch
spiderwick-wins-and-keeps = { $name } siegt und behält das Buch
spiderwick-red-leaf-card = Ein rotes Blatt
spiderwick-back-to-camp = { $name } muss zurück ins Lager
spiderwick-action-keep = { $name } bekommt eine Kampfkarte
spiderwick-action-forward = { $name } geht { $count } vor
spiderwick-action-back = { $name } geht { $count } zurück
spiderwick-action-to-swords = { $name } läuft zu den Schwertern
spiderwick-action-to-crossing = { $name } läuft zur Kreuzung
spiderwick-action-push = { $name } geht { $count } zurück
spiderwick-action-disarm =
    { $count ->
        [0] Keine Karte zu holen
        [one] { $name } verliert eine Karte
       *[other] { $name } verliert { $count } Karten
    }
spiderwick-action-rally = Das Team geht { $count } vor
spiderwick-action-take =
    { $name } nimmt { $count ->
        [one] eine Kampfkarte
       *[other] { $count } Kampfkarten
    }

## What the player is asked

spiderwick-ask-hiding = Plättchen { $number } ist { $token }. Wo versteckst du es?
spiderwick-ask-hidden = Bleibt es bei diesen Verstecken?
spiderwick-ask-taking-cages = Würfle: Um wie viele Käfige spielst du?
spiderwick-ask-holder = Wer trägt in dieser Runde das Handbuch?
spiderwick-ask-rolling = Würfle!
spiderwick-ask-retry = Mit 3 oder mehr darfst du es noch mal versuchen.
spiderwick-ask-retry-or-walk = Noch mal versuchen oder weitergehen?
spiderwick-ask-walking =
    { $die ->
        [one] Ein Schritt
       *[other] { $die } Schritte
    }: Wohin?
spiderwick-ask-walker =
    Welcher Kobold geht { $die ->
        [one] einen Schritt
       *[other] { $die } Schritte
    }?
spiderwick-ask-turning = Wo ist die { $number }, { $token }?
spiderwick-ask-attacking = Gegen wen kämpfst du?
spiderwick-ask-attacker = Welcher Kobold greift an?
spiderwick-ask-fighting = Kämpfst du, oder gibst du nach?
spiderwick-ask-parry = Wehr ab! Das klappt, wenn du dasselbe Zeichen hast.
spiderwick-ask-strike = Tipp auf eine Karte und greif an.
spiderwick-ask-order = Tipp auf deine erste Karte. Die anderen folgen von links nach rechts.
spiderwick-then-show = Dann dürfen alle zusehen!
spiderwick-everyone-look = Alle hinschauen!
spiderwick-ask-next-card = Deine Karten liegen in deiner Reihenfolge. Spiel die nächste!
spiderwick-ask-chance = Ein Kampf kann das Handbuch bringen, wenn deine Karte dich nicht wegschickt.
spiderwick-ask-giving = Du hast das Handbuch verloren. Welches Kind bekommt es?
spiderwick-ask-retreating = Kampf verloren. Würfle, wie weit du zurückmusst.
spiderwick-ask-cage = Einen Käfig für einen Extrazug einsetzen?
spiderwick-ask-sure-red-print = Dort kann dich ein Kobold angreifen. Trotzdem hingehen?
spiderwick-ask-sure-red-leaf = Vielleicht musst du zurück ins Lager. Trotzdem hingehen?
spiderwick-confirm = Ja

## What each move would lead to

spiderwick-lead-roll = Würfeln
spiderwick-lead-token = Plättchen ansehen
spiderwick-lead-leave = Nach draußen
spiderwick-lead-win = Gewinnen!
spiderwick-lead-meeting = Zu { $names }
spiderwick-lead-guide = Dem Buch nachjagen
spiderwick-lead-swords = Zu den Schwertern
spiderwick-lead-red-print = Gefahr: Kobolde!
spiderwick-lead-red-leaf = Gefahr: rotes Blatt!
spiderwick-lead-stay = Stehen bleiben
spiderwick-lead-retry = Noch mal versuchen
spiderwick-lead-stop = Aufhören
spiderwick-lead-fight = Eine Karte spielen
spiderwick-lead-parry = Abwehren!
spiderwick-lead-strike = Karte { $number } spielen
spiderwick-lead-yield = Nachgeben
spiderwick-lead-cage = Käfig einsetzen
spiderwick-lead-pass = Für später aufheben
spiderwick-play-out = Bis zum Ende kämpfen!
spiderwick-next-card = Nächste Karte
spiderwick-swap-cards = { $first } und { $second } tauschen
spiderwick-unseen = Noch nicht gesehen
spiderwick-towards-door = Richtung Haustür
spiderwick-near-token = Neben das Plättchen
spiderwick-marked-square = Zum rosa Ring
spiderwick-way-forward = Vorwärts
spiderwick-way-detour = Umweg
spiderwick-way-back = Zurück
spiderwick-along-leaf = Blätter
spiderwick-along-print = Spuren
spiderwick-along-short-cut = Abkürzung
spiderwick-to-go = noch { $distance }
spiderwick-with-guide = hat das Handbuch
spiderwick-stronger = ist stärker
spiderwick-weaker = ist schwächer

## What happened, and why

spiderwick-event-hide = Die Kobolde haben die vier Plättchen versteckt.
spiderwick-event-roll-cages =
    Die Kobolde können { $count ->
        [one] einen Käfig
       *[other] { $count } Käfige
    } gewinnen.
spiderwick-event-roll-cage = Die Kobolde würfeln um einen Käfig: eine { $count }.
spiderwick-event-roll-walk = { $name } würfelt eine { $count }.
spiderwick-event-roll-retry = { $name } würfelt um eine neue Chance: eine { $count }.
spiderwick-event-cages-taken = Würfeln die Kobolde { $numbers }, gewinnen sie einen Käfig.
spiderwick-event-cage-won = Die Kobolde würfeln eine { $count } und gewinnen einen Käfig!
spiderwick-event-cage-spent = Die Kobolde setzen einen Käfig ein und ziehen noch mal.
spiderwick-walk-indoors = { $name } steht jetzt { $place }.
spiderwick-walk-out = { $name } geht nach draußen.
spiderwick-still-to-go = Noch { $distance } bis zum Ziel.
spiderwick-event-walk-roll =
    { $name } geht { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    }.
spiderwick-event-walk-card =
    Die Karte bewegt { $name } { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    } vor.
spiderwick-event-walk-push = Die Karte schiebt { $name } um { $count } zurück.
spiderwick-event-walk-retreat =
    { $name } hat verloren und flieht { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    } zurück.
spiderwick-event-walk-red-leaf = Ein rotes Blatt! { $name } muss zurück ins Lager.
spiderwick-event-stay-chosen = { $name } bleibt stehen.
spiderwick-event-stay-retry = { $name } bleibt und versucht es noch mal.
spiderwick-event-stay-low-roll = Weniger als 3: { $name } muss warten.
spiderwick-event-token = { $place }: die { $count }, { $token }!
spiderwick-out-of-order = Aber das ist zu früh.
spiderwick-event-cover-not-first = Das war die { $number }: Merk sie dir! Zuerst kommt die 1, also wird sie wieder verdeckt.
spiderwick-event-cover-mistake = Falsche Reihenfolge! Alles wird wieder verdeckt.
spiderwick-event-cover-stopped = Der Versuch ist vorbei, alles wird wieder verdeckt.
spiderwick-event-guide-found = { $name } hat das Handbuch gefunden, die Tür geht auf!
spiderwick-event-guide-first-out = { $name } ist zuerst draußen und nimmt das Handbuch.
spiderwick-event-guide-chosen = { $name } trägt das Handbuch.
spiderwick-event-guide-fight =
    { $side ->
        [goblins] Die Kobolde siegen und schnappen das Handbuch!
       *[child] Die Kobolde verlieren, { $name } bekommt das Handbuch!
    }
spiderwick-event-race = Der Wettlauf beginnt!
spiderwick-event-card = { $name } zieht „{ $title }“.
spiderwick-event-card-hidden = { $name } zieht eine Kampfkarte und behält sie.
spiderwick-event-take =
    { $name } { $count ->
        [0] findet keine Kampfkarte mehr
        [one] nimmt eine Kampfkarte
       *[other] nimmt { $count } Kampfkarten
    }.
spiderwick-event-equip =
    { $name } zieht mit { $count ->
        [one] einer Kampfkarte
       *[other] { $count } Kampfkarten
    } los.
spiderwick-event-discard-card =
    { $name } { $count ->
        [0] hat keine Kampfkarte zu verlieren
        [one] verliert eine Kampfkarte
       *[other] verliert { $count } Kampfkarten
    }.
spiderwick-event-discard-defeat =
    { $name } lässt { $count ->
        [one] eine Kampfkarte
       *[other] { $count } Kampfkarten
    } fallen.
spiderwick-event-fight-meeting = { $child } und { $goblin } treffen sich. Kampf!
spiderwick-event-fight-swords = { $name } steht auf Schwertern und fordert { $other } heraus!
spiderwick-event-fight-red-print = Eine rote Fußspur! { $goblin } lauert { $child } auf.
spiderwick-event-strike = { $name } greift an: { $title }!
spiderwick-event-parry = { $name } wehrt ab: { $title }!
spiderwick-event-blow-hidden = { $name } spielt eine Kampfkarte.
spiderwick-event-defeat-yielded =
    { $side ->
        [goblins] { $name } bekommt Angst und gibt nach.
       *[children] { $name } gibt nach.
    } { $winner } gewinnt den Kampf!
spiderwick-event-defeat-no-cards = { $name } kann keine Karte spielen. { $winner } gewinnt den Kampf!
spiderwick-empty-handed = Schnell, etwas zum Kämpfen!
spiderwick-first-blow = Gleich beim ersten Versuch!
spiderwick-event-defeat-no-parry = „{ $title }“ kommt durch. { $winner } gewinnt den Kampf!
spiderwick-event-win =
    { $name } bringt das Handbuch zu { $side ->
        [goblins] Mulgarath
       *[child] Onkel Spiderwick
    }!
spiderwick-won-children = Die Kinder gewinnen!
spiderwick-won-goblins = Die Kobolde gewinnen!
spiderwick-margin =
    Den anderen { $distance ->
        [one] fehlten das Handbuch und ein Schritt
       *[other] fehlten das Handbuch und { $distance } Schritte
    }.

## The board in words

spiderwick-choices = Deine Möglichkeiten
spiderwick-your-cards = Deine Karten
spiderwick-figures = Die Figuren
spiderwick-holdings = Karten und Käfige
spiderwick-house = Das Haus
spiderwick-forest = Der Wald
spiderwick-figure-at = { $name }: { $place }. Schritte bis zum Ziel: { $distance }.
spiderwick-piles = Karten im blauen Stapel: { $blue }. Im grünen: { $green }.
spiderwick-fight-now =
    { $child } kämpft gegen { $goblin }. { $count ->
        [0] Noch ist keine Karte gespielt.
       *[other] Gespielte Karten: { $cards }.
    }
spiderwick-openings = Nebenan: { $list }.
spiderwick-trail-leaf = Blätter, vom Haus (0) zu Onkel Spiderwick ({ $last }). Schwerter: { $swords }. Rot: { $red }. Kreuzungen: { $crossings }.
spiderwick-trail-print = Fußspuren, vom Lager (0) zu Mulgarath ({ $last }). Schwerter: { $swords }. Rot: { $red }. Kreuzungen: { $crossings }.
spiderwick-explore = Das Brett mit den Pfeiltasten erkunden
spiderwick-zoom-out = Das ganze Brett sehen
spiderwick-zoom-in = Zurück zum Geschehen
spiderwick-memory-aid = Gesehene Plättchen markieren

## Hints

spiderwick-hint = { $move }. { $reason }
spiderwick-chase-hint = Würfle, und zieh auf Schwerter.
spiderwick-hint-roll = Würfle einfach.
spiderwick-hint-hide-far = Versteck die 1 weit weg von den Kindern.
spiderwick-hint-new-token = Das könnte die 1 sein.
spiderwick-hint-dumbwaiter = Dort liegt die 1.
spiderwick-hint-towards-token = Von dort kommst du gut zu einem Plättchen.
spiderwick-hint-wait = Du stehst schon gut.
spiderwick-hint-try-again = Du weißt jetzt mehr als vorher.
spiderwick-hint-known-token = Es muss dieses sein.
spiderwick-hint-guess-token = Das hat noch niemand gesehen. Versuch es!
spiderwick-hint-towards-door = Das ist näher an der Tür.
spiderwick-hint-leave-house = Ab in den Wald!
spiderwick-hint-win = Das ist das Ziel!
spiderwick-hint-take-guide = Deine Karten reichen, um das Handbuch zu holen.
spiderwick-hint-win-fight = Deine Karten reichen für diesen Kampf.
spiderwick-hint-worth-the-risk = Das ist gewagt, aber deine beste Wahl.
spiderwick-hint-towards-goal = Das ist näher am Ziel.
spiderwick-hint-keep-safe = Dort ist das Handbuch sicherer.
spiderwick-hint-lie-in-wait = Von dort kannst du das Handbuch angreifen.
spiderwick-hint-least-harm = Dieser Kampf schadet dir am wenigsten.
spiderwick-hint-wear-down = Jede deiner Karten kostet den Gegner eine.
spiderwick-hint-good-odds = Dieser Kampf ist einen Versuch wert.
spiderwick-hint-try-parry = Ein Versuch kostet nichts.
spiderwick-hint-another-card = Jede Karte kann durchkommen.
spiderwick-hint-best-card = Sie kommt am ehesten durch.
spiderwick-hint-no-cards = Du kannst keine Karte spielen.
spiderwick-hint-afraid = Dieser Kampf ist zu unheimlich.
spiderwick-hint-weakest-child = Dort holst du es am leichtesten zurück.
spiderwick-hint-can-finish = Ein guter Wurf, und ihr gewinnt.
spiderwick-hint-safest-holder = Dort ist das Handbuch am sichersten.
spiderwick-hint-extra-turn = Jetzt lohnt sich ein Extrazug.
spiderwick-hint-save-cage = Er hilft mehr, wenn du nah am Handbuch bist.

## Lessons

spiderwick-guided-search = Du bist Jared: Würfle!
spiderwick-guided-steps = Die Plättchen gehen der Reihe nach: Finde zuerst die 1! Probier ein neues.
spiderwick-guided-trail = Lauf den Weg entlang und achte auf die Schwerter!
spiderwick-guided-order = Deck die anderen der Reihe nach auf.
spiderwick-guided-obvious-walk = Der Weg ist frei: Lauf los! Nächstes Mal geht Jared von selbst.
spiderwick-guided-obvious-only-card = Spiel deine einzige Karte! Nur dasselbe Zeichen wehrt sie ab. Nächstes Mal geht das von selbst.
spiderwick-guided-obvious-retreat = Verloren: Würfle und geh zurück. Nächstes Mal rollt der Würfel von selbst.
spiderwick-role-children = Du gehörst zu den Kindern.
spiderwick-role-goblins = Du spielst die Kobolde.
spiderwick-role-both = Kinder gegen Kobolde!
spiderwick-story-both-found = Die Kinder haben im alten Haus ein Zauber-Handbuch gefunden.
spiderwick-story-goblins-1 = Die Kinder suchen ein Zauber-Handbuch. Versteck es gut!
spiderwick-story-goblins-found = Die Kinder laufen mit einem Zauber-Handbuch davon!
spiderwick-story-goblins-2 = Sie bringen es zu ihrem Onkel. Halte sie auf!
spiderwick-story-goblins-3 = Gewinn es im Kampf und bring es dem Oger Mulgarath.
spiderwick-story-children-found = Du hast im alten Haus ein Zauber-Handbuch gefunden!
spiderwick-story-children-1 = In einem alten Haus liegt ein Zauber-Handbuch versteckt. Finde es!
spiderwick-story-children-2 = Bring das Handbuch durch den Wald zu Onkel Spiderwick.
spiderwick-story-children-3 = Pass auf! Die Kobolde wollen es dem Oger Mulgarath bringen.
spiderwick-skip-story = Zum Spielbrett
spiderwick-lesson-fight = Ein Kampf! Ihr spielt abwechselnd eine Karte. Wer keine mehr hat, verliert.
spiderwick-lesson-short-cut = Der andere Weg ist hier vier Schritte kürzer. Achtung, rote Felder!
spiderwick-lesson-kinds = Ein Kampf! Nur eine Karte mit demselben Zeichen wehrt ab.
spiderwick-lesson-tokens = Für das Handbuch brauchst du erst Plättchen 1. Dann deckst du 2, 3 und 4 der Reihe nach auf.
spiderwick-lesson-cage = Im Wettlauf bringt jeder Käfig den Kobolden einen Extrazug.
spiderwick-lesson-holder = Kampfkarten schützen das Handbuch.

## What the rules refuse

refusal-spiderwick-roll-first = Würfle zuerst.
refusal-spiderwick-answer-first = Wähle zuerst einen der Knöpfe.
refusal-spiderwick-four-rooms = Jedes Plättchen braucht ein eigenes Zimmer.
refusal-spiderwick-not-your-figure = Das ist nicht deine Figur.
refusal-spiderwick-no-such-square = Dieses Feld gibt es nicht.
refusal-spiderwick-door-shut = Finde das Handbuch, dann geht die Tür auf.
refusal-spiderwick-stop-outside = Draußen stoppst du auf dem ersten Blatt.
refusal-spiderwick-no-way-in = Ins Haus geht es nicht zurück.
refusal-spiderwick-need-guide = Dafür brauchst du das Handbuch.
refusal-spiderwick-their-square = Für dein Team ist es gesperrt.
refusal-spiderwick-too-far = Das ist zu weit für deinen Wurf.
refusal-spiderwick-whole-roll = Dort landest du nicht. Tippe auf ein leuchtendes Feld.
refusal-spiderwick-must-move = Diesmal musst du ziehen.
refusal-spiderwick-dumbwaiter-first = Finde zuerst die 1.
refusal-spiderwick-no-token = In diesem Zimmer liegt kein Plättchen.
refusal-spiderwick-face-up = Es ist schon aufgedeckt.
refusal-spiderwick-child-outside = Nur ein Kind, das draußen ist, bekommt das Handbuch.
refusal-spiderwick-out-of-reach = Diese Figur kämpft hier nicht mit.
refusal-spiderwick-no-combat-card = Du hast keine Kampfkarte.
refusal-spiderwick-no-cage = Du hast keinen Käfig.
refusal-spiderwick-one-cage = Nur ein Käfig pro Runde.
