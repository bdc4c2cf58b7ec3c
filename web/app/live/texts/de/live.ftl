### Model-written.

## The host invites

live-step-invite = Scanne das mit der Kamera des anderen Geräts
live-step-reply = Das Gerät zeigt dann einen Code. Scanne ihn hier
live-same-network = Geht zuerst ins selbe WLAN oder in denselben Hotspot.
live-loopback = Die Adresse dieser Seite gilt nur auf diesem Computer, daher kann ein Handy die Einladung nicht öffnen. Öffne die Spiele unter ihrer öffentlichen Adresse.
live-invitation = Einladung für { $name }
live-onlooker = Ein Bildschirm zum Zuschauen
live-add-onlooker = Bildschirm zum Zuschauen hinzufügen
live-remove = Entfernen
live-preparing = Der Code wird erstellt…
live-connecting = Verbindung wird aufgebaut…
live-connected = Verbunden
live-joined = { $name } sitzt am Tisch.
live-copy-link = Link kopieren
live-other-ways = Ändern, wer hier spielt
live-take-here = Auf diesem Bildschirm spielen
live-give-computer = Den Computer spielen lassen
live-share-device = Auf dem Gerät von { $name }
live-here = Spielt auf diesem Bildschirm.
live-computer = Der Computer spielt.
live-move-away = { $name } auf einem anderen Gerät spielen
live-invite-again = Neu einladen
live-scan = Danach: Code scannen
live-scan-hold = Halte den Code vor die Kamera.
live-scan-flip = Andere Kamera
live-scan-stop = Kamera ausschalten
live-photo = Foto des Codes verwenden
live-paste = Keine Kamera? Füge den Code hier ein
live-paste-take = Verbinden
live-back = Zurück zum Spiel

## The guest joins

live-welcome = { $name } lädt dich zum Spielen ein.
live-welcome-unnamed = Du bist zum Spielen eingeladen.
live-your-seat = Deine Rolle: { $seat }.
live-you-watch = Dieser Bildschirm zeigt den Tisch, aber kein Geheimnis.
live-welcome-back = Schön, dass du wieder da bist.
live-rejoin = Wieder mitspielen
live-welcome-watch = { $name } lädt dich zum Zuschauen ein.
live-watch = Zuschauen
live-your-name = Dein Name
live-join = Mitmachen
live-show-code = Zeig diesen Code dem Gerät, das dich eingeladen hat
live-show-code-next = Lass ihn dort scannen. Oder kopiere ihn und füge ihn dort bei Schritt 2 ein.
live-reply = Dein Code
live-copy-code = Code kopieren
live-stuck = Es passiert nichts?
live-stuck-advice = Wenn dein Code gescannt wurde, erreichen sich die beiden Geräte nicht. Manche WLANs trennen die Geräte voneinander. Geht in den Hotspot eines Handys und scannt eine neue Einladung, oder spielt an einem Bildschirm.
live-leave = Den Tisch verlassen
live-leave-question = Um zurückzukommen, brauchst du eine neue Einladung.

## When it goes wrong

live-camera-starting = Die Kamera startet…
live-camera-refused = Die Kamera ist hier nicht erlaubt. Erlaube sie im Browser, nimm ein Foto des Codes oder füge den Code ein. Ihr könnt auch an einem Bildschirm spielen.
live-camera-missing = Es ließ sich keine Kamera öffnen. Nimm ein Foto des Codes oder füge den Code ein. Ihr könnt auch an einem Bildschirm spielen.
live-camera-no-reader = Der Code-Leser ließ sich nicht laden. Versuch es mit einer Verbindung noch einmal oder füge den Code ein.
live-photo-empty = Auf dem Foto ist kein Code zu finden. Geh näher heran.
live-reply-foreign = Das ist kein Code zum Mitspielen. Nimm den Code, den das Handy nach „Mitmachen“ zeigt.
live-reply-invitation = Das ist die Einladung. Öffne sie auf dem anderen Gerät. Es zeigt dann seinen eigenen Code.
live-reply-damaged = Dieser Code ist abgeschnitten oder verändert. Kopiere ihn noch einmal oder scanne ihn.
live-reply-used = Dieser Code gehört zu einer schon benutzten Einladung oder zu einem anderen Tisch. Scannt noch einmal einen Code auf diesem Bildschirm.
live-reply-release = Die beiden Geräte haben verschiedene Versionen der Spiele. Ladet die Seite auf beiden mit Verbindung neu, oder spielt an einem Bildschirm.
live-invitation-damaged = Diese Einladung ist abgeschnitten oder verändert. Scanne sie noch einmal, oder spielt an einem Bildschirm.
live-invitation-used = Diese Einladung wurde schon benutzt. Bitte um eine neue, oder spielt an einem Bildschirm.
live-cannot-join = Mitmachen geht noch nicht
live-unsupported = Dieser Browser kann sich nicht mit anderen Geräten verbinden. Nimm einen anderen, oder spielt an einem Bildschirm.
live-failed = Die Geräte erreichen sich nicht. Manche WLANs trennen die Geräte voneinander. Geht mit beiden in den Hotspot eines Handys und ladet neu ein, oder spielt an einem Bildschirm.
live-awaited = { $name } ist noch nicht dabei.
live-silent = { $name } antwortet nicht.
live-mends = Das Spiel geht weiter, sobald die Verbindung wieder da ist.
live-lost = { $name } ist nicht mehr verbunden. Das Spiel ist nicht verloren.
live-what-now = Was nun?
live-host-silent = Das andere Gerät antwortet nicht. Warte, oder bitte um eine neue Einladung.
live-ended = Die Verbindung ist abgerissen
live-ended-lost = Das Spiel bleibt auf dem anderen Gerät. Bitte dort um eine neue Einladung und scanne sie mit der Kamera-App.
live-paste-invitation = Keine Kamera? Füge die neue Einladung ein
live-new-invitation = Die neue Einladung
live-ended-closed = Der Tisch wurde abgeräumt. Bitte um eine neue Einladung, um weiterzuspielen.
live-ended-replaced = Dein Platz wird jetzt woanders gespielt. Bitte um eine neue Einladung, um weiterzuspielen.
