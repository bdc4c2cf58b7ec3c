### The pages for those who have borrowed a real box. Model-written.

## Every box

real-box-link = Have you borrowed the real box? Learn it in five minutes.
real-box-lead = You have the box. Here is how to play in five minutes.
real-box-print = Print this page
real-box-screen = Play on screen
real-box-return = Before the box goes back
real-box-return-about = Tick each thing that you find. If something is missing, tell the library.
real-box-complete = Everything is there. Thank you!
real-box-leaflet = The rules leaflet
real-box-pictures = We wrote this summary and chose its pictures. Those in your box look different.

## Focus

real-box-aim = The aim
real-focus-aim-text = You are two, on one team. Each of you has a secret card. Clear away the other cards, without a word, until only your two are left.
real-focus-play = How to play
real-focus-lay = Lay out 20 cards
real-focus-lay-text = Make a square of 16 picture cards. Put 4 more in a row at the side.
real-focus-draw = Draw your secret
real-focus-draw-text = Mix the 16 marker cards face down and take one. It shows which card of the square is yours, so agree first which side is the top. Show it to nobody!
real-focus-clue = Go on, taking turns
real-focus-clue-text = Each turn, take one more clue, now from the square or the side. Add it to the line in front of you.
real-focus-side = Take your first clue
real-focus-side-text = Of the 4 cards at the side, take the one that most makes you think of your own. Lay it in front of you. Nobody speaks.
real-focus-lose = Careful!
real-focus-lose-text = Watch the other line of clues. If you take your partner’s secret card, you both lose.
real-focus-win = Win together
real-focus-win-text = You win when your two secret cards are all that is left of the square.
real-focus-more = Once you know the game
real-focus-sherlock = Sherlock: guess early
real-focus-sherlock-raise = Play as above, but stop early. When you think you know your partner’s card, raise your hand: that offers to stop and guess. If your partner is not ready, they shake their head and you play on. It is then for them to raise a hand, and you must stop.
real-focus-sherlock-score = Each then points a finger at the card that they take for the other’s. Both right: 1 point for each card left, side included. One right: half. Neither: 0. Taking your partner’s card still loses. Play 3 rounds and add them up.
real-focus-mycroft = Mycroft: two secrets each
real-focus-mycroft-text = Draw 2 markers each, and use one line of clues for both. Play the basic game or Sherlock. An answer is right only if both its cards are.
real-focus-hudson = Mrs Hudson’s cases
real-focus-hudson-text = Choose a case, find its cards by their numbers, and play with those, by any of the rules above.
real-focus-hudson-short = (The rules list only 19 cards here, so add one that you like.)
real-focus-pictures = The picture cards. The rules give no count, but mention numbers up to 168.
real-focus-markers = 16 marker cards
real-focus-no-list = The rules have no list of contents. If your box has one, go by that.

## The score pad

pad = Score pad
pad-about = For Sherlock and Mycroft. One right answer wins half the points, rounded down: half of 15 makes 7. If someone took a secret card, choose 0 right answers.
pad-round = Round { $round }
pad-left = Cards left, with those at the side
pad-left-wrong = Type a number from 2 to 20.
pad-right = Right answers
pad-points = Points
pad-total = Total
pad-clear = Clear the pad

## The draw of secrets

lots = Lost a marker?
lots-about = Draw your secrets here instead. Take turns to look, while the other looks away.
lots-each = Secrets for each player
lots-look = Player { $player }: look
lots-look-again = Player { $player } has looked. Look again
lots-sure = The secrets that you have seen will be replaced.
lots-title = Only for player { $player }
lots-place = Row { $row }, column { $column }
lots-side = Hold the screen so that its side row is on the same side as the one on your table.
lots-hide = Got it, hide it
lots-again = Draw new secrets
lots-drawn = New secrets are drawn.

## The die

die = Lost the die?
die-roll = Roll the die
die-rolled = Roll { $count }: a { $face }

## Spiderwick

real-spiderwick-aim-text = The children and the goblins both want the guide. The children win by taking it to Uncle Spiderwick, the goblins by taking it to Mulgarath.
real-spiderwick-ready = Getting ready
real-spiderwick-teams = Choose sides
real-spiderwick-teams-text = One player leads all the goblins. The others are one child each. With two players, Jared faces one goblin. Play goes Jared, Mallory, Simon, goblins.
real-spiderwick-board = Set up the board
real-spiderwick-board-text = Stand the house on the board. The children start inside, the goblins in their camp. Shuffle the blue cards and the green cards into two piles.
real-spiderwick-hide = The goblins hide things
real-spiderwick-hide-text = They put the 4 object tokens face down in 4 of the 5 rooms. Then they roll, and lay that many cage tokens in front of them, cage side up. They have not won those yet.
real-spiderwick-search = First, find the guide
real-spiderwick-walk = Walk through the house
real-spiderwick-walk-text = Roll, and take exactly that many steps, never slantwise or through a wall. If that is more steps than you need, you may stay where you are.
real-spiderwick-tokens = Turn 1, 2, 3, 4
real-spiderwick-tokens-text = When you stop on a token, show it to everyone. Is it number 2, 3 or 4? Put it back face down, and remember it.
real-spiderwick-chain = Is it number 1? Without moving, turn over the 2, the 3, then the 4, and the guide is yours. One mistake, and they all go face down again.
real-spiderwick-retry = In a game for two, Jared gets another try after a mistake, if he rolls 3 or more on his next turn. If not, he misses that turn.
real-spiderwick-cages = Goblins win cages
real-spiderwick-cages-text = On their turn they roll. If a cage in front of them has that number, they win it and turn it over. In the race, each cage won buys one extra turn.
real-spiderwick-race = Then, race through the forest
real-spiderwick-trails = Out of the door!
real-spiderwick-trails-text = With the guide found, the children leave the house. Once one is out, the goblins set off. Orange leaves lead to the uncle, green footprints to Mulgarath. Anyone may use both.
real-spiderwick-turn = Roll, move, draw
real-spiderwick-turn-text = Move forwards or back; the goblins move one goblin. Draw a card: blue for children, green for goblins. Play an action card now. Keep a combat card face down.
real-spiderwick-holder = Who carries the guide?
real-spiderwick-holder-text = Before each round, the children choose which of them holds it. They may show each other their cards, but not give them. The goblins share everything.
real-spiderwick-red = Red squares
real-spiderwick-red-text = A goblin who stops on a red leaf goes back to camp. A child who stops on a red footprint must fight. On your own trail, red does nothing.
real-spiderwick-fight = Fight!
real-spiderwick-fight-text = Stop on an opponent, or on swords and choose one. The child plays a combat card, the goblins may parry with one, and so on. A card left unparried wins for the child. Otherwise the goblins win.
real-spiderwick-loser = If you lose the fight
real-spiderwick-loser-text = Hand over the guide and discard your cards. Then roll, and move back that far, with no new fight. Played cards are discarded too.
real-spiderwick-has-board = 1 game board
real-spiderwick-has-house = The 3D house, with its cardboard stands
real-spiderwick-has-children = 3 figures on plastic bases: Jared, Mallory and Simon
real-spiderwick-has-goblins = 3 goblins
real-spiderwick-has-tokens = 4 object tokens: dumbwaiter, key, chest and guide
real-spiderwick-has-cages = 6 cage tokens
real-spiderwick-has-cards = 50 cards, blue and green
real-spiderwick-has-die = 1 die
