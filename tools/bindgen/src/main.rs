//! UniFFI's generator, at the version that the library links.

fn main() {
    uniffi::uniffi_bindgen_main();
}
