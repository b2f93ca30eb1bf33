//! Values between Rust and the page. They cross as JSON, in types that are generated for both.

use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};

pub fn to_rust<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> T {
    value.to_rust().expect("the page keeps to the generated types")
}

pub fn to_page<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("every view is plain data")
}
