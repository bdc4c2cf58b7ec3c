### Model-written.

workshop-title = Run a workshop
workshop-lead = A whole room plays one game on the big screen. Open this page on the computer that is plugged into the projector.
workshop-hands = By a show of hands
workshop-hands-about = You need no other device. The class plays with the computer, and you press what most hands chose.
workshop-teams = In teams
workshop-teams-about = Up to 30 tablets or phones join, in two teams. Each press is a vote. The move is made once the whole team has voted, or when you press "End the vote".
workshop-try = Try it the day before. If your technician has set up a relay, everyone scans one code. Otherwise devices join one at a time, on the same Wi-Fi: each scans this screen, then shows a code to this computer’s camera.
workshop-same-deal = Or give every tablet the same deal
workshop-plans = Two plans of 45 minutes
workshop-print = Print the plans
workshop-minutes = { $minutes } min
workshop-ask = To finish, ask:

workshop-focus-open = Hold up two things. Who can say what they have in common? In Focus, you make your partner find a secret card by taking cards that are like it.
workshop-focus-hands = Play by a show of hands. The class’s secret is the framed card; Watson cannot see it. Take three ideas, such as "B3", hear a reason for each, and vote.
workshop-focus-talk = Read what Watson explains. Did he understand the clues as the class meant them?
workshop-focus-teams = Play in teams, at two ends of the room. The teams win together, so they whisper and hide their screens. With no devices, play with Watson again.
workshop-focus-make = Each child draws two clues for a secret of their own, and a neighbour guesses it.
workshop-focus-ask = Why was a clue clear to you, and not to the other team?

workshop-spiderwick-open = Tell the story: the children must carry a field guide to their uncle, and the goblins want to steal it.
workshop-spiderwick-hands = Play by a show of hands, against the computer’s goblins. Read the numbered choices out, and vote. A different child presses the die each turn.
workshop-spiderwick-talk = Look at the map together. Where was it worth taking a risk?
workshop-spiderwick-teams = Play in teams, children against goblins. Let each team talk before it votes, and press "End the vote" if someone lags. With no devices, play the computer again.
workshop-spiderwick-make = Each child invents a creature for the guide: a name, a drawing and one power.
workshop-spiderwick-ask = What did luck decide, and what did you?
