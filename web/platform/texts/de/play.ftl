### Model-written.

## The first screen

description =
    .content = Spiele die Brettspiele der Bibliothek im Browser, gemeinsam oder mit dem Computer.
tagline = Such dir ein Spiel aus und leg los.
language = Sprache
loading = Die Spiele werden aufgebaut …
play = Spielen
get-games = Diese Spiele für Ihre Bibliothek holen
occasion-kiosk = Öffentlicher Rechner
kiosk-keeps-nothing = Dieser gemeinsame Computer öffnet keine Datei, speichert keine und kopiert nichts. Um ein Spiel mitzunehmen, scanne seinen QR-Code.
occasion-deal = Verteilung Nr. { $seed }
learn = Spiel lernen
more-ways = Mehr Spielarten
rules = Regeln
continue = Weiterspielen
new-game = Neues Spiel
all-games = Alle Spiele
grown-ups = Erwachsene
with-computer = Mit dem Computer
album = Album
album-count = { $count } von { $total }
album-gained = Dieses Bild ist in deinem Album. Es hat jetzt { $count }.
album-empty = Gewinne ein Spiel, und du bekommst sein Bild.
scene-again = Szene noch einmal ansehen
with-friend = Zu zweit
with-devices = Mehrere Geräte
side = Deine Seite
own-tab = In eigenem Tab öffnen
back-to-library = Zurück zur Bibliothek
borrow = Das echte Spiel ausleihen
    .scan = Scanne den Code, um es im Katalog der Bibliothek zu finden.
page-librarians = Für Bibliotheken
page-workshop = Workshops
page-privacy = Datenschutz
page-accessibility = Barrierefreiheit
page-credits = Mitwirkende
offline-preparing = Offline-Spielen wird vorbereitet …
offline-ready = Bereit zum Offline-Spielen.
offline-needs-https = Offline-Spielen braucht eine HTTPS-Adresse.
offline-unavailable = Offline-Spielen ist hier nicht möglich.

## Setting a match up

kind-human = Mensch
kind-computer = Computer
kind-remote = Anderes Gerät
kind-away = Per Nachricht
level = Stärke des Computers
level-easy = Anfänger
level-normal = Normal
level-hard = Profi
who = Wer spielt?
who-now = Wer spielt? { $name }
who-in-seat = Wer spielt { $seat }?
who-arrives = { $name } ist gerade angekommen.
who-is-this = Ist das { $names } oder jemand Neues?
who-sits = Plätze tauschen
player-new = Jemand Neues
player-change = Gesicht und Name
player-more = Mehr für { $name }
player-merge = Zusammenlegen mit …
player-merge-yes = Zusammenlegen
player-merge-question = { $other } bekommt alle Sterne und Partien von { $name }, und { $name } verschwindet aus der Liste. Haben beide denselben Tag gespielt, gilt das Ergebnis von { $other }.
player-merged = { $name } und { $other } sind jetzt eine Person.
player-remove = Entfernen
player-removed = { $name } wurde entfernt.
player-remove-question = { $name } wird für immer entfernt, mit Sternen, Tagen, Rekorden und den Partien, in denen sonst niemand von hier mitspielt.
player-name = Dein Name, wenn du magst
face = Dein Gesicht
face-fox = Fuchs
face-panda = Panda
face-frog = Frosch
face-lion = Löwe
face-rabbit = Hase
face-pig = Schwein
face-cat = Katze
face-dog = Hund
face-unicorn = Einhorn
face-monkey = Affe
face-koala = Koala
face-dragon = Drache

## Buttons and dialogs

close = Schließen
cancel = Abbrechen
done = Fertig
sure = Bist du sicher?
copy = Kopieren
copied = Kopiert!
copy-by-hand = Der Text ist markiert und kann kopiert werden.
unreachable = Dafür braucht es eine Verbindung. Du kannst weiterspielen.

## The table

board = Der Spieltisch
journal = Das Spiel bisher
notice-open = Nachricht öffnen
words = Der Tisch in Worten
your-turn = Du bist dran
round-over = Ende der Runde
turn-of = { $name } ist dran
not-playable = Gerade nicht spielbar
next-round = Nächste Runde
hide-secret = Gemerkt, verdecken
empty-place = leer
in-grid = Reihe { $row }, Spalte { $column }
pile-holds = { $title }: { $cards }
that-is = { $what }.
peek = Mein Geheimnis
pause = Anhalten und erklären
pause-end = Weiterspielen
pause-reason = { $name } überlegt: { $reason }
hint = Tipp
secret-on-request = Um dein Geheimnis zu hören, drück auf „{ $button }“.
hint-not-now = Frag nach einem Tipp, wenn du dran bist.
curtain-pass = { $name }, nimm den Bildschirm
curtain-look-away = { $names }, bitte wegschauen!
only-for = Nur für { $name }
curtain-lift = Ich bin’s, { $name }
vote-cast = Du hast abgestimmt. Du kannst dich noch umentscheiden.
vote-cast-out-of-turn = Du hast abgestimmt. Es gilt, wenn dein ganzes Team mitmacht.
votes-for =
    { $count ->
        [one] { $count } Stimme
       *[other] { $count } Stimmen
    }{ $own ->
        [yes] , mit deiner
       *[no] { "" }
    }
turnout = { $name }: { $voted } von { $voters } Stimmen
close-vote = Abstimmung beenden
lesson-close = Erklärung schließen

## The menu

menu = Menü
devices = Geräte
leave = Später weiterspielen
back-to-game = Zurück zu „{ $game }“
give-up = Aufgeben
give-up-question = Dieses Spiel wird gelöscht.
pace = Tempo
pace-calm = Ruhig
pace-fast = Schnell
pace-instant = Blitz
sound = Töne
speech = Vorlesen
speech-voice = Stimme
ask-all = Vor jedem Zug fragen
speech-no-voice = Dieses Gerät hat keine deutsche Stimme.

## The end

rematch = Nochmal spielen
best-score =
    Dein bestes Spiel brachte { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }.
day-practice =
    { $you ->
        [yes] Dein erster Versuch brachte { $score ->
            [one] { $score } Punkt
           *[other] { $score } Punkte
        }. Dieser ist nur zum Üben.
       *[no] { $name } hat diesen Tag schon gespielt und übt nur.
    }
day-counts = Für { $name } zählt dieser Versuch.
result-share = Teilen
result-label = Dein Ergebnis. Es verrät keine Karte.
replay = Ansehen
replay-step = Zug { $step } von { $total }
replay-position = Zug
replay-back = Voriger Zug
replay-forward = Nächster Zug
replay-leave = Ansehen beenden

## Saved matches, files and links

saved = Deine Spiele
saved-unknown = Ein gespeichertes Spiel
saved-finished = beendet
saved-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
saved-aside = andere Fassung
saved-not-stored = Nicht gespeichert: Es geht verloren, wenn du diese Seite verlässt.
saved-limit-kiosk = Diese Spiele werden vor der nächsten Person gelöscht.
saved-limit-frame = In der Seite einer anderen Website vergessen manche Browser diese Spiele beim Schließen. Speichere ein Spiel zur Sicherheit als Datei.
saved-limit-safari = Dieser Browser kann diese Spiele nach einer Woche ohne Besuch vergessen. Speichere ein Spiel zur Sicherheit als Datei.
saved-look = Ansehen
saved-erase = Löschen
saved-erased = Gelöscht: { $title }.
saved-waiting = Eine Partie ist noch nicht zu Ende: { $detail }.
not-kept = Dieses Gerät konnte nicht alles speichern. Beim Verlassen der Seite geht es verloren.
not-kept-save = Als Datei speichern: { $name }
not-kept-match = Partie { $game }
not-kept-player = Fortschritt von { $name }
undo = Rückgängig
player-file = Deine Datei
    .about = Sie enthält deine Sterne, deine Tage und deine Spiele. Öffne sie auf einem anderen Gerät, um dort weiterzuspielen.
player-file-save = Meine Datei speichern
player-file-open = Eine Spielerdatei öffnen
restarting = Das Spiel war stehen geblieben. Es startet neu, und nichts geht verloren.
other-tab-moved = Das Spiel ging in einem anderen Tab weiter.
other-tab-removed = Dieses Spiel oder jemand, der mitspielt, wurde in einem anderen Tab entfernt.
other-tab-clash = Ein anderer Tab war schneller. Deine Fassung liegt unter „Deine Spiele“.
share = Spiel mitnehmen
share-intro = Spiele später weiter oder auf einem anderen Gerät.
share-file = Als Datei speichern
share-link = Link
share-qr = QR-Code des Links
share-too-long = Dieses Spiel ist zu lang für einen QR-Code. Nimm die Datei.
share-secrets = Der Link enthält das ganze Spiel. Wer es darauf anlegt, kann die Geheimnisse daraus lesen.
send = An { $name } senden
send-prompt = Sende den Link an { $name } und warte auf die Antwort.
send-intro = { $name } öffnet diesen Link, spielt und schickt dir einen neuen.
send-end = Schick { $name } den Link, um das Ende zu zeigen.
send-with-app = Mit einer App senden
import = Datei oder Link öffnen
import-file = Wähle eine Datei
import-link = Oder füge einen Link ein
import-open = Öffnen
unreadable = Dieses Spiel geht nicht auf
unreadable-kept = Es bleibt erhalten, und du kannst es als Datei speichern.
both-kept = Beide liegen unter „Deine Spiele“.
open-held = Das Spiel auf diesem Gerät öffnen
own-link = Dieser Link ist für deinen Partner. Er zeigt sein Geheimnis.
own-link-open = Ich bin der Partner

## A shared computer

next-player = Der Nächste bitte
idle = Bist du noch da?
idle-warning = Der Tisch wird in { $seconds } Sekunden abgeräumt.
idle-stay = Ich spiele noch

## What the rules refuse, by the code of the GameError

refusal-unknown-game = Hier gibt es kein Spiel namens „{ $value }“.
refusal-unknown-option = Dieses Spiel hat keine Option „{ $name }“.
refusal-bad-value = Die Adresse nennt „{ $value }“ für „{ $name }“. Das geht nicht.
refusal-options-clash = „{ $name }“ und „{ $other }“ passen nicht zusammen.
refusal-seat-count = Dieses Spiel ist für { $expected } Personen, aber „seats“ nennt { $given }.
refusal-message-seats = Per Nachricht spielen zwei Menschen: „human“ und „away“.
refusal-illegal-move = Das geht gerade nicht.
refusal-not-your-turn = Warte, bis du dran bist.
refusal-too-late = Zu spät: Das Spiel ist schon weiter.
refusal-match-over = Das Spiel ist vorbei.
refusal-damaged-save = Das ist kein vollständiger Spielstand: Er ist beschädigt, oder es ist etwas anderes.
refusal-save-bad-move = Dieses Spiel ist beschädigt: Zug { $number } verstößt gegen die Regeln.
refusal-save-too-large = Das ist viel zu groß für einen Spielstand.
refusal-save-encoding = Diese Datei wurde in einer alten Kodierung neu gespeichert, ihre Umlaute und Akzente sind unlesbar. Nimm das Original oder speichere sie als UTF-8.
refusal-newer-save = Dieses Spiel stammt aus einer neueren Version von Ludothèque. Bitte die Bibliothek um ein Update.
refusal-several-links = Hier stehen Links zu mehreren Spielen. Füge nur einen ein.
refusal-bad-link = Dieser Link ist abgeschnitten oder verändert. Lass ihn dir noch einmal schicken.
refusal-link-diverged = Dieser Stand setzt das Spiel auf diesem Gerät nicht fort.
