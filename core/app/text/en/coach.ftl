## What a turn does. $points names all the points concerned, and $gaps the empty ones among them.

subject-your-turn = Your turn
subject-reply = The reply
subject-hint = This
subject-this-turn = This turn
fact-closes-line = { $subject } closes a { line } on { $points }.
fact-blocks-line = { $subject } blocks a { line } on { $points }.
fact-opens-mill = { $subject } opens a { line }, ready to close it again at { $gaps }.
fact-threatens = { $subject } threatens to close a { line } at { $gaps }.
fact-double-threat = { $subject } makes a double threat, at { $gaps }.
fact-running-mill = { $subject } sets up a running mill on { $points }: one kukri can close a mill each way.
fact-traps-stone = { $subject } traps the { $count ->
    [one] { stone }
   *[other] { stone }s
} on { $points }.
fact-allows-capture = { $subject } leaves the other side a { line } to close at { $gaps }.
fact-breaks-threat = { $subject } ends a threat with its capture: see { $points }.
fact-prepares-line = { $subject } prepares a line at { $gaps } for when sliding starts.

## What to do now

advice-can-capture = You can close a { line } at { $gaps }, and take a { stone }.
advice-must-defend = Watch { $gaps }: your opponent could close a { line } there.
advice-stones-trapped = You are short of room: { $points } cannot move.
advice-forced-win = You can force a win within { $turns ->
    [one] this turn
   *[other] { $turns } turns
}. Look at { $points }.
advice-forced-loss = Your opponent can force a win { $turns ->
    [one] next turn
   *[other] within { $turns } turns
}. Make it as hard as you can.
advice-calm = Nothing can be taken yet. { $game ->
   *[dara] Place two in a line, with a third stone beside the gap.
    [morris] Go for points where lines cross.
}
advice-calm-sliding = Neither side can close a { line } at once. Bring { stone }s together, and keep them free to move.

## Why a hint

reason-wins = { $turns ->
    [one] It wins at once.
   *[other] It forces a win within { $turns } turns.
}
reason-resists = Best play beats every turn here, and this one holds out longest.
reason-only-turn = It is the only legal turn.
reason-searched = It threatens nothing yet, but led to the best position when looking ahead.
