### What the rules pages of all games share. Model-written.

rules-contents = Contents
rules-original = The rule in the box
rules-original-about = What the real game’s rules say.
rules-ruling = If you are not sure
rules-ruling-about = The real game’s rules do not say, so we chose an answer.
rules-ours = What we made up
rules-ours-about = What you only find in our game on screen.
