//! What pages share. A service knows no page.

pub mod context;
pub mod controls;
pub mod paging;
pub mod rooms;
pub mod saves;
pub mod schedule;
pub mod serving;
pub mod stored;
pub mod text;
pub mod thinking;
