//! What several pages show or do.

pub mod caveats;
pub mod clock_fields;
pub mod coaching;
pub mod explorer;
pub mod export;
pub mod game_fields;
pub mod help;
pub mod look_back;
pub mod match_words;
pub mod name_field;
pub mod paced_turn;
pub mod quiz;
pub mod replacing;
pub mod room_tile;
mod rule_book;
pub mod save_badge;
pub mod setup_fields;
pub mod showcase;
pub mod spotlights;
pub mod starting;
pub mod study_tiles;
pub mod training;
pub mod tryout;
pub mod turn_list;
