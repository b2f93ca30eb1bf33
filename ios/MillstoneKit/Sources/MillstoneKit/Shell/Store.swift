import MillstoneCore
import Observation

/// Holds the core and its latest frame.
@MainActor @Observable
public final class Store {
    /// What to show.
    public private(set) var frame: Frame
    /// The frame's screens, then those that were last above them, which may still be sliding away.
    public private(set) var screens: [Screen] = []
    /// The frame's dialog, or else the last one, which may still be sliding away.
    public private(set) var dialog: DialogView?
    /// The confirmation of a copy, until the screen that shows it clears it.
    public var toast: String?

    private let core: Core
    private let device: any Device

    public init(launch: Launch, device: any Device) throws {
        let (wakes, bell) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
        let core = try Core(launch: launch, waker: Bell(bell))
        self.core = core
        self.device = device
        frame = try core.dispatch(action: .poll, now: device.now)
        absorbFrame()
        Task { [weak self] in
            for await _ in wakes { self?.send(.poll) }
        }
    }

    /// Applies `action`. After a bug in the core, which logs it, the last frame stays up.
    public func send(_ action: Action) {
        guard let next = try? core.dispatch(action: action, now: device.now) else { return }
        frame = next
        absorbFrame()
    }

    /// Pauses, and returns once everything is on disk.
    public func leave() {
        send(.background)
        try? core.flush()
    }

    /// The depths of the screens above home: a navigation stack's path.
    public var path: [Int] { Array(frame.screens.indices.dropFirst()) }

    /// Goes back until `depth` screens are left above home, or until the core declines to.
    public func goBack(to depth: Int) {
        while path.count > depth {
            let before = path
            send(.back)
            if path == before { return }
        }
    }

    private func absorbFrame() {
        screens = frame.screens + screens.dropFirst(frame.screens.count)
        dialog = frame.dialog ?? dialog
        for cue in frame.cues { perform(cue) }
    }

    private func perform(_ cue: Cue) {
        switch cue {
        case .play(let sound): device.play(sound)
        case .feel(let haptic): device.feel(haptic)
        case .announce(let text): device.announce(text)
        case .copied(let text):
            toast = text
            device.announce(text)
        case .writeClipboard(let text): device.clipboard = text
        case .readClipboard: send(.pasted(text: device.clipboard))
        case .share(let text): device.share(text)
        }
    }
}

/// Carries wakes from the core's threads to the main actor, several as one.
private final class Bell: Waker {
    private let wakes: AsyncStream<Void>.Continuation

    init(_ wakes: AsyncStream<Void>.Continuation) { self.wakes = wakes }

    deinit { wakes.finish() }

    func wake() { wakes.yield() }
}
