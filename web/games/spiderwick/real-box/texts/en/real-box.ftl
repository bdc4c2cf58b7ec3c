### The page for those who have borrowed the real box. Model-written.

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

## The die

die = Lost the die?
die-roll = Roll the die
die-rolled = Roll { $count }: a { $face }
