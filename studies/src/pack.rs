use millstone_rules::Rules;

/// A list of studies, from easier to harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pack {
    /// Twenty steps into Dara: wins in one to three.
    Course,
    /// Dara wins in four to six.
    Dara,
    /// Morris traps, double mills, blockades and flights.
    Morris,
    /// Dara's half of the library.
    DaraLibrary,
    /// Morris's half of the library.
    MorrisLibrary,
}

impl Pack {
    /// The packs that are played through in order, as they are listed.
    pub const ALL: [Pack; 3] = [Pack::Course, Pack::Dara, Pack::Morris];

    /// The library, whose studies are served by rating and by theme.
    pub const LIBRARY: [Pack; 2] = [Pack::DaraLibrary, Pack::MorrisLibrary];

    /// `course`, `dara`, `morris`, `dara-library` or `morris-library`.
    pub const fn id(self) -> &'static str {
        match self {
            Pack::Course => "course",
            Pack::Dara => "dara",
            Pack::Morris => "morris",
            Pack::DaraLibrary => "dara-library",
            Pack::MorrisLibrary => "morris-library",
        }
    }

    /// The rules of all its studies.
    pub const fn rules(self) -> Rules {
        match self {
            Pack::Course | Pack::Dara | Pack::DaraLibrary => Rules::Dara,
            Pack::Morris | Pack::MorrisLibrary => Rules::MORRIS,
        }
    }

    /// Whether it is one of [`Pack::LIBRARY`].
    pub const fn is_library(self) -> bool {
        matches!(self, Pack::DaraLibrary | Pack::MorrisLibrary)
    }
}
