### Model-written.

## The first screen

description =
    .content = Play the library’s board games in your browser, together or with the computer.
tagline = Pick a box and play.
language = Language
loading = Getting the games ready…
play = Play
get-games = Get these games for your library
occasion-kiosk = Shared computer
kiosk-keeps-nothing = This shared computer opens no file, saves none and copies nothing. To take a game with you, scan its QR code.
occasion-deal = Deal no. { $seed }
learn = Learn to play
more-ways = More ways to play
rules = Rules
continue = Continue
new-game = New game
all-games = All games
grown-ups = Grown-ups
with-computer = With the computer
album = Album
album-count = { $count } of { $total }
album-gained = This picture is in your album, which now has { $count }.
album-empty = Win a game to get its picture.
scene-again = Play the scene again
with-friend = With a friend
with-devices = On several devices
side = Your side
own-tab = Open in its own tab
back-to-library = Back to the library
borrow = Borrow the real box
    .scan = Scan this code to find it in the library’s catalogue.
page-librarians = For librarians
page-workshop = Workshops
page-privacy = Privacy
page-accessibility = Accessibility
page-credits = Credits
offline-preparing = Getting ready for offline play…
offline-ready = Ready to play offline.
offline-needs-https = Offline play needs an HTTPS address.
offline-unavailable = Offline play is not available here.

## Setting a match up

kind-human = Person
kind-computer = Computer
kind-remote = Other device
kind-away = By message
level = The computer’s level
level-easy = Beginner
level-normal = Normal
level-hard = Expert
who = Who is playing?
who-now = Who is playing? { $name }
who-in-seat = Who plays { $seat }?
who-arrives = { $name } has just arrived.
who-is-this = Is this { $names }, or someone new?
who-sits = Swap places
player-new = Someone new
player-change = Face and name
player-more = More for { $name }
player-merge = Merge with…
player-merge-yes = Merge
player-merge-question = { $other } gets all the stars and games of { $name }, who leaves the list. Where both played one day, the score of { $other } stands.
player-merged = { $name } and { $other } are now one player.
player-remove = Remove
player-removed = { $name } has been removed.
player-remove-question = { $name } will be gone for good, with their stars, days, best scores and the games that nobody else here plays in.
player-name = Your name, if you like
face = Your face
face-fox = Fox
face-panda = Panda
face-frog = Frog
face-lion = Lion
face-rabbit = Rabbit
face-pig = Pig
face-cat = Cat
face-dog = Dog
face-unicorn = Unicorn
face-monkey = Monkey
face-koala = Koala
face-dragon = Dragon

## Buttons and dialogs

close = Close
cancel = Cancel
done = Done
sure = Are you sure?
copy = Copy
copied = Copied!
copy-by-hand = The text is selected. Copy it yourself.
unreachable = That needs a connection. You can keep playing.

## The table

board = The table
journal = The game so far
notice-open = Open the message
words = The table in words
your-turn = Your turn
round-over = End of the round
turn-of = { $name } to play
not-playable = Cannot be played now
next-round = Next round
hide-secret = Got it, hide it
empty-place = empty
in-grid = row { $row }, column { $column }
pile-holds = { $title }: { $cards }
that-is = { $what }.
peek = My secret
pause = Pause and explain
pause-end = Play on
pause-reason = { $name } thinks: { $reason }
hint = Hint
secret-on-request = To hear your secret, press “{ $button }”.
hint-not-now = Ask for a hint when it is your turn.
curtain-pass = { $name }, take the screen
curtain-look-away =
    { $names }, { $count ->
        [one] look
       *[other] all look
    } away!
only-for = For { $name } only
curtain-lift = It’s me, { $name }
vote-cast = You have voted. You can still change your mind.
vote-cast-out-of-turn = You have voted. It happens if your whole team does the same.
votes-for =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }{ $own ->
        [yes] , with yours
       *[no] { "" }
    }
turnout = { $name }: votes from { $voted } of { $voters }
close-vote = End the vote
lesson-close = Close the lesson

## The menu

menu = Menu
devices = Devices
leave = Finish later
back-to-game = Back to { $game }
give-up = Give up
give-up-question = This game will be erased.
pace = Speed
pace-calm = Calm
pace-fast = Fast
pace-instant = Lightning
sound = Sounds
speech = Read aloud
speech-voice = Voice
ask-all = Ask me before every move
speech-no-voice = This device has no English voice of its own.

## The end

rematch = Play again
best-score =
    Your best game scored { $score ->
        [one] { $score } point
       *[other] { $score } points
    }.
day-practice =
    { $you ->
        [yes] Your first try scored { $score ->
            [one] { $score } point
           *[other] { $score } points
        }. This one is only for practice.
       *[no] { $name } has played this day before, and is only practising.
    }
day-counts = For { $name }, this try counts.
result-share = Share
result-label = Your result. It gives no card away.
replay = Watch again
replay-step = Move { $step } of { $total }
replay-position = Move
replay-back = Previous move
replay-forward = Next move
replay-leave = Stop watching

## Saved matches, files and links

saved = Your games
saved-unknown = A saved game
saved-finished = finished
saved-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
saved-aside = other version
saved-not-stored = Not saved: it will be lost when you leave this page.
saved-limit-kiosk = These games are erased before the next player.
saved-limit-frame = Inside another site’s page, some browsers forget these games when they close. To be sure, save one as a file.
saved-limit-safari = This browser may forget these games after a week without a visit. To be sure, save one as a file.
saved-look = Look
saved-erase = Erase
saved-erased = Erased: { $title }.
saved-waiting = An unfinished game is waiting: { $detail }.
not-kept = This device could not keep everything. It will be lost when you leave this page.
not-kept-save = Save as a file: { $name }
not-kept-match = game of { $game }
not-kept-player = { $name }’s progress
undo = Undo
player-file = Your file
    .about = It holds your stars, your days and your games. Open it on another device to carry on there.
player-file-save = Save my file
player-file-open = Open a player’s file
restarting = The game had stopped. It is starting again, and nothing is lost.
other-tab-moved = This game has moved on in another tab.
other-tab-removed = This game, or one of its players, was removed in another tab.
other-tab-clash = Another tab played first. Your version is kept in "Your games".
share = Take this game with me
share-intro = Carry on later, or on another device.
share-file = Save as a file
share-link = Link
share-qr = QR code of the link
share-too-long = This game is too long for a QR code. Use the file.
share-secrets = The link holds the whole game. A determined player could read the secrets out of it.
send = Send to { $name }
send-prompt = Send the link to { $name }, and wait for theirs.
send-intro = { $name } opens this link, plays, and sends you a new one.
send-end = Send { $name } the link, so that they see how it ended.
send-with-app = Send with an app
import = Open a file or a link
import-file = Choose a file
import-link = Or paste a link
import-open = Open
unreadable = This game will not open
unreadable-kept = It is kept, and you can save it as a file.
both-kept = Both are kept in "Your games".
open-held = Open the game on this device
own-link = This link is for your partner. It shows their secret.
own-link-open = I am the partner

## A shared computer

next-player = Next player
idle = Are you still there?
idle-warning = The table will be cleared in { $seconds } seconds.
idle-stay = I’m still playing

## What the rules refuse, by the code of the GameError

refusal-unknown-game = There is no game called "{ $value }" here.
refusal-unknown-option = This game has no option "{ $name }".
refusal-bad-value = The address says "{ $value }" for "{ $name }", which is not possible.
refusal-options-clash = "{ $name }" and "{ $other }" cannot be used together.
refusal-seat-count = This game is for { $expected } players, but "seats" names { $given }.
refusal-message-seats = Playing by message takes two people: "human" and "away".
refusal-illegal-move = You can’t do that now.
refusal-not-your-turn = Wait for your turn.
refusal-too-late = Too late: the game has moved on.
refusal-match-over = The game is over.
refusal-damaged-save = This is not a whole saved game: it is damaged, or it is something else.
refusal-save-bad-move = This game is damaged: move { $number } is against the rules.
refusal-save-too-large = This is far too large to be a saved game.
refusal-save-encoding = This file was saved again in an old encoding, so its accents cannot be read. Use the original, or save it as UTF-8.
refusal-newer-save = This game comes from a newer version of Ludothèque. Ask the library to update.
refusal-several-links = There are links to several games here. Paste only one.
refusal-bad-link = This link is cut short or changed. Ask for it again.
refusal-link-diverged = This copy does not follow from the game on this device.
