## Saves

saving = Saving…
saved = Saved
not-saved = Not saved
trouble-damaged-dara = A saved game was damaged: your unfinished Dara match. It has been set aside.
trouble-damaged-morris = A saved game was damaged: your unfinished Navkakari match. It has been set aside.
trouble-damaged-tryout = A saved game was damaged: the position that you were trying out. It has been set aside.
trouble-damaged-analysis = Your analysis was damaged. It has been set aside, and the analysis board starts empty.
trouble-damaged-place = Your place in the analysis was damaged and has been set aside. The analysis opens at its latest change.
trouble-damaged-history = A game in your history was damaged. It has been set aside, and is no longer listed.
trouble-damaged-progress = Your study progress was damaged and has been set aside. Importing a backup brings its stars back.
trouble-damaged-attempts = The turns of your unfinished studies were damaged and have been set aside. Those studies start again.
trouble-damaged-training = Your ratings and exercises were damaged and have been set aside. Importing a backup brings them back.
trouble-damaged-preferences = Your settings were damaged. They have been set aside and reset.
trouble-damaged-online = Your room server and room set-up were damaged. They have been set aside and reset.
trouble-damaged-seat = Your seat in an online room was damaged and has been set aside. This device cannot rejoin that room.
trouble-newer = A save comes from a newer Millstone. It is untouched: update the app to open it.
trouble-newer-in-the-way = This could not be saved, since it would replace a save from a newer Millstone. Update the app.
trouble-not-read = A save could not be read. It has been left as it is.
trouble-disk-full = The device is full, so this could not be saved. You can play on; free some space and the next turn saves it all.
trouble-not-written = This could not be saved. You can play on, and earlier saves are untouched.
trouble-refused = This browser does not let Millstone save. You can play on, but it all goes when this page closes, unless you export a backup from Settings.
trouble-more = { $count ->
    [one] One more notice follows.
   *[other] { $count } more notices follow.
}
fault = Millstone ran into an error and has gone back to its home screen. What was saved is unchanged.
shut-out = Already open
shut-out-detail = Millstone is already open in another window, and only one can use your saves at a time. Close the other, then try again.
try-again = Try again
shut-out-tab = Millstone is open in another tab or window, and only one can use your saves at a time. You can carry on here, with all that the other has saved.
use-this-tab = Carry on here

## The backup file

backup-open = Backup
backup = Backup
    .export = One file holds your study progress, settings and games. Export it to keep a copy, or to move to another device.
    .import = Importing a backup takes its settings, and adds its games and stars to yours. No game is removed and no result is lowered.
backup-how = How it works
backup-export = Export
backup-import = Import
backup-working = One moment…
backup-exported = Exported
backup-imported = Imported
backup-failed = That did not work
backup-file-saved = The backup is in the file that was just saved.
backup-partial = The backup is in the file that was just saved, but it is not complete: some saves could not be read.
backup-new-games = New games: { $count }.
backup-updated-games = Games brought up to date: { $count }.
backup-displaced = { $count ->
    [one] The backup’s unfinished match is in your history, since another is under way here.
   *[other] The backup’s unfinished matches are in your history, since others are under way here.
}
backup-analyses = Analyses added or brought up to date: { $count }.
backup-better-results = Better study results: { $count }.
backup-attempts = Studies to continue: { $count }.
backup-training = Your ratings and exercises are brought up to date.
backup-settings = The backup’s settings now apply.
backup-nothing-new = The backup’s games and study results were all here already.
backup-unsaved = The backup is merged, but not all of it could be saved. Keep the file, and import it again once saving works.
backup-file-not-saved = The file could not be written. Try another place.
backup-file-not-opened = The file could not be opened.
backup-empty = The file is empty.
backup-too-large = The file is over { $most } MiB, which no backup is.
backup-is-record = This is the record of one game, not a backup. Use Open a record, under Analyse.
backup-foreign = This is not a Millstone backup. Look for a file whose name starts with millstone-backup.
backup-newer = This backup comes from a newer Millstone. Update the app to import it.
backup-cut-short = The backup stops before its end, so nothing was imported. Copy the file again.
backup-damaged = The backup is damaged at line { $line }, column { $column }, so nothing was imported.
backup-damaged-record = A record or an analysis in the backup is damaged, so nothing was imported.
backup-too-much = Your games come to more than the { $most } MiB that a backup holds. Delete some from the history first.
backup-history-not-read = The history could not be read, so nothing was changed.
backup-fault = Millstone ran into an error, and nothing was changed.

## What the history holds

history-record = Imported record
history-analysis = Analysis
history-players = { $white } v { $black }
from-a-position = From a position
continue-tryout = Continue your try
ask-resume = Resume this game?
    .detail = Your unfinished match will move to the history.
ask-delete-analysis = Delete this analysis?
