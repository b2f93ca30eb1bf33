//! The server, as a client of the protocol sees it.

mod distrust;
mod durability;
mod instances;
mod limits;
mod load;
mod looks;
mod network;
mod pages;
mod site;
mod tls;
