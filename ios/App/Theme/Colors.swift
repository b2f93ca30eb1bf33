import MillstoneCore
import SwiftUI
import UIKit

/// Linen, fired clay, indigo dye and brass, by daylight and by lamplight.
extension Color {
    /// In the asset catalogue, because the launch screen has it too.
    static let linen = Color("Linen")
    static let plaque = Color(day: 0xFDF8EE, night: 0x241C16)
    static let sand = Color(day: 0xEADFCB, night: 0x362B21)
    static let soot = Color(day: 0x2B2017, night: 0xF1E6D6)
    static let aside = Color(day: 0x655443, night: 0xC3B29C)
    static let rule = Color(day: 0x8A7760, night: 0x94826C)
    static let clay = Color(day: 0x96421F, night: 0xF2B183)
    static let onClay = Color(day: 0xFFFAF3, night: 0x401B06)
    static let clayWash = Color(day: 0xF7DCC6, night: 0x5A2F16)
    static let woad = Color(day: 0x34506F, night: 0xA9C4E4)
    static let woadWash = Color(day: 0xDAE5F2, night: 0x22364E)
    static let brass = Color(day: 0x805A00, night: 0xEBC363)
    static let brassWash = Color(day: 0xF8E6B6, night: 0x42330F)
    static let laurel = Color(day: 0x1F6640, night: 0x93D6A8)
    static let triumph = Color(day: 0x1F5A3C, night: 0x1F5A3C)
    static let alarm = Color(day: 0xA82A22, night: 0xFFA79B)
    static let alarmWash = Color(day: 0xF9DAD3, night: 0x57201A)

    fileprivate init(day: UInt32, night: UInt32) {
        // SwiftUI may ask for the colour on its rendering thread.
        let dynamic = UIColor { @Sendable traits in
            let rgb = traits.userInterfaceStyle == .dark ? night : day
            func channel(_ shift: UInt32) -> CGFloat { CGFloat(rgb >> shift & 0xFF) / 255 }
            return UIColor(red: channel(16), green: channel(8), blue: channel(0), alpha: 1)
        }
        self.init(uiColor: dynamic)
    }
}

extension BoardStyle {
    /// The cloth that its board lies on.
    var cloth: Color {
        switch self {
        case .hollows, .sandHollows, .flatSquares: Color(day: 0x243A58, night: 0x243A58)
        case .inlay, .sandLines, .flatLines: Color(day: 0x214237, night: 0x214237)
        }
    }
}

extension Side {
    /// The colour of its stones, by day and by night.
    var color: Color {
        switch self {
        case .white: Color(day: 0xFFFAF0, night: 0xF1E6D6)
        case .black: Color(day: 0x2B2017, night: 0x0E0A07)
        }
    }

    /// The colour of words on that.
    var ink: Color {
        switch self {
        case .white: Side.black.color
        case .black: Side.white.color
        }
    }
}

extension Mood {
    var color: Color {
        switch self {
        case .won: .laurel
        case .lost: .soot
        case .even: .woad
        }
    }
}

extension TurnMark {
    var color: Color {
        switch self {
        case .inaccuracy: .brass
        case .mistake: .clay
        case .blunder: .alarm
        }
    }

    /// What lies behind the words on such a turn.
    var wash: Color {
        switch self {
        case .inaccuracy: .brassWash
        case .mistake: .clayWash
        case .blunder: .alarmWash
        }
    }
}
