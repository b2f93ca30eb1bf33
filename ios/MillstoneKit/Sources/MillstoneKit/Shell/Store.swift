import MillstoneCore
import Observation

/// Holds the core, and its latest frame in parts. Each part changes only when its own contents do.
@MainActor @Observable
public final class Store {
    /// The frame's screens, then those that were last above them, which may still be sliding away.
    public private(set) var pages: [PageModel] = []
    /// The depths of the screens above home: a navigation stack's path.
    public private(set) var path: [Int] = []
    public private(set) var dialog: DialogView?
    /// The dialog, or else the last one, which may still be sliding away.
    public private(set) var latestDialog: DialogView?
    public private(set) var notice: Notice?
    public private(set) var menuLabel = ""
    public private(set) var fullScreen = false
    /// Whether the player has chosen dark or light. With none, the system decides.
    public private(set) var isDark: Bool?
    public private(set) var tabs: [PlaceTab] = []
    public private(set) var shownTab = 0
    /// The latest haptic. SwiftUI plays one when a value changes.
    public private(set) var pulse: Pulse?
    /// The confirmation of a copy, until the screen that shows it clears it.
    public var toast: String?
    public let files = Files()

    /// Not public: it changes at every tick, and so would any view that read it.
    private(set) var frame: Frame
    private let core: Core
    private let device: any Device
    private let nearby: Nearby

    public init(launch: Launch, device: any Device) throws {
        let (wakes, bell) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
        let core = try Core(launch: launch, waker: Bell(bell))
        self.core = core
        self.device = device
        nearby = Nearby(device: device)
        frame = try core.dispatch(action: .poll, now: device.now)
        files.send = { [weak self] in self?.send($0) }
        nearby.send = files.send
        absorbFrame()
        Task { [weak self] in
            for await _ in wakes { self?.send(.poll) }
        }
    }

    /// Applies `action`. After a bug in the core, which logs it, the last frame stays up until its wake
    /// brings home with a notice.
    public func send(_ action: Action) {
        guard let next = try? core.dispatch(action: action, now: device.now) else { return }
        let known = frame.editorProblem
        frame = next
        absorbFrame()
        // The other shells show it in a live region, which iOS lacks.
        if let problem = next.editorProblem, problem != known { device.announce(problem) }
    }

    /// Pauses, and returns once everything is on disk.
    public func leave() {
        send(.background)
        try? core.flush()
    }

    /// Says whether the app has the player's attention, or something of the system's is in front of it.
    public func setActive(_ isActive: Bool) { nearby.isActive = isActive }

    public func showTab(_ index: Int) { send(tabs[index].command.action) }

    /// The screen in front.
    public var top: PageModel { pages[path.count] }

    /// Goes back until `depth` screens are left above home, or until the core declines to.
    public func goBack(to depth: Int) {
        while path.count > depth {
            let before = path
            send(.back)
            if path == before { return }
        }
    }

    private func absorbFrame() {
        for (page, screen) in zip(pages, frame.screens) { page.show(screen) }
        for screen in frame.screens.dropFirst(pages.count) { pages.append(PageModel(screen)) }
        update(\.path, to: Array(frame.screens.indices.dropFirst()))
        update(\.dialog, to: frame.dialog)
        update(\.latestDialog, to: frame.dialog ?? latestDialog)
        update(\.notice, to: frame.notice)
        update(\.menuLabel, to: frame.menuLabel)
        update(\.fullScreen, to: frame.fullScreen)
        update(\.isDark, to: frame.dark)
        update(\.tabs, to: frame.places.map { PlaceTab(command: $0.tab, waiting: $0.waiting.count) })
        update(\.shownTab, to: frame.places.firstIndex(where: \.shown) ?? 0)
        if device.keepsAwake != frame.keepAwake { device.keepsAwake = frame.keepAwake }
        nearby.follow(frame.localNetwork)
        for cue in frame.cues { perform(cue) }
    }

    private func perform(_ cue: Cue) {
        switch cue {
        case .play(let sound): device.play(sound)
        case .feel(let haptic): pulse = Pulse(haptic: haptic, number: (pulse?.number ?? 0) + 1)
        case .announce(let text): device.announce(text)
        case .copied(let text):
            toast = text
            device.announce(text)
        case .writeClipboard(let text): device.clipboard.string = text
        case .readClipboard:
            if let text = device.clipboard.read() { send(.pasted(text: text)) }
        case .share(let text): device.share(text)
        case .saveFile(let name, let text): files.save(text, as: name)
        case .openFile(let mostBytes): files.open(mostBytes: Int(mostBytes))
        }
    }
}

extension Frame {
    fileprivate var editorProblem: String? {
        guard case .editor(let editor) = screens.last else { return nil }
        return editor.problem
    }
}

/// A haptic, numbered so that it differs from the one before.
public struct Pulse: Equatable, Sendable {
    public let haptic: Haptic
    let number: Int
}

/// Carries wakes from the core's threads to the main actor, several as one.
private final class Bell: Waker {
    private let wakes: AsyncStream<Void>.Continuation

    init(_ wakes: AsyncStream<Void>.Continuation) { self.wakes = wakes }

    deinit { wakes.finish() }

    func wake() { wakes.yield() }
}
