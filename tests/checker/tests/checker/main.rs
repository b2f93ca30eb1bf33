//! Proves every study, and shows that the checker can say no.

mod packs;
mod rules;
mod spoiled;
