### Model-written.

## What the player is asked. $card-the is a name with its article; a name may be plural.

focus-briefing =
    { $count ->
        [one] The framed card is your secret.
       *[other] The two framed cards are your secrets.
    } Don’t tell { $name }!
focus-my-card =
    { $count ->
        [one] My card
       *[other] My cards
    }
focus-secret-is =
    { $count ->
        [one] Your secret card
       *[other] Your secret cards
    }: { $card-the }.
focus-ask-side =
    From the red side row, take a clue to { $count ->
        [one] your secret card
       *[other] a secret card of yours
    }.
focus-ask-side-framed =
    { $count ->
        [one] Your secret has a gold frame. Take a clue to it
       *[other] Your secrets have gold frames. Take a clue to one
    } from the red side row.
focus-ask-answer = Are you ready to guess now?
focus-ask-point =
    Point at { $name }’s { $count ->
        [one] secret card
       *[other] two secret cards
    }.
focus-thinking = { $name } is thinking…
focus-clue-sure = { $card-the }: a clue to your secret?
focus-take-sure = Take { $card-the }?
focus-point-sure = Point at { $card-the }?
focus-point-another = You chose { $card-the }. Now a second card.
focus-own-secret = Careful! That is your own secret card. Taking it loses.
focus-take = Take
focus-clue = Clue
focus-aside = Set aside
focus-hint-aside = It is no clue, so set it aside.
focus-take-anyway = Take it and lose
focus-point = Point
focus-raise = Raise my hand
focus-accept = Yes, let’s guess
focus-refuse = Not yet
focus-partner-started = { $name } has started the next round.
focus-raise-short = Raise

## What happened. $you is "yes" when the sentence is about the only player at the screen.

focus-event-start =
    { $you ->
        [yes] You start.
       *[no] { $name } starts.
    }
focus-event-take =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } { $card-the }.
focus-event-aside =
    { $you ->
        [yes] You set { $card-the } aside.
       *[no] { $name } sets { $card-the } aside.
    }
focus-event-raise =
    { $you ->
        [yes] You raise your hand.
       *[no] { $name } raises a hand.
    }
focus-event-accept =
    { $you ->
        [yes] You say
       *[no] { $name } says
    } yes.
focus-event-refuse =
    { $you ->
        [yes] You want
       *[no] { $name } wants
    } more clues.
focus-event-point =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } chosen, in secret.
focus-both-right = You were both right!
focus-one-right =
    { $you ->
        [yes] You were right, but not your partner.
       *[no] Only { $name } was right.
    }
focus-none-right = Nobody was right this time.
focus-secret-of =
    { $you ->
        [yes] You had { $card-the }.
       *[no] { $name } had { $card-the }.
    }
focus-guess-of =
    { $you ->
        [yes] You pointed at { $card-the }.
       *[no] { $name } pointed at { $card-the }.
    }
focus-won = Case solved!
focus-lost = Not this time
focus-lost-by = { $name } made a mistake
focus-my-mistake = “Sorry! I should not have taken { $card-the },” says { $name }.

## The table

focus-round = Round { $round }
focus-round-starts = Round { $round }. { $start }
focus-status = Round { $round } of { $rounds } · Score { $score }
focus-cards-left = { $count } cards on the table
focus-memo = The case
focus-memo-clue = Take cards that bring your secret to mind.
focus-memo-danger = Never take a secret card: not yours, and not your partner’s.
focus-memo-base = You win when only the secrets are left on the green mat.
focus-memo-sherlock = Know your partner’s secret? Raise your hand. Each card left is a point.
focus-sum = Total
focus-grid = The grid
focus-side = The side row
focus-at-side = in the side row
focus-you = You
focus-clues-of =
    { $you ->
        [yes] Your clues
       *[no] { $name }’s clues
    }
focus-no-clues = No clues.
focus-asides-of =
    { $you ->
        [yes] No clues: set aside by you
       *[no] No clues: set aside by { $name }
    }
focus-no-asides = No cards.

## The computer's account of a round

focus-explains = { $name } explains
focus-my-clues = Why I took these cards
focus-my-guesses = What I thought after your clues
    .about = The bigger the picture, the surer I was.
focus-after-clue = After your clue "{ $card }":
focus-your-card = your secret card

## Lessons

focus-guide-1 = Which card goes with your secret?
focus-guide-2 = A secret with a shield must stay. Take another card!
focus-guide-3 = A card that is no clue goes in the basket.
focus-guide-4 = Leave only our two secrets, and we win!
focus-guide-shielded = Careful! That is my secret, and it must stay.
focus-guide-mine = Oops, that is my secret: take another card!
focus-guide-yours = Oops, that is your secret: take another card!
focus-lesson-mycroft = You each have two secret cards, and both need clues.
focus-lesson-sherlock = When you know your partner’s card, raise your hand. Each card left is a point.
focus-lesson-answer = Your partner wants to guess now. If you say "not yet", only you can raise a hand later.
focus-lesson-point = Both right: all the points. One right: half.

## What the rules refuse

refusal-focus-side-first = Your first clue comes from the red side row.
refusal-focus-answer-first = A hand is up. Answer it first.
refusal-focus-point-in-grid = A secret card is always on the green mat.
refusal-focus-card-gone = That card is no longer on the table.
refusal-focus-no-asides = In this game, every card that you take is a clue.
refusal-focus-no-raising = Hands are only raised with Sherlock’s rules.
refusal-focus-was-refused = Only the player who said "not yet" can raise a hand now.
refusal-focus-point-each = Point at one card for each secret.
refusal-focus-known-secret = You know now that this is a secret card. Leave it.

## Second chances

focus-oh-no = Oh no!
focus-was-secret =
    { $you ->
        [yes] That was your secret card.
       *[no] That was { $name }’s secret card.
    }
focus-put-back = Second chance: it goes back!
focus-wrong-own = Your own secret card must stay on the table too.
focus-wrong-unlucky = Bad luck: no clue clearly pointed to it.
focus-wrong-clue = There was a clue: { $card-the }.
focus-take-another = Take another card.
focus-known-secret =
    { $you ->
        [yes] You both know that you have { $card-the }.
       *[no] You both know that { $name } has { $card-the }.
    }

## Warnings

focus-own-chance = Careful! That is your own secret card. Taking it costs a second chance.
focus-own-point = Careful! That is your own secret card, so { $name } cannot have it.
focus-choose-anyway = Choose it anyway
focus-refusal-stands =
    { $you ->
        [yes] You said “not yet”, so only you can raise a hand.
       *[no] { $name } said “not yet”, so only { $name } can raise a hand.
    }

## Notes

focus-notes = Suspects
focus-notes-done = Done marking
focus-notes-ask = Mark the cards that may be your partner’s. Only you see the marks.
focus-suspects = Your suspects: { $pieces }.
focus-take-suspect = You marked this card as a suspect.

## The end of a match

focus-scored =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    } in all
focus-points-left = Each card left on the table is a point: { $score }.
focus-belief-sure = almost surely: { $card }
focus-belief-likely = quite likely: { $card }
focus-belief-maybe = perhaps: { $card }

## Asking, and telling what happened

focus-ask-junior = Take a card, but not { $name }’s secret!
focus-ask-take = Take a clue, but not { $name }’s secret card!
focus-ask-clear =
    Take a card, but not { $name }’s secret! Clear { $count } more { $count ->
        [one] card
       *[other] cards
    } from the green mat to win.
focus-cleared = Only the secret cards are left on the green mat!
focus-partner-slipped = Oops: { $name } took { $card-the } by mistake, and used a second chance.
focus-i-slipped = Sorry! I took { $card-the } by mistake, and that cost us a second chance.
focus-chances-left =
    { $count ->
        [0] No more mistakes allowed
        [one] { $count } mistake allowed
       *[other] { $count } mistakes allowed
    }
focus-lesson-base = If anyone takes a secret card, you both lose.
focus-lesson-asides = Is a card not like your secret? Set it aside, in the basket.
focus-day-status = Case of the day · Round { $round } of { $rounds }

## Ranks

focus-rank = Your rank: { $rank }.
focus-rank-next = The next takes { $score } points.
focus-rank-apprentice = apprentice
focus-rank-constable = constable
focus-rank-inspector = inspector
focus-rank-chief = chief inspector
focus-rank-sherlock = Sherlock Holmes himself

## A name that someone typed has no known article

focus-own-card = { $name }
    .the = “{ $name }”

## Find my secret

focus-finding-ask = { $name }’s clue is { $card-the }. Touch the secret!
focus-guide-find = My clue is { $card-the }. Touch my secret!
focus-finding-again = Not that one. What goes with { $card-the }?
focus-finding-cheer = Well done!
focus-finding-seeks = { $name } is looking for the secret…
focus-finding-both = Both secrets found!
focus-finding-status = Round { $round } of { $rounds }
focus-finding-won = All the secrets are found!
focus-finding-tries = At the first try: { $count } of { $total }.
focus-event-found =
    { $you ->
        [yes] Yes! You have found { $card-the }!
       *[no] Yes! { $name } has found { $card-the }!
    }
focus-event-missed =
    { $you ->
        [yes] You try
       *[no] { $name } tries
    } { $card-the }: not that one.
refusal-focus-point-first = First find your partner’s secret, on the green mat.
refusal-focus-missed-already = You have tried that card. Touch another.
