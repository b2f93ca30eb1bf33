//! Online play from end to end: the real server binary on loopback, on SQLite and on PostgreSQL.
//!
//! These are the tests of the `millstone-server` package, since Cargo builds a binary only for its
//! own package's tests. They wait for conditions, never for a length of time.

#![cfg(unix)]

/// Runs each of these functions once on each kind of database.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(crate::harness::Database::sqlite()) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(crate::harness::Database::postgres()) })+
        }
    };
}

mod app;
mod harness;
mod server;
