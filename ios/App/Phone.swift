import AVFAudio
import Accessibility
import MillstoneCore
import MillstoneKit
import UIKit

/// The real clock, speaker, haptics, VoiceOver, clipboard and share sheet.
@MainActor
final class Phone: Device {
    private let start = ContinuousClock.now
    private var players: [Sound: AVAudioPlayer] = [:]

    init() {
        // Mixes with the player's music, and obeys the silent switch.
        try? AVAudioSession.sharedInstance().setCategory(.ambient)
    }

    var now: Moment { Moment(uptime: start.duration(to: .now), date: Date(), zone: .autoupdatingCurrent) }

    var clipboard: String {
        get { UIPasteboard.general.string ?? "" }
        set { UIPasteboard.general.string = newValue }
    }

    func play(_ sound: Sound) {
        if players[sound] == nil, let file = Bundle.main.url(forResource: sound.fileName, withExtension: "wav") {
            players[sound] = try? AVAudioPlayer(contentsOf: file)
        }
        players[sound]?.currentTime = 0
        players[sound]?.play()
    }

    func feel(_ haptic: Haptic) {
        switch haptic {
        case .light: UIImpactFeedbackGenerator(style: .light).impactOccurred()
        case .heavy: UIImpactFeedbackGenerator(style: .heavy).impactOccurred()
        case .refusal: UINotificationFeedbackGenerator().notificationOccurred(.error)
        case .success: UINotificationFeedbackGenerator().notificationOccurred(.success)
        }
    }

    func announce(_ text: String) {
        // Queued, so that the computer's reply does not cut off the player's own turn.
        let queued = NSAttributedString(string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
        AccessibilityNotification.Announcement(queued).post()
    }

    func share(_ text: String) {
        let scene = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }.first
        guard let window = scene?.keyWindow, var top = window.rootViewController else { return }
        while let above = top.presentedViewController, !above.isBeingDismissed { top = above }
        let sheet = UIActivityViewController(activityItems: [text], applicationActivities: nil)
        // On an iPad it is a popover, which must be given a place.
        if let popover = sheet.popoverPresentationController {
            popover.sourceView = window
            popover.sourceRect = CGRect(x: window.bounds.midX, y: window.bounds.midY, width: 0, height: 0)
            popover.permittedArrowDirections = []
        }
        top.present(sheet, animated: true)
    }
}
