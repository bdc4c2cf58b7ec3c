player-file-read =
    Willkommen, { $name }! Du hast auf diesem Gerät { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }.
player-file-other = Das ist keine Spielerdatei. Ein gespeichertes Spiel öffnest du auf der Startseite.
player-file-damaged = Diese Datei wurde verändert oder ist unvollständig. Auf diesem Gerät hat sich nichts geändert.
player-file-encoding = Diese Datei wurde in einer alten Kodierung neu gespeichert, ihre Umlaute und Akzente sind unlesbar. Nimm das Original oder speichere sie als UTF-8.
player-file-newer = Diese Datei stammt aus einer neueren Version der Spiele. Auf diesem Gerät hat sich nichts geändert.
player-file-heavy = Diese Datei ist größer als { $most } MB und darum keine Spielerdatei.
player-file-not-kept = Dieses Gerät konnte den Inhalt der Datei nicht speichern. Behalte die Datei.
