//! The files embedded in the binary: the page, the API reference, the OpenAPI document and the licence notices.

mod asset;

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::Redirect;
use axum::routing::get;
use include_dir::{Dir, include_dir};

use self::asset::Asset;
use super::app::App;
use super::error::HttpError;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

const NOTICES: &str = include_str!("../../../THIRD-PARTY-NOTICES.txt");

const PAGE_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
                           form-action 'self'; frame-ancestors 'none'";

/// Swagger UI writes style attributes.
const DOCS_POLICY: &str = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; \
                           object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Each file, by the path that it is served at.
type Files = HashMap<String, Asset>;

pub fn routes(openapi_yaml: String) -> Router<&'static App> {
    let mut files = Files::new();
    add_page(&mut files, &WEB);
    add_docs(&mut files);
    files.insert("/openapi.yaml".into(), Asset::new("openapi.yaml", openapi_yaml, PAGE_POLICY));
    files.insert("/notices".into(), Asset::new("notices.txt", NOTICES, PAGE_POLICY));

    let files: &'static Files = Box::leak(Box::new(files));
    let file = get(move |State(app): State<&'static App>, uri: Uri, headers: HeaderMap| async move {
        match files.get(uri.path()) {
            Some(asset) => Ok(asset.respond(&headers, &app.pool).await),
            None => Err(HttpError::not_found(&uri, &[])),
        }
    });
    ["/", "/assets/{*path}", "/docs", "/docs/{file}", "/openapi.yaml", "/notices"]
        .into_iter()
        .fold(Router::new(), |router, path| router.route(path, file.clone()))
        .route("/docs/", get(Redirect::permanent("../docs")))
}

fn add_page(files: &mut Files, folder: &'static Dir) {
    for file in folder.files() {
        let name = file.path().to_string_lossy();
        let path = if name == "index.html" { "/".into() } else { format!("/assets/{name}") };
        // Editors and file managers leave hidden files about.
        if !path.contains("/.") {
            files.insert(path, Asset::new(&name, file.contents(), PAGE_POLICY));
        }
    }
    folder.dirs().for_each(|folder| add_page(files, folder));
}

fn add_docs(files: &mut Files) {
    files.insert("/docs".into(), Asset::new("docs.html", include_str!("docs.html"), DOCS_POLICY));
    files.insert("/docs/start.js".into(), Asset::new("start.js", include_str!("start.js"), DOCS_POLICY));
    for name in ["swagger-ui-bundle.js", "swagger-ui.css", "favicon-32x32.png"] {
        let file = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten().expect("Swagger UI has this file");
        files.insert(format!("/docs/{name}"), Asset::new(name, Bytes::from_owner(file.bytes), DOCS_POLICY));
    }
}
