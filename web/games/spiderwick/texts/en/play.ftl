### Model-written.

## Names

spiderwick-name-goblins = the Goblin Chief
spiderwick-name-goblin1 = Grik
spiderwick-name-goblin2 = Zub
spiderwick-name-goblin3 = Morg
spiderwick-room-kitchen = kitchen
    .in = in the kitchen
    .towards = Towards the kitchen
spiderwick-room-library = library
    .in = in the library
    .towards = Towards the library
spiderwick-room-parlour = parlour
    .in = in the parlour
    .towards = Towards the parlour
spiderwick-room-bedroom = bedroom
    .in = in the bedroom
    .towards = Towards the bedroom
spiderwick-room-attic = attic
    .in = in the attic
    .towards = Towards the attic
spiderwick-token-1 = the dumbwaiter
spiderwick-token-2 = the key
spiderwick-token-3 = the chest
spiderwick-token-4 = the guide
spiderwick-step-leaf = leaf { $step }
spiderwick-step-print = footprint { $step }
spiderwick-room-square = { $room }, row { $row }, square { $place }
spiderwick-goal-search-children = Find token number { $number }!
spiderwick-goal-search-goblins = Get ready for the race!
spiderwick-goal-door = Get out of the house!
spiderwick-goal-children = Take the guide to your uncle!
spiderwick-goal-goblins = Take the guide to Mulgarath!
spiderwick-goal-chase = Fight for the guide!
spiderwick-goal-fight = A fight!

## What a square, a token or a card is

spiderwick-square-room = { $room }.
spiderwick-square-leaf-start = The children’s start.
spiderwick-square-print-start = The goblins’ camp.
spiderwick-square-leaf-plain = The trail to Uncle Spiderwick.
spiderwick-square-print-plain = The trail to Mulgarath.
spiderwick-square-leaf-red = Red: a goblin who stops here goes back to camp.
spiderwick-square-print-red = Red: a child who stops here is attacked.
spiderwick-square-leaf-goal = Uncle Spiderwick: the children’s goal.
spiderwick-square-print-goal = Mulgarath: the goblins’ goal.
spiderwick-square-swords = Swords: stop here, and you fight an opponent.
spiderwick-safe = No goblin can attack a child here.
spiderwick-crossing = The two trails cross here.
spiderwick-door =
    The front door is { $open ->
        [true] open
       *[false] shut
    }.
spiderwick-here =
    { $names } { $count ->
        [one] is
       *[other] are
    } here.
spiderwick-token-down = A token, face down.
spiderwick-token-up = Token { $number }: { $token }.
spiderwick-token-noted = Face down. It is number { $number }, { $token }.
spiderwick-cards =
    { $count ->
        [0] no combat card
        [one] { $count } combat card
       *[other] { $count } combat cards
    }
spiderwick-hand = { $name }: { $cards }.
spiderwick-has-guide = Has the guide.
spiderwick-cages =
    The goblins have { $count ->
        [0] no cage
        [one] one cage
       *[other] { $count } cages
    }.
spiderwick-combat-card = Combat card
spiderwick-parries-left = Green cards not yet gone, { $kind }: { $count }.
spiderwick-gone = The goblins’ cards that have gone:
spiderwick-kind-throw = red circle
spiderwick-kind-hit = purple triangle
spiderwick-kind-charm = yellow star
spiderwick-last-card = The card
spiderwick-fight-card = The fight
spiderwick-wins-fight = { $name } wins the fight
spiderwick-wins-guide = { $name } wins the guide
spiderwick-wins-and-keeps = { $name } wins, and keeps the guide
spiderwick-red-leaf-card = A red leaf
spiderwick-back-to-camp = { $name } goes back to camp
spiderwick-action-keep = { $name } gets a combat card
spiderwick-action-forward = { $name } goes forward { $count }
spiderwick-action-back = { $name } goes back { $count }
spiderwick-action-to-swords = { $name } runs to the swords
spiderwick-action-to-crossing = { $name } runs to the crossing
spiderwick-action-push = { $name } goes back { $count }
spiderwick-action-disarm =
    { $count ->
        [0] No card to steal
        [one] { $name } loses a card
       *[other] { $name } loses { $count } cards
    }
spiderwick-action-rally = The team goes forward { $count }
spiderwick-action-take =
    { $name } takes { $count ->
        [one] a combat card
       *[other] { $count } combat cards
    }

## What the player is asked

spiderwick-ask-hiding = Token { $number } is { $token }. Which room do you hide it in?
spiderwick-ask-hidden = Happy with these hiding places?
spiderwick-ask-taking-cages = Roll to see how many cages you can win.
spiderwick-ask-holder = Who carries the guide this round?
spiderwick-ask-rolling = Roll the die!
spiderwick-ask-retry = With 3 or more, you can try the tokens again.
spiderwick-ask-retry-or-walk = Try the tokens again, or walk away?
spiderwick-ask-walking =
    { $die ->
        [one] One step
       *[other] { $die } steps
    }: where to?
spiderwick-ask-walker =
    Which goblin takes { $die ->
        [one] one step
       *[other] { $die } steps
    }?
spiderwick-ask-turning = Where is number { $number }, { $token }?
spiderwick-ask-attacking = Who do you want to fight?
spiderwick-ask-attacker = Which goblin attacks?
spiderwick-ask-fighting = Will you fight, or give in?
spiderwick-ask-parry = Block! It works if you hold the same sign.
spiderwick-ask-strike = Tap a card to attack with it.
spiderwick-ask-order = Tap the card to play first. The others will follow from left to right.
spiderwick-then-show = Then let everyone watch!
spiderwick-everyone-look = Everyone, look!
spiderwick-ask-next-card = Your cards lie in the order that you chose. Play the next!
spiderwick-ask-chance = A fight could win you the guide, unless the card you draw moves you.
spiderwick-ask-giving = You lost the guide. Which child gets it?
spiderwick-ask-retreating = You lost the fight. Roll to see how far you go back.
spiderwick-ask-cage = Use a cage to play again?
spiderwick-ask-sure-red-print = A goblin may attack you there. Go all the same?
spiderwick-ask-sure-red-leaf = You may be sent back to camp. Go all the same?
spiderwick-confirm = Yes

## What each move would lead to

spiderwick-lead-roll = Roll
spiderwick-lead-token = See the token
spiderwick-lead-leave = Go outside
spiderwick-lead-win = Win!
spiderwick-lead-meeting = Towards { $names }
spiderwick-lead-guide = Try for the guide
spiderwick-lead-swords = To the swords
spiderwick-lead-red-print = Danger: goblins!
spiderwick-lead-red-leaf = Danger: red leaf!
spiderwick-lead-stay = Stay here
spiderwick-lead-retry = Try the tokens again
spiderwick-lead-stop = Stop
spiderwick-lead-fight = Play one card
spiderwick-lead-parry = Block!
spiderwick-lead-strike = Play card { $number }
spiderwick-lead-yield = Give in
spiderwick-lead-cage = Use a cage
spiderwick-lead-pass = Keep it for later
spiderwick-play-out = Fight to the end!
spiderwick-next-card = Next card
spiderwick-swap-cards = Swap { $first } and { $second }
spiderwick-unseen = Not seen yet
spiderwick-towards-door = Towards the door
spiderwick-near-token = Near the token
spiderwick-marked-square = To the pink ring
spiderwick-way-forward = Forward
spiderwick-way-detour = Detour
spiderwick-way-back = Back
spiderwick-along-leaf = Leaves
spiderwick-along-print = Footprints
spiderwick-along-short-cut = Short cut
spiderwick-to-go = { $distance } to go
spiderwick-with-guide = has the guide
spiderwick-stronger = is stronger
spiderwick-weaker = is weaker

## What happened, and why

spiderwick-event-hide = The goblins have hidden the four tokens.
spiderwick-event-roll-cages =
    The goblins can win { $count ->
        [one] one cage
       *[other] { $count } cages
    }.
spiderwick-event-roll-cage = The goblins try for a cage and roll { $count }.
spiderwick-event-roll-walk = { $name } rolls { $count }.
spiderwick-event-roll-retry = { $name } rolls { $count } for another try.
spiderwick-event-cages-taken = If the goblins roll { $numbers }, they win a cage.
spiderwick-event-cage-won = The goblins roll { $count } and win a cage!
spiderwick-event-cage-spent = The goblins use a cage to play again.
spiderwick-walk-indoors = { $name } stops { $place }.
spiderwick-walk-out = { $name } goes outside.
spiderwick-still-to-go = Still { $distance } to go.
spiderwick-event-walk-roll =
    { $name } takes { $count ->
        [one] one step
       *[other] { $count } steps
    }.
spiderwick-event-walk-card =
    The card moves { $name } forward { $count ->
        [one] one step
       *[other] { $count } steps
    }.
spiderwick-event-walk-push = The card pushes { $name } back { $count }.
spiderwick-event-walk-retreat =
    { $name } has lost, and runs back { $count ->
        [one] one step
       *[other] { $count } steps
    }.
spiderwick-event-walk-red-leaf = A red leaf! { $name } goes back to camp.
spiderwick-event-stay-chosen = { $name } stays put.
spiderwick-event-stay-retry = { $name } stays to try the tokens again.
spiderwick-event-stay-low-roll = Less than 3, so { $name } must wait.
spiderwick-event-token = { $place }: number { $count }, { $token }!
spiderwick-out-of-order = But that is too soon.
spiderwick-event-cover-not-first = That was number { $number }: remember it! Number 1 comes first, so it is hidden again.
spiderwick-event-cover-mistake = Wrong order! The tokens are hidden again.
spiderwick-event-cover-stopped = The try is over, and the tokens are hidden again.
spiderwick-event-guide-found = { $name } has found the guide, and the door opens!
spiderwick-event-guide-first-out = { $name } is out first, and takes the guide.
spiderwick-event-guide-chosen = { $name } carries the guide.
spiderwick-event-guide-fight =
    { $side ->
        [goblins] The goblins won, and snatch the guide!
       *[child] The goblins lost, and { $name } gets the guide!
    }
spiderwick-event-race = The race is on!
spiderwick-event-card = { $name } draws “{ $title }”.
spiderwick-event-card-hidden = { $name } draws a combat card and keeps it.
spiderwick-event-take =
    { $name } { $count ->
        [0] finds no combat card left
        [one] takes a combat card
       *[other] takes { $count } combat cards
    }.
spiderwick-event-equip =
    { $name } sets off with { $count ->
        [one] a combat card
       *[other] { $count } combat cards
    }.
spiderwick-event-discard-card =
    { $name } { $count ->
        [0] has no combat card to lose
        [one] loses a combat card
       *[other] loses { $count } combat cards
    }.
spiderwick-event-discard-defeat =
    { $name } drops { $count ->
        [one] a combat card
       *[other] { $count } combat cards
    }.
spiderwick-event-fight-meeting = { $child } and { $goblin } meet. Fight!
spiderwick-event-fight-swords = From the swords, { $name } challenges { $other }!
spiderwick-event-fight-red-print = A red footprint! { $goblin } jumps out at { $child }.
spiderwick-event-strike = { $name } attacks: { $title }!
spiderwick-event-parry = { $name } blocks: { $title }!
spiderwick-event-blow-hidden = { $name } plays a combat card.
spiderwick-event-defeat-yielded =
    { $side ->
        [goblins] { $name } takes fright and gives in.
       *[children] { $name } gives in.
    } { $winner } wins the fight!
spiderwick-event-defeat-no-cards = { $name } has no card to play. { $winner } wins the fight!
spiderwick-empty-handed = Quick, something to fight with!
spiderwick-first-blow = At the first try!
spiderwick-event-defeat-no-parry = Nothing stops “{ $title }”. { $winner } wins the fight!
spiderwick-event-win =
    { $name } brings the guide to { $side ->
        [goblins] Mulgarath
       *[child] Uncle Spiderwick
    }!
spiderwick-won-children = The children win!
spiderwick-won-goblins = The goblins win!
spiderwick-margin =
    The others were { $distance ->
        [one] one step
       *[other] { $distance } steps
    } from their goal, without the guide.

## The board in words

spiderwick-choices = Your choices
spiderwick-your-cards = Your cards
spiderwick-figures = The figures
spiderwick-holdings = Cards and cages
spiderwick-house = The house
spiderwick-forest = The forest
spiderwick-figure-at = { $name }: { $place }. Steps to the goal: { $distance }.
spiderwick-piles = Cards in the blue pile: { $blue }. In the green pile: { $green }.
spiderwick-fight-now =
    { $child } is fighting { $goblin }. { $count ->
        [0] No card has been played.
       *[other] Cards played: { $cards }.
    }
spiderwick-openings = Next to it: { $list }.
spiderwick-trail-leaf = Leaves, from the house (0) to Uncle Spiderwick ({ $last }). Swords: { $swords }. Red: { $red }. Crossings: { $crossings }.
spiderwick-trail-print = Footprints, from the camp (0) to Mulgarath ({ $last }). Swords: { $swords }. Red: { $red }. Crossings: { $crossings }.
spiderwick-explore = Explore the board with the arrow keys
spiderwick-zoom-out = See the whole board
spiderwick-zoom-in = Back to the action
spiderwick-memory-aid = Mark the tokens already seen

## Hints

spiderwick-hint = { $move }. { $reason }
spiderwick-chase-hint = Roll, and try to stop on swords.
spiderwick-hint-roll = Just roll the die.
spiderwick-hint-hide-far = Keep number 1 far from the children.
spiderwick-hint-new-token = This token might be number 1.
spiderwick-hint-dumbwaiter = Number 1 is there.
spiderwick-hint-towards-token = From there, a token is easy to reach.
spiderwick-hint-wait = You are well placed already.
spiderwick-hint-try-again = You know more than last time.
spiderwick-hint-known-token = It has to be this one.
spiderwick-hint-guess-token = Nobody has seen it yet. Try it!
spiderwick-hint-towards-door = That is nearer the door.
spiderwick-hint-leave-house = Off to the forest!
spiderwick-hint-win = That is the goal!
spiderwick-hint-take-guide = You have the cards to win the guide.
spiderwick-hint-win-fight = You have the cards to win this fight.
spiderwick-hint-worth-the-risk = It is risky, but the best you have.
spiderwick-hint-towards-goal = That is nearer your goal.
spiderwick-hint-keep-safe = The guide is safer there.
spiderwick-hint-lie-in-wait = From there, you can go for the guide.
spiderwick-hint-least-harm = This fight costs you the least.
spiderwick-hint-wear-down = Each card you play costs the other side one.
spiderwick-hint-good-odds = This fight is worth a try.
spiderwick-hint-try-parry = Trying costs you nothing.
spiderwick-hint-another-card = Any card might get through.
spiderwick-hint-best-card = It has the best chance to get through.
spiderwick-hint-no-cards = You have no card to play.
spiderwick-hint-afraid = This fight looks too scary.
spiderwick-hint-weakest-child = It will be easiest to win back.
spiderwick-hint-can-finish = One good roll, and you win.
spiderwick-hint-safest-holder = The guide is safest there.
spiderwick-hint-extra-turn = Now is a good time for an extra turn.
spiderwick-hint-save-cage = It will help more when you are near the guide.

## Lessons

spiderwick-guided-search = You are Jared: roll the die!
spiderwick-guided-steps = The tokens go in order: find number 1 first! Try one that you have not seen.
spiderwick-guided-trail = Run along the trail, and mind the swords!
spiderwick-guided-order = Turn the others over in order.
spiderwick-guided-obvious-walk = The way is clear: walk on! Next time, Jared will go by himself.
spiderwick-guided-obvious-only-card = Play your only card! Only the same sign can block it. Next time, it will play itself.
spiderwick-guided-obvious-retreat = You lost: roll to go back. Next time, the die will roll itself.
spiderwick-role-children = You are with the children.
spiderwick-role-goblins = You play the goblins.
spiderwick-role-both = Children against goblins!
spiderwick-story-both-found = The children have found a magic guide in the old house.
spiderwick-story-goblins-1 = The children are looking for a magic guide. Hide it well!
spiderwick-story-goblins-found = The children have run off with a magic guide!
spiderwick-story-goblins-2 = They are taking it to their uncle. Stop them!
spiderwick-story-goblins-3 = Win it in a fight, and take it to the ogre Mulgarath.
spiderwick-story-children-found = You found a magic guide in the old house!
spiderwick-story-children-1 = An old house hides a magic guide. Find it!
spiderwick-story-children-2 = Carry the guide through the forest to Uncle Spiderwick.
spiderwick-story-children-3 = Watch out! The goblins want it for the ogre Mulgarath.
spiderwick-skip-story = See the board
spiderwick-lesson-fight = A fight! Take turns to play a card. Whoever cannot play one loses.
spiderwick-lesson-short-cut = The other trail is four steps shorter here. Mind its red squares!
spiderwick-lesson-kinds = A fight! Only a card with the same sign can block.
spiderwick-lesson-tokens = To get the guide, find token 1. Then turn over 2, 3 and 4 in order.
spiderwick-lesson-cage = In the race, each cage gives the goblins one extra turn.
spiderwick-lesson-holder = Combat cards keep the guide safe.

## What the rules refuse

refusal-spiderwick-roll-first = Roll the die first.
refusal-spiderwick-answer-first = Choose one of the buttons first.
refusal-spiderwick-four-rooms = Each token needs a room of its own.
refusal-spiderwick-not-your-figure = That is not your figure.
refusal-spiderwick-no-such-square = There is no such square.
refusal-spiderwick-door-shut = Find the guide to open the door.
refusal-spiderwick-stop-outside = When you go out, you stop on the first leaf.
refusal-spiderwick-no-way-in = Nobody goes back into the house.
refusal-spiderwick-need-guide = You need the guide to go there.
refusal-spiderwick-their-square = It is closed to your team.
refusal-spiderwick-too-far = It is too far for your roll.
refusal-spiderwick-whole-roll = Your roll does not land there. Press a glowing square.
refusal-spiderwick-must-move = You have to move this time.
refusal-spiderwick-dumbwaiter-first = Find number 1 first.
refusal-spiderwick-no-token = There is no token in this room.
refusal-spiderwick-face-up = It is already face up.
refusal-spiderwick-child-outside = Only a child who is outside can have the guide.
refusal-spiderwick-out-of-reach = That one is not in this fight.
refusal-spiderwick-no-combat-card = You have no combat card.
refusal-spiderwick-no-cage = You have no cage.
refusal-spiderwick-one-cage = Only one cage a round.
