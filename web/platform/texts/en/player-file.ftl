player-file-read =
    Welcome, { $name }! You have { $count ->
        [one] { $count } star
       *[other] { $count } stars
    } on this device.
player-file-other = This is not a player’s file. A saved match opens from the first screen.
player-file-damaged = This player’s file was changed or cut short. Nothing on this device has changed.
player-file-encoding = This file was saved again in an old encoding, so its accents cannot be read. Use the original, or save it as UTF-8.
player-file-newer = This file comes from a newer version of the games. Nothing on this device has changed.
player-file-heavy = This file is over { $most } MB, so it is not a player’s file.
player-file-not-kept = This device could not keep what the file holds. Keep the file.
