use std::fmt;

/// How often something happened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    hits: u32,
    tries: u32,
}

impl Share {
    pub fn count(&mut self, is_hit: bool) {
        self.hits += u32::from(is_hit);
        self.tries += 1;
    }
}

/// With Wilson's 95 % interval, which stays honest near none and all.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const Z: f64 = 1.96;
        let (hits, tries) = (f64::from(self.hits), f64::from(self.tries));
        write!(f, "{hits} of {tries}")?;
        if self.tries > 0 {
            let spread = Z * (hits * (tries - hits) / tries + Z * Z / 4.0).sqrt();
            let end =
                |spread: f64| 100.0 * (hits + Z * Z / 2.0 + spread).max(0.0) / (tries + Z * Z);
            write!(
                f,
                ", {:.1} % ({:.1} to {:.1})",
                100.0 * hits / tries,
                end(-spread),
                end(spread)
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_hit_still_leaves_some_doubt() {
        assert_eq!(Share::default().to_string(), "0 of 0");
        assert_eq!(Share { hits: 0, tries: 100 }.to_string(), "0 of 100, 0.0 % (0.0 to 3.7)");
        assert_eq!(Share { hits: 50, tries: 100 }.to_string(), "50 of 100, 50.0 % (40.4 to 59.6)");
    }
}
