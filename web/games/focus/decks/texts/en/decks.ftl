### Decks, wherever they are opened or played. Model-written.

## A file that cannot be used

deck-problem-heavy = “{ $file }” is larger than { $limit } MB. Choose a smaller copy.
deck-problem-pixels = “{ $file }” has more than { $limit } megapixels. Choose a smaller copy, or scan it at 300 dpi.
deck-problem-heic = “{ $file }” is a HEIC photo, which this browser cannot read. Export it as a JPEG from your photo app, or take a screenshot of it.
deck-problem-not-a-picture = “{ $file }” is not a picture that this browser can read. Save it as a JPEG or PNG, or take a screenshot of it.
deck-problem-canvas = “{ $file }” was not added, because this browser scrambles pictures to protect your privacy. Allow canvas data for this site, in the address bar, or use another browser.
deck-problem-unreadable = “{ $file }” could not be read. Try again.
deck-problem-not-a-deck = “{ $file }” is not a deck. A deck’s file comes from the deck maker, and its name ends in .deck.json.
deck-problem-damaged = “{ $file }” is damaged or cut short. Ask for a new copy.
deck-problem-encoding = “{ $file }” was saved again in an old encoding, so its accents cannot be read. Use the original, or save it as UTF-8.
deck-problem-bad-picture = Picture { $number } of “{ $file }” is damaged. Ask for a new copy.
deck-problem-newer = “{ $file }” comes from a newer version of these games.
deck-problem-count = A deck has { $fewest } to { $most } cards, and “{ $file }” has { $count }.
deck-problem-absent = “{ $file }” was not found on the library’s site.
deck-problem-other = “{ $file }” is not the version of “{ $title }” that this game began with.

## Privacy

privacy-decks = The decks that you make or open, with their pictures. Only the guests of a live game that uses a deck are sent its pictures.

## Publishing

publish-decks = Your own Focus decks
publish-about = Each deck shows on Focus’s box. Its file goes in the same folder as settings.json. Publish only pictures that you have the right to publish.
publish-file = Add a deck’s file
publish-add = Add “{ $title }”
publish-remove = Remove “{ $title }”
publish-make = Make a deck
publish-address = Its address for the catalogue, once the files are on this host

## Playing

decks = Other decks
refusal-focus-unknown-deck = The deck “{ $value }” is not available here. If you have its file, open it on the page where decks are made.
deck-received = The deck “{ $title }” is now on Focus’s box.
deck-named = Deck: { $title }
deck-edit = Change this deck
deck-missing = This game uses the deck “{ $title }”, which is not on this device. The game is kept. To go on, open the deck’s file.
deck-open = Open the deck’s file
