## Everywhere. $game is dara or morris, and $rules is that or the word of a named game. $title is a game’s name.

# What this language calls itself, in the settings.
-language = English
app-name = Millstone
app-tagline = Two old games of three in a row
back = Back
menu = Menu
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
list = { $others } and { $last }
# A heading, which has no full stop of its own, read aloud before the sentences below it.
read-aloud = { $heading }. { $sentences }
date = { $month ->
   *[1] { $day } Jan { $year }
    [2] { $day } Feb { $year }
    [3] { $day } Mar { $year }
    [4] { $day } Apr { $year }
    [5] { $day } May { $year }
    [6] { $day } Jun { $year }
    [7] { $day } Jul { $year }
    [8] { $day } Aug { $year }
    [9] { $day } Sep { $year }
    [10] { $day } Oct { $year }
    [11] { $day } Nov { $year }
    [12] { $day } Dec { $year }
}
turn-count = { $count ->
    [one] 1 turn
   *[other] { $count } turns
}
# A game’s length as its record numbers it: a move is a turn of each side.
move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
game-name = { $rules ->
   *[dara] Dara
    [morris] Navkakari
    [doki] Doki
    [twelve] Twelve Men’s Morris
    [morabaraba] Morabaraba
    [lasker] Lasker Morris
}
side-white = { $game ->
   *[dara] White
    [morris] Ivory
}
side-black = { $game ->
   *[dara] Black
    [morris] Ebony
}

## Home

game-blurb = { $rules ->
   *[dara] From West Africa. Set out twelve stones, then slide them into threes.
    [morris] Nine Men’s Morris. Close mills, take kukris, and fly when you are down to three.
    [doki] Dara as most books give it: a line of three protects its stones, and a stone may slide straight back.
    [twelve] Navkakari with twelve kukris each, on a board whose diagonals are mills too.
    [morabaraba] From southern Africa. Like Twelve Men’s Morris, but no kukri may shuttle between two mills, and a full board is a draw.
    [lasker] Navkakari with ten kukris each. On any turn you may place one, or slide one instead.
}
play-game = { $game ->
   *[dara] Play Dara
    [morris] Play Navkakari
}
learn-game = { $game ->
   *[dara] Learn Dara
    [morris] Learn Navkakari
}
continue = Continue { $title }
start-game = Start { $title }
set-up = Set up
lesson-detail = The rules in six steps
# A game’s card: its other name or its home, and what it is. Keep both games’ about equally long.
game-card = { $game ->
   *[dara] From West Africa
    [morris] Nine Men’s Morris
}
    .blurb = { $game ->
       *[dara] Set out twelve stones, then slide them into threes.
        [morris] Close mills, take kukris, and fly with your last three.
    }

## The four places of the bar at the foot of the screen. Each needs one short word.

tab-play = Play
tab-learn = Learn
    .tagline = From the rules to proved studies
tab-analyse = Analyse
    .tagline = Any game or position, with the engine
tab-you = You
    .tagline = All of it is kept on this device
review-a-game = Review a game
review-a-game-detail = See where it was won or lost
editor-detail = Any stones, on any board
preferences-detail = Look, language and sound
backup-detail = Take everything to another device

## Set-up

start = Start
setup-game = Game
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
match-me = Match me
match-me-at = Match me { $percent }
match-me-note = Adjusts after each game, so that you win about half. It now plays at { $percent } out of 100.
setup-side = Your side
side-by-lot = Random
setup-more = Other games and rules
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
clock-preset = { $minutes ->
    [0] None
   *[other] { $minutes }+{ $seconds }
}
clock-custom = Custom
setup-minutes = Time
setup-clock-reading = { $minutes ->
    [0] Off
    [one] 1 minute each
   *[other] { $minutes } minutes each
}
setup-clock-less = One minute less
setup-clock-more = One minute more
setup-increment = Increment
setup-increment-reading = { $seconds ->
    [0] None
    [one] 1 second a turn
   *[other] { $seconds } seconds a turn
}
setup-increment-less = One second less
setup-increment-more = One second more

## Settings

preferences = Settings
prefer-look = Board
look-wood = Wood
    .note = Carved and inlaid wood, with stones, ivory and ebony.
look-sand = Sand
    .note = Scooped from the ground, with pebbles and seeds.
look-flat = Plain
    .note = Flat shapes with strong outlines, for the highest contrast.
prefer-theme = Theme
as-the-system = System
theme-light = Light
theme-dark = Dark
prefer-language = Language
# Shown under any language but English.
language-model-translated = This language was translated by a model. Corrections from native speakers are welcome.
prefer-coordinates = Coordinates
    .note = Letters and numbers along the board’s edge.
prefer-confirm = Confirm each turn
    .note = A turn is shown first, and played once you confirm it.
prefer-sounds = Sound
prefer-haptics = Haptics
prefer-full-screen = Full screen
about = About Millstone
about-version = Version { $version }
    .licence = Millstone is free software, under the MIT licence.
about-privacy = Privacy
    .none = There are no ads, accounts, tracking or crash reports. Your games, progress and settings are kept on this device.
    .online = Only online rooms use the network. A room’s server, or the friend who hosts it, sees your network address, the app’s version, the turns, the clocks and any name that you give. While you host, others on your network can see that name.
backup-android = Backups
    .cloud = If this device’s backup is on, Android copies your saves to it, but only when it can encrypt them so that you alone can read them. That takes Android 9 or later and a screen lock.
    .transfer = From Android 9, they also come along when you copy this device to a new one.
backup-apple = Backups
    .cloud = If you back up this device, to iCloud or to a computer, your saves are part of that backup. They also come along when you copy this device to a new one.
licences = Licences
licences-intro = Millstone is built with free software that others have made. Each part is used unchanged. Open a licence to see the parts that it covers.
licence-parts = { $count } parts
