package app.millstone.android.support

import app.millstone.view.Action
import app.millstone.view.Command
import app.millstone.view.Emphasis
import app.millstone.view.Frame
import app.millstone.view.Glyph
import app.millstone.view.PlayScreen
import app.millstone.view.Screen
import app.millstone.view.Tile

private val RoomCode = Regex("""\b[A-Z0-9]{3}\h[A-Z0-9]{3}\b""")
private const val CODE = "K7M 3QX"

/** The frame with a fixed code and [origin] in place of those that chance and this machine gave its room. */
fun Frame.steady(origin: String = "http://192.168.43.187:24817"): Frame {
    val link = "$origin/r/${CODE.replace(" ", "")}"
    if (top is Screen.Home) {
        val places = home.places.map { it.copy(waiting = it.waiting.map(Tile::steady)) }
        return showing(Screen.Home(home.copy(places = places)))
    }
    return changingPlay {
        val invite = curtain?.run {
            val everywhere = commands.filter { it.action != Action.NextAddress }
            copy(code = CODE, link = link, qr = qr?.copy(text = link), commands = everywhere)
        }
        copy(subtitle = subtitle.replace(RoomCode, CODE), curtain = invite)
    }
}

/** An invite as a device with two addresses has it. The core offers this button only on such a machine. */
fun Frame.withAnotherAddress() = changingPlay {
    val label = if (language == "fr") "Autre adresse" else "Other address"
    val another = Command(label, Glyph.NEXT, Emphasis.NORMAL, enabled = true, Action.NextAddress)
    copy(curtain = curtain?.run { copy(commands = commands.dropLast(1) + another + commands.last()) })
}

/** An invite as a phone on no Wi-Fi has it, which only a core built for phones gives. */
fun Frame.withNoNetwork(warning: String) = changingPlay {
    val invite = curtain?.run { copy(qr = null, link = null, commands = commands.takeLast(1)) }
    copy(curtain = invite, status = status.copy(warning = warning))
}

private fun Tile.steady() = copy(detail = detail.replace(RoomCode, CODE))

private fun Frame.changingPlay(change: PlayScreen.() -> PlayScreen) = showing(Screen.Play(play.change()))

private fun Frame.showing(screen: Screen) = copy(screens = screens.dropLast(1) + screen)
