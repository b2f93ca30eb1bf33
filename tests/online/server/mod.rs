//! The server, as a client of the protocol sees it.

mod crowds;
mod distrust;
mod durability;
mod instances;
mod limits;
mod load;
mod looks;
mod network;
mod pages;
mod releases;
mod site;
mod stalls;
mod starting;
mod tls;
