//! `cargo xtask sounds`: synthesises the game's sounds as struck wood, stone and metal.

use std::f32::consts::TAU;

use anyhow::Result;
use hound::{SampleFormat, WavSpec, WavWriter};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use xshell::Shell;

const RATE: u32 = 32_000;

/// One way in which a body rings: its pitch and loudness beside the first's, and its seconds to fade.
type Mode = (f32, f32, f32);

const BOARD: &[Mode] = &[(1.0, 1.0, 0.1), (1.9, 0.6, 0.07), (3.3, 0.5, 0.05), (6.1, 0.3, 0.03)];
const STONE: &[Mode] = &[(1.0, 1.0, 0.04), (1.47, 0.7, 0.03), (2.3, 0.4, 0.02)];
/// A balafon's key, tuned so that its overtones fall near the fourth and tenth harmonics.
const KEY: &[Mode] = &[(1.0, 1.0, 0.8), (3.98, 0.3, 0.25), (9.9, 0.07, 0.08)];

pub fn run(sh: &Shell) -> Result<()> {
    let folder = sh.create_dir("assets/sounds")?;
    let format = WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    for (name, Track(samples)) in sounds() {
        let mut file = WavWriter::create(folder.join(name).with_extension("wav"), format)?;
        for sample in samples {
            file.write_sample((sample * f32::from(i16::MAX)) as i16)?;
        }
        file.finalize()?;
    }
    Ok(())
}

/// One for each of the core's `Sound`s.
fn sounds() -> Vec<(&'static str, Track)> {
    let silence = Track::default;
    vec![
        ("place", silence().strike(0.0, BOARD, 310.0, 0.3).strike(0.0, STONE, 2100.0, 0.08)),
        ("slide", silence().scrape(0.16, 0.3).strike(0.15, BOARD, 270.0, 0.24)),
        (
            "capture",
            silence()
                .strike(0.0, STONE, 1900.0, 0.3)
                .strike(0.08, STONE, 2400.0, 0.2)
                .strike(0.13, STONE, 2250.0, 0.1)
                .strike(0.0, KEY, 392.0, 0.12),
        ),
        ("refuse", silence().strike(0.0, BOARD, 165.0, 0.25).strike(0.11, BOARD, 140.0, 0.22)),
        ("win", Track::tune(0.11, &[392.0, 440.0, 523.3, 659.3, 784.0])),
        ("lose", Track::tune(0.2, &[329.6, 293.7, 220.0])),
        ("draw", Track::tune(0.2, &[392.0, 392.0])),
    ]
}

/// Samples between -1 and 1.
#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    fn tune(beat: f32, pitches: &[f32]) -> Self {
        let notes = pitches.iter().zip(0u8..);
        notes.fold(Self::default(), |track, (&pitch, index)| {
            track.strike(beat * f32::from(index), KEY, pitch, 0.28)
        })
    }

    /// Adds a blow to `body` at `start` seconds.
    fn strike(self, start: f32, body: &[Mode], pitch: f32, loudness: f32) -> Self {
        body.iter().fold(self, |track, &(ratio, share, fade)| {
            track.add(start, fade, |time| {
                loudness * share * (-7.0 * time / fade).exp() * (TAU * pitch * ratio * time).sin()
            })
        })
    }

    /// Adds a stone dragged over wood: dull noise that swells and dies away.
    fn scrape(self, seconds: f32, loudness: f32) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut level = 0.0;
        self.add(0.0, seconds, |time| {
            level += 0.12 * (random.random_range(-1.0..1.0) - level);
            loudness * level * (TAU / 2.0 * time / seconds).sin()
        })
    }

    fn add(mut self, start: f32, seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let [first, count] = [start, seconds].map(|time| (time * RATE as f32) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..][..count].iter_mut().enumerate() {
            *sample += wave(index as f32 / RATE as f32);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_sound_is_audible_never_clips_and_ends_in_silence() {
        for (name, track) in super::sounds() {
            let peak = track.0.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
            assert!((0.15..1.0).contains(&peak), "{name} peaks at {peak}");
            assert!(
                track.0.last().is_some_and(|last| last.abs() < 0.002),
                "{name} ends in a click"
            );
        }
    }
}
