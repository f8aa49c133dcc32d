//! openapi.yaml is what the code generates.

use std::{env, fs};

use crate::server::Server;

#[test]
fn the_committed_document_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");
    let served = Server::shared().client().get("/openapi.yaml");
    assert_eq!((served.status, served.header("content-type")), (200, Some("application/yaml")));
    if env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write(path, &served.body).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(served.text().lines()),
        "openapi.yaml is stale. Write it again with: UPDATE_OPENAPI=1 cargo test --test http openapi"
    );
}
