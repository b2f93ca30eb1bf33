# A Maestro flow for both apps: play Dara by touch, kill the app, and find the game again.
# core/app/tests/app/device_flow.rs replays it against the core.
#
# A selector is a regular expression that must match the whole of a text or of a screen reader's
# label. Who starts is drawn by lot, so none says whose a stone is.
appId: app.millstone
---
- launchApp:
    clearState: true
- assertVisible: "Play Dara"
- takeScreenshot: 2-home
- tapOn: "Play Dara"
- tapOn: "Two players"
- tapOn: "Start"

- tapOn: "c3, empty"
- tapOn: "d3, empty"
- tapOn: "d4, empty"
- tapOn: "c4, empty"
- tapOn: "c2, empty"
- tapOn: "b2, empty"
- tapOn: "e2, empty"
- tapOn: "b4, empty"
- assertVisible: "b4, .* stone"
- assertVisible: "Saved"

# Not killApp, which on Android spares an app that is on the screen.
- stopApp
- launchApp:
    clearState: false

# Android shows a tile's two lines apart, and iOS joins them into one label.
- assertVisible: ".*Two players · 4 moves"
- tapOn: "Continue Dara.*"
- assertVisible: "c3, .* stone"
- assertVisible: "b4, .* stone"
- assertVisible: "White: 4 on the board, 8 in hand, 0 taken"
- assertVisible: "Black: 4 on the board, 8 in hand, 0 taken"

- tapOn: "e4, empty"
- assertVisible: "e4, .* stone"
- assertVisible: "Saved"
- takeScreenshot: 1-match
