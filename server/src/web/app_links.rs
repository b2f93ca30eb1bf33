//! The files that let a phone open an invite in the app without showing the page first.

use axum::{Json, extract::State, http::StatusCode};
use serde_json::{Value, json};

use super::Shared;

pub async fn android(State(service): Shared) -> Result<Json<Value>, StatusCode> {
    let options = &service.options;
    if options.android_certificate.is_empty() {
        return Err(StatusCode::NOT_FOUND);
    }
    Ok(Json(json!([{
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": options.android_app,
            "sha256_cert_fingerprints": options.android_certificate,
        },
    }])))
}

pub async fn apple(State(service): Shared) -> Result<Json<Value>, StatusCode> {
    let app = service.options.apple_app.as_ref().ok_or(StatusCode::NOT_FOUND)?;
    Ok(Json(json!({
        "applinks": { "details": [{ "appIDs": [app], "components": [{ "/": "/r/*" }] }] },
    })))
}
