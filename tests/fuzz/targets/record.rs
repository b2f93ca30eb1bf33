//! Whatever is read as a record is the same record after writing and reading it again.

#![no_main]

use millstone_record::Record;

libfuzzer_sys::fuzz_target!(|text: &str| match Record::read(text, None) {
    Ok(record) => assert_eq!(Record::read(&record.to_string(), None), Ok(record)),
    Err(error) => assert_eq!(error.to_string().lines().count(), 1),
});
