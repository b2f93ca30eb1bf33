use crate::services::text::Message;

/// Something that went wrong where only a host can see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mishap {
    /// The app before this one panicked, and was opened again from its saves.
    Fault,
    /// The program that thinks cannot be fetched, so searches are waiting.
    NoThinker,
}

impl Mishap {
    pub(super) const fn message(self) -> Message {
        match self {
            Mishap::Fault => Message::Fault,
            Mishap::NoThinker => Message::NoThinker,
        }
    }
}
