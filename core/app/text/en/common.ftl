## Everywhere. $game is dara or morris.

app-name = Millstone
app-tagline = Two old games of three in a row
back = Back
menu = Menu
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
list = { $others } and { $last }
date = { $day } { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
    } { $year }
turn-count = { $count ->
    [one] 1 turn
   *[other] { $count } turns
}
game-name = { $game ->
   *[dara] Dara
    [morris] Navkakari
}
side-white = { $game ->
   *[dara] White
    [morris] Ivory
}
side-black = { $game ->
   *[dara] Black
    [morris] Ebony
}
stone = { $game ->
   *[dara] stone
    [morris] kukri
}
line = { $game ->
   *[dara] line
    [morris] mill
}

## Home

game-blurb = { $game ->
   *[dara] From West Africa. Set out twelve stones, then slide them into threes.
    [morris] Nine Men’s Morris. Close mills, take kukris, and fly when you are down to three.
}
play-game = Play { game-name }
learn-game = Learn { game-name }
continue = Continue { $name }

## Set-up

start = Start
setup-opponent = Opponent
opponent-computer = Computer
opponent-practice = Practice
opponent-friend = Two players
opponent-practice-note = Against the computer, with a coach at your side and no clock.
against-computer = Computer, { $level }
against-practice = Practice, { $level }
against-friend = Two players
setup-level = Level
level-name = { $level ->
   *[1] Easy
    [2] Medium
    [3] Hard
    [4] Expert
    [5] Master
}
level-note = { $level ->
   *[1] { $game ->
       *[dara] Overlooks a lot. A good first opponent.
        [morris] Plays at random. A good first opponent.
    }
    [2] { $game ->
       *[dara] Sees simple threats, and misses deeper ones.
        [morris] Closes its mills and blocks yours.
    }
    [3] Looks ahead, and punishes loose play.
    [4] Rarely slips. You will need a plan.
    [5] The best that Millstone can do in about a second.
}
setup-side = Your side
setup-side-note = { $game ->
   *[dara] Who starts is drawn by lot.
    [morris] Ivory starts.
}
setup-board = Board
board-standard = Standard
board-diagonal = Diagonal
board-28 = 28 points
setup-flying = Flying
    .note = With three kukris left, move to any empty point.
setup-pairs = Opening in pairs
    .note = Each side’s first turn sets down two kukris.
setup-quiet = Draw without progress
setup-quiet-note = Turns of both sides with no placement and no capture.
setup-clock = Clock
setup-clock-reading = { $minutes ->
    [0] Off
    [one] 1 minute each
   *[other] { $minutes } minutes each
}
setup-clock-less = One minute less
setup-clock-more = One minute more

## Settings

preferences = Settings
prefer-sounds = Sound
prefer-haptics = Haptics
prefer-full-screen = Full screen
about = About Millstone
    .privacy = No ads, no accounts and no tracking. Your games stay on this device, and only online rooms use the network.
    .licence = Version { $version }. Free software under the MIT licence.

## Saves

saving = Saving…
saved = Saved
not-saved = Not saved
trouble-damaged-game = A saved game was damaged and could not be opened. It has been set aside; everything else is safe.
trouble-damaged-progress = Your study progress was damaged and could not be opened. It has been set aside; your games are safe.
trouble-damaged-preferences = Your settings were damaged and have been reset. Your games and progress are safe.
trouble-newer = A save comes from a newer Millstone. It is untouched: update the app to open it.
trouble-not-read = A save could not be read. It has been left as it is.
trouble-disk-full = The device is full, so this could not be saved. You can play on; free some space and the next turn saves it all.
trouble-not-written = This could not be saved. You can play on, and earlier saves are untouched.
