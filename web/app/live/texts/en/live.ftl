### Model-written.

## The host invites

live-step-invite = Scan this with the other device’s camera
live-step-reply = That device then shows a code. Scan it here
live-same-network = First, join the same Wi-Fi or hotspot.
live-loopback = This page’s address works only on this computer, so a phone cannot open the invitation. Open the games at their public address.
live-invitation = Invitation for { $name }
live-onlooker = A screen that watches
live-add-onlooker = Add a screen that watches
live-remove = Remove
live-preparing = Making the code…
live-connecting = Connecting…
live-connected = Connected
live-joined = { $name } is at the table.
live-copy-link = Copy the link
live-other-ways = Change who plays this seat
live-take-here = Play it on this screen
live-give-computer = Let the computer play
live-share-device = On the device of { $name }
live-here = Plays on this screen.
live-computer = The computer plays.
live-move-away = Move { $name } to another device
live-invite-again = Invite again
live-scan = Next: scan their code
live-scan-hold = Hold their code in front of the camera.
live-scan-flip = Other camera
live-scan-stop = Stop the camera
live-photo = Use a photo of the code
live-paste = No camera? Paste their code here
live-paste-take = Connect
live-back = Back to the game

## The guest joins

live-welcome = { $name } invites you to play.
live-welcome-unnamed = You are invited to play.
live-your-seat = You play { $seat }.
live-you-watch = This screen will show the table, and no secret.
live-welcome-back = Welcome back.
live-rejoin = Take my seat again
live-welcome-watch = { $name } invites you to watch.
live-watch = Watch
live-your-name = Your name
live-join = Join
live-show-code = Show this code to the device that invited you
live-show-code-next = Have it scanned there. Or copy it, and paste it there under step 2.
live-reply = Your code
live-copy-code = Copy the code
live-stuck = Nothing happens?
live-stuck-advice = If your code was scanned, the two devices cannot reach each other. Some Wi-Fi networks keep devices apart. Join one phone’s hotspot and scan a new invitation, or play on one screen.
live-leave = Leave the table
live-leave-question = To come back, you will need a new invitation.

## When it goes wrong

live-camera-starting = Starting the camera…
live-camera-refused = The camera is not allowed here. Allow it in the browser, use a photo of the code, or paste the code. You can also play on one screen.
live-camera-missing = No camera could be opened. Use a photo of the code, or paste the code. You can also play on one screen.
live-camera-no-reader = The code reader could not be downloaded. Try again with a connection, or paste the code.
live-photo-empty = No code was found in that photo. Try again, closer.
live-reply-foreign = That is not a player’s code. Use the code that their phone shows after they join.
live-reply-invitation = That is the invitation. Open it on the other device, which then shows a code of its own.
live-reply-damaged = That code is cut short or changed. Copy it again, or scan it.
live-reply-used = That code answers an invitation that is used up, or is another table’s. Have them scan a code on this screen again.
live-reply-release = The two devices have different versions of the games. Reload the page on both with a connection, or play on one screen.
live-invitation-damaged = This invitation is cut short or changed. Scan it again, or play on one screen.
live-invitation-used = This invitation has been used. Ask for a new one, or play on one screen.
live-cannot-join = You cannot join yet
live-unsupported = This browser cannot connect to other devices. Try another, or play on one screen.
live-failed = The devices could not reach each other. Some Wi-Fi networks keep devices apart. Put both on one phone’s hotspot and invite again, or play on one screen.
live-awaited = { $name } has not joined yet.
live-silent = { $name } is not answering.
live-mends = The game goes on as soon as the connection is back.
live-lost = { $name } is disconnected. The game is safe.
live-what-now = What now?
live-host-silent = The other device is not answering. Wait, or ask for a new invitation.
live-ended = You are disconnected
live-ended-lost = The game is safe on the other device. Ask for a new invitation there, and scan it with this device’s camera app.
live-paste-invitation = No camera? Paste the new invitation
live-new-invitation = The new invitation
live-ended-closed = The table has been put away. To play on, ask for a new invitation.
live-ended-replaced = Your seat is now played somewhere else. To play on, ask for a new invitation.
