//! The checked ids, which `build.rs` takes from the English files.

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// What English says of a message, known without parsing it.
pub struct Definition {
    pub id: &'static str,
    /// The index of its file.
    pub file: usize,
    pub attributes: &'static [&'static str],
}

impl Message {
    /// Every message, in the order of the English files.
    pub const ALL: &[Message] = ALL;

    /// The message with this id, for data that names one.
    pub fn find(id: &str) -> Option<Message> {
        ALL.iter().copied().find(|message| message.id() == id)
    }

    /// Its id in the Fluent files, such as `turn-count`.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    pub(crate) fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }
}
