package app.millstone.android.support

import app.millstone.android.support.DARA_OPENING
import app.millstone.view.Action
import app.millstone.view.BoardKind
import app.millstone.view.BoardLook
import app.millstone.view.Choice
import app.millstone.view.Entry
import app.millstone.view.Field
import app.millstone.view.Frame
import app.millstone.view.GameKind
import app.millstone.view.Keystroke
import app.millstone.view.Opponent
import app.millstone.view.Place
import app.millstone.view.Preference
import app.millstone.view.Screen
import app.millstone.view.StoneMark
import java.io.File
import kotlin.io.path.createTempDirectory

val Languages = listOf("en", "de", "fr", "gu", "ha", "hi")

private val recorded by lazy {
    val folder = createTempDirectory("millstone-scenes").toFile()
    Evening(folder).apply { spend() }.frames.also { folder.deleteRecursively() }
}

/** Every screen and dialog, by name, as the real core shows them to one player over an evening. */
fun scenes(language: String): Map<String, Frame> = recorded.getValue(language)

private class Evening(private val folder: File) {
    val frames = Languages.associateWith { mutableMapOf<String, Frame>() }

    fun spend() {
        Driver(folder).use { core ->
            core.scene("home-first")
            for (place in Place.entries.drop(1)) core.scene(place.name.lowercase(), Action.ShowPlace(place))
            core.scene("history-empty", Action.OpenHistory)
            for (part in listOf(::lesson, ::dara, ::morris, ::wideBoard, ::studies, ::elsewhere, ::nearby)) {
                while (core.frame.back.enabled) core.send(Action.Back)
                part(core)
            }
        }
        onAServer()
        customClock()
        Driver(folder.resolve("looks")).use(::looks)
        Driver(folder.resolve("analysis")).use { core ->
            namedGame(core)
            analysis(core)
        }
        Driver(folder.resolve("training")).use { core ->
            training(core)
            coach(core)
        }
        folder.listFiles().orEmpty().filter { it.isFile }.forEach { it.writeText("garbled") }
        Driver(folder).use { it.scene("notice", Action.Poll) }
    }

    private fun lesson(core: Driver) = core.scene("lesson", Action.OpenLesson(GameKind.DARA))

    private fun dara(core: Driver) = with(core) {
        scene("dara-setup", Action.OpenSetup(GameKind.DARA), Action.Choose(Choice.Against(Opponent.PRACTICE)))
        send(Action.Start)
        repeat(5) { send(Action.Hint, Action.PlayHint) }
        scene("dara-placing")
        repeat(9) { send(Action.Hint, Action.PlayHint) }
        scene("dara-sliding")
        scene("dara-hint", Action.Hint)
        send(Action.PlayHint)
        play(frame.play.board.marked(StoneMark.MOVABLE).first())
        scene("dara-selected")
        scene("help", Action.ShowHelp)
        scene("rules", Action.Back, Action.ShowRules)
        scene("question", Action.Back, Action.Resign)
    }

    private fun morris(core: Driver) = with(core) {
        send(Action.OpenSetup(GameKind.MORRIS))
        scene("morris-setup", Action.Choose(Choice.Clock(minutes = 10, increment = 5)))
        send(Action.Choose(Choice.Against(Opponent.FRIEND)), Action.Start)
        val (before, after) = MORRIS_GAME.split("c5-d5xa4")
        play(before.substringBefore("d3-e3"))
        letPass(47_000)
        scene("morris-hint", Action.Hint)
        play("d3-e3")
        letPass(83_000)
        scene("morris-sliding")
        play("c5-d5")
        scene("morris-capture")
        play("d7")
        scene("morris-refusal")
        play("a4")
        scene("morris-paused", Action.Pause)
        send(Action.Resume)
        play(after)
        scene("morris-ending")
        scene("review-summary", Action.Review)
        scene("review", frame.review.turns.last { it.mark != null }.action)
    }

    private fun wideBoard(core: Driver) = with(core) {
        send(Action.OpenSetup(GameKind.MORRIS), Action.Choose(Choice.Board(BoardKind.DIAGONAL28)), Action.Start)
        play("f4 b2 f2 d5 f6xb2 se e5 a7")
        scene("morris-28-points", Action.Key(Keystroke.Right), Action.Key(Keystroke.Right))
    }

    private fun studies(core: Driver) = with(core) {
        send(Action.OpenStudies)
        send(frame.studies.packs.first().studies.first().action)
        repeat(2) { send(Action.Hint, Action.PlayHint, Action.Next) }
        scene("study")
        scene("study-solved", Action.Hint, Action.PlayHint)
        scene("studies", Action.Back)
    }

    private fun training(core: Driver) = with(core) {
        val game = GameKind.DARA
        scene("themes", Action.OpenStudies, Action.OpenThemes(game))
        scene("run", Action.Back, Action.OpenRun(game))
        scene("study-nudge", Action.Back, Action.ServeStudy(game, null), Action.Hint)
        scene("solution", Action.ShowSolution)
        scene("solution-step", Action.ShowTurn(1))
        send(Action.Back, Action.ServeStudy(game, "line"))
        repeat(3) { send(Action.Hint, Action.Hint, Action.PlayHint, Action.Next) }
        scene("strategy-idea", Action.Back, Action.OpenStrategy(game))
        scene("strategy-exercise", Action.Next)
        scene("progress", Action.Back, Action.Back, Action.OpenProgress)
        send(Action.Back)
    }

    private fun coach(core: Driver) = with(core) {
        send(Action.OpenImport, Action.Pasted("a7 d2 g7 d7 c3 b4"), Action.ReadRecord, Action.ShowTurn(6))
        scene("coach", Action.PlayFromHere)
        play("e5")
        scene("coach-objects")
        send(Action.Back, Action.Back, Action.Pasted("b4 d6 d3 b6 b2 f4"), Action.ReadRecord)
        send(Action.ShowTurn(6), Action.PlayFromHere)
        play("g1")
        scene("lost", Action.Resign, Action.Confirm)
        while (frame.back.enabled) send(Action.Back)
        scene("exercise", Action.OpenDue)
    }

    private fun elsewhere(core: Driver) = with(core) {
        scene("home")
        scene("history", Action.OpenHistory)
        scene("import", Action.Back, Action.OpenImport, Action.Pasted("1. e4 e5 2. Nf3 Nc6"), Action.ReadRecord)
        send(Action.Back, Action.OpenPreferences)
        scene("about", Action.OpenAbout)
        scene("licences", Action.OpenLicences)
        scene("licence", Action.ShowLicence(0))
    }

    private fun nearby(core: Driver) = with(core) {
        scene("online", Action.OpenOnline)
        val rooms = listOf(advertOf("Amina", 1), advertOf("Jean-Baptiste", 2))
        scene("nearby", Action.FindNearby, Action.FoundNearby(rooms.map { it.record }))
        scene("nearby-chosen", frame.labels.keys.first { it is Action.ChooseNearby })
        scene("nearby-refused", Action.Cancel, Action.FoundNearby(emptyList()), Action.LocalNetworkAllowed(false))
        // In Dara, who starts is drawn by lot.
        send(Action.LocalNetworkAllowed(true), Action.Choose(Choice.Game(GameKind.MORRIS)), Action.Back)
        val link = checkNotNull(hostNearby("Ada").link)
        steadyScene("nearby-waiting")
        keep("nearby-two-addresses") { steady().withAnotherAddress() }
        send(Action.Back)
        Driver(folder.resolve("friend")).use { friend ->
            friend.send(Action.OpenOnline, Action.Edit(Entry.NAME, "Tunde"), Action.Back)
            friend.preview(link)
            friend.scene("nearby-invited")
            friend.send(Action.JoinRoom)
            friend.await { friend.frame.top is Screen.Play }
            await { frame.notice != null }
            keep("news") { steady() }
            send(checkNotNull(frame.notice?.open).action)
            await { frame.play.curtain == null }
            friend.send(Action.OfferDraw)
            await { frame.play.prompts.any() }
            steadyScene("online-offer")
        }
    }

    private fun onAServer() = RoomServer(folder.resolve("server").apply { mkdir() }).use { server ->
        Driver(folder.resolve("host")).use { core ->
            core.host(server)
            core.await { !core.frame.busy }
            core.keep("online-waiting") { steady("https://rooms.example.org") }
        }
    }

    /** This set-up is short enough to show both sliders without scrolling. */
    private fun customClock() = Driver(folder.resolve("clock")).use { core ->
        core.send(Action.OpenSetup(GameKind.DARA), Action.Choose(Choice.Against(Opponent.FRIEND)))
        core.scene("custom-clock", Action.SetMinutes(15), Action.SetIncrement(10))
    }

    private fun looks(core: Driver) = with(core) {
        send(Action.OpenSetup(GameKind.DARA), Action.Choose(Choice.Against(Opponent.FRIEND)), Action.Start)
        play("$DARA_OPENING a2-b2xc2 b1-a1")
        for (look in BoardLook.entries) {
            scene("${look.name.lowercase()}-settings", Action.OpenPreferences, Action.SetLook(look))
            scene("${look.name.lowercase()}-dara", Action.Back)
        }
        send(Action.Back, Action.OpenSetup(GameKind.MORRIS), Action.Choose(Choice.Against(Opponent.FRIEND)))
        send(Action.Start)
        play(MORRIS_GAME.substringBefore("c5-d5xa4"))
        send(Action.OpenPreferences, Action.Prefer(Preference.CONFIRM_TURNS, on = true), Action.Back)
        play("c5-d5xa4")
        scene("flat-confirm")
        scene("sand-morris", Action.ConfirmTurn, Action.OpenPreferences, Action.SetLook(BoardLook.SAND), Action.Back)
    }

    private fun namedGame(core: Driver) = with(core) {
        send(Action.OpenSetup(GameKind.MORRIS), Action.Choose(Choice.Against(Opponent.FRIEND)))
        val picks = frame.form.fields.filterIsInstance<Field.OneOf>().flatMap { it.picks }
        scene("named-setup", picks.single { it.label == "Morabaraba" }.action)
        send(Action.Start)
        play("a7 d6 b6 f4 c5xd6 d2 g1")
        scene("named-game")
        while (frame.back.enabled) send(Action.Back)
    }

    private fun analysis(core: Driver) = with(core) {
        send(Action.OpenImport, Action.Pasted(ANNOTATED_GAME), Action.ReadRecord, Action.Analyse)
        send(checkNotNull(frame.review.list).runs.first { it.depth == 1 }.turns.first().action)
        await { frame.review.lines.size == frame.review.lineRoom }
        scene("analysis")
        scene("comment", Action.EditComment)
        scene("editor", Action.Back, Action.OpenEditor)
        scene("editor-problem", Action.ClearBoard, Action.EmptyHands)
    }

    /** Once all is saved, since a badge says whether it is. */
    private fun Driver.steadyScene(name: String) {
        await { !frame.busy }
        keep(name) { steady() }
    }

    private fun Driver.scene(name: String, vararg actions: Action) {
        send(*actions)
        keep(name) { this }
    }

    private fun Driver.keep(name: String, adjust: Frame.() -> Frame) {
        for ((language, scenes) in frames) scenes[name] = frameIn(language).adjust()
    }
}
