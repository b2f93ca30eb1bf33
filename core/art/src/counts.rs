//! A side's stones on a tray, in its colour: each number, and then that many dots.

use millstone_view::{Drawing, Figure, Side, Spot};

use crate::{
    figures::{area, drawing, rectangle},
    ink::flat,
    palette::ChartInks,
    spot::{ORIGIN, spot},
    tally::{DOTS, MOST},
};

pub fn draw(side: Side, counts: [i32; 3], size: Spot, inks: &ChartInks) -> Drawing {
    let [tray, ink] = [inks.trays, inks.counts].map(|it| it[usize::from(side == Side::Black)]);
    let groups = counts.map(|count| count.clamp(0, MOST)).into_iter().zip(DOTS);
    let groups: Vec<_> = groups.filter(|&(count, _)| count > 0).collect();
    // In a narrow tray the numbers must leave room for the dots.
    let widest = size.x / (3.0 + 2.0 * groups.len() as f32);
    let (lettering, middle) = ((0.8 * size.y).min(widest), size.y / 2.0);
    let room_for = |count: i32| lettering * if count < 10 { 1.1 } else { 1.65 };
    let numbers: f32 = groups.iter().map(|&(count, _)| room_for(count)).sum();
    let dots: i32 = groups.iter().map(|&(count, _)| count).sum();
    let step = (size.x - numbers - 0.6 * lettering) / dots.max(1) as f32;

    let mut figures = vec![area(rectangle(ORIGIN, size, middle), flat(tray))];
    let mut left = 0.2 * lettering;
    for (count, dot) in groups {
        let centre = spot(left + 0.54 * room_for(count), middle);
        figures.push(Figure::Letters { text: count.to_string(), centre, size: lettering, ink });
        left += room_for(count);
        for _ in 0..count {
            figures.push(dot(
                spot(left + step / 2.0, middle),
                (0.41 * step).min(0.3 * size.y),
                ink,
            ));
            left += step;
        }
    }
    drawing(size.x, figures)
}
