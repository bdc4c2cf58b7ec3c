### Decks, wherever they are opened or played. Model-written.

## A file that cannot be used

deck-problem-heavy = „{ $file }“ ist größer als { $limit } MB. Wähle eine kleinere Kopie.
deck-problem-pixels = „{ $file }“ hat mehr als { $limit } Megapixel. Wähle eine kleinere Kopie oder scanne mit 300 dpi.
deck-problem-heic = „{ $file }“ ist ein HEIC-Foto, das dieser Browser nicht lesen kann. Exportiere es aus deiner Foto-App als JPEG oder mach ein Bildschirmfoto davon.
deck-problem-not-a-picture = „{ $file }“ ist kein Bild, das dieser Browser lesen kann. Speichere es als JPEG oder PNG oder mach ein Bildschirmfoto davon.
deck-problem-canvas = „{ $file }“ wurde nicht hinzugefügt, weil dieser Browser Bilder zum Schutz deiner Daten verfälscht. Erlaube dieser Website in der Adressleiste Canvas-Daten, oder nimm einen anderen Browser.
deck-problem-unreadable = „{ $file }“ konnte nicht gelesen werden. Versuch es noch einmal.
deck-problem-not-a-deck = „{ $file }“ ist kein Kartenset. Die Datei eines Sets kommt von der Seite „Dein eigenes Kartenset“ und endet auf .deck.json.
deck-problem-damaged = „{ $file }“ ist beschädigt oder unvollständig. Bitte um eine neue Kopie.
deck-problem-encoding = „{ $file }“ wurde in einer alten Kodierung neu gespeichert, ihre Umlaute und Akzente sind unlesbar. Nimm das Original oder speichere sie als UTF-8.
deck-problem-bad-picture = Bild { $number } in „{ $file }“ ist beschädigt. Bitte um eine neue Kopie.
deck-problem-newer = „{ $file }“ stammt aus einer neueren Version dieser Spiele.
deck-problem-count = Ein Set hat { $fewest } bis { $most } Karten, „{ $file }“ hat aber { $count }.
deck-problem-absent = „{ $file }“ wurde auf der Website der Bibliothek nicht gefunden.
deck-problem-other = „{ $file }“ ist nicht die Fassung von „{ $title }“, mit der diese Partie begann.

## Privacy

privacy-decks = Die Kartensets, die du erstellst oder öffnest, mit ihren Bildern. Nur die Gäste einer Live-Partie mit einem Set bekommen seine Bilder.

## Publishing

publish-decks = Ihre eigenen Kartensets für Focus
publish-about = Jedes Set erscheint auf der Schachtel von Focus. Seine Datei gehört in denselben Ordner wie settings.json. Veröffentlichen Sie nur Bilder, bei denen Sie das dürfen.
publish-file = Datei eines Sets hinzufügen
publish-add = „{ $title }“ hinzufügen
publish-remove = „{ $title }“ entfernen
publish-make = Ein Set erstellen
publish-address = Seine Adresse für den Katalog, sobald die Dateien auf diesem Server liegen

## Playing

decks = Andere Kartensets
refusal-focus-unknown-deck = Das Set „{ $value }“ ist hier nicht verfügbar. Wenn du seine Datei hast, öffne sie auf der Seite „Dein eigenes Kartenset“.
deck-received = Das Set „{ $title }“ liegt jetzt auf der Schachtel von Focus.
deck-named = Kartenset: { $title }
deck-edit = Dieses Set ändern
deck-missing = Diese Partie braucht das Set „{ $title }“, das nicht auf diesem Gerät ist. Die Partie bleibt gespeichert. Öffne die Datei des Sets, um weiterzuspielen.
deck-open = Datei des Sets öffnen
