import MillstoneCore

extension Plan {
    /// The bare board, at a width of 1.
    public var ground: [Figure] {
        switch style {
        case .hollows:
            let radius = min(stoneRadius * 1.24, spacing * 0.46)
            let slab = style.wood.slab(height: height, carving: points.flatMap { hollow(at: $0, radius: radius) })
            return slab + lettering(Ink(0x33190A), relief: Wood.gleam.faded(0.4))
        case .inlay:
            let (wood, maple) = (style.wood, Ink(0xFAE7BE))
            // The dark cut shows as a hairline on either side of the strip that fills it.
            let cut = inlay(wood.grain.faded(0.6), width: 0.26, stud: 0.36)
            let strips = inlay(maple, width: 0.17, stud: 0.31)
            let pins = points.map { Figure.disc($0, stoneRadius * 0.11, wood.edge) }
            return wood.slab(height: height, carving: []) + cut + strips + pins + lettering(maple, relief: wood.grain)
        }
    }

    /// A bowl lit from the upper left: in shade beneath that rim, and bright on the far wall.
    private func hollow(at centre: Spot, radius: Double) -> [Figure] {
        let shade = Ink(0x3A1C06)
        let bowl = [
            shade.faded(0.14).at(0), shade.faded(0.26).at(0.55), shade.faded(0.48).at(0.8), Ink(0x2A1303, 0.76).at(1),
        ]
        let lip = [shade.faded(0.44), Wood.gleam.faded(0.08), Wood.gleam.faded(0.7)]
        let towardsLight = Spot(-0.5, -0.85) * radius
        let rim = Outline.circle(centre, radius)
        return [
            .fill(rim, .radial(bowl, centre: centre + Spot(0.17, 0.26) * radius, radius: radius * 1.33)),
            .stroke(rim, .blend(lip, from: centre + towardsLight, to: centre - towardsLight), width: radius * 0.06),
        ]
    }

    /// `width` and `stud` are in stone radii.
    private func inlay(_ ink: Ink, width: Double, stud: Double) -> [Figure] {
        let strips = Outline.lines(lines.map { [self[$0.from], self[$0.to]] })
        return [.stroke(strips, .flat(ink), width: width * stoneRadius)]
            + points.map { Figure.disc($0, stud * stoneRadius, ink) }
    }

    /// Part of the carving, so it grows with the board and not with the player's text size.
    private func lettering(_ ink: Ink, relief: Ink) -> [Figure] {
        legends.flatMap { legend -> [Figure] in
            let centre = Spot(Double(legend.x), Double(legend.y))
            return [
                .letters(legend.text, centre + Spot(0, 0.002), size: 0.029, relief),
                .letters(legend.text, centre, size: 0.029, ink),
            ]
        }
    }
}
