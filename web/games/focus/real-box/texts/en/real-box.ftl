### The page for those who have borrowed the real box. Model-written.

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
lots-title = Only for player { $player }
lots-place = Row { $row }, column { $column }
lots-side = Hold the screen so that its side row is on the same side as the one on your table.
lots-hide = Got it, hide it
lots-again = Draw new secrets
lots-drawn = New secrets are drawn.
