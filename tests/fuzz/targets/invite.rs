//! Whatever is read as an invite, a code or an address reads back from the forms that we write.

#![no_main]

use millstone_room::{Address, Code, Invite};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(invite) = text.parse::<Invite>() {
        assert_eq!(invite.page().parse().as_ref(), Ok(&invite));
        assert_eq!(invite.app_link().parse().as_ref(), Ok(&invite));
    }
    if let Ok(code) = text.parse::<Code>() {
        assert_eq!(code.spaced().parse(), Ok(code));
    }
    if let Ok(address) = text.parse::<Address>() {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
});
