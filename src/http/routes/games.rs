//! Serves and documents every route that `api` lists.

use axum::routing::{MethodFilter, on};
use utoipa::openapi::path::OperationBuilder;
use utoipa::openapi::{HttpMethod, Paths};
use utoipa_axum::router::UtoipaMethodRouter;

use super::Routes;
use super::dispatch::{Function, dispatch};
use super::operation::{self, Output, Schemas};
use crate::api::routes::for_each_route;
use crate::api::{self, Request, Solver};
use crate::http::app::App;

/// A method for the router and for the document, and what documents the request.
type Method = (MethodFilter, HttpMethod, fn(&mut Schemas) -> OperationBuilder);

macro_rules! method {
    (POST $request:ty) => {
        (MethodFilter::POST, HttpMethod::Post, operation::with_body::<$request>)
    };
    (GET $request:ty) => {
        (MethodFilter::GET, HttpMethod::Get, operation::with_query::<$request>)
    };
}

macro_rules! router {
    ($($method:ident $path:literal $function:ident($request:ident),)*) => {
        Routes::new()$(.routes(route(method!($method api::$request), $path, stringify!($function), Solver::$function)))*
    };
}

pub fn routes() -> Routes {
    for_each_route!(router)
}

fn route<R: Request, A: Output>(
    (filter, method, document_request): Method,
    path: &'static str,
    name: &str,
    function: Function<R, A>,
) -> UtoipaMethodRouter<&'static App> {
    let game = path.split('/').nth(1).expect("a path starts with its game");
    let (mut schemas, mut paths) = (Schemas::new(), Paths::new());
    let operation = operation::describe::<R, A>(document_request(&mut schemas), &mut schemas);
    paths.add_path_operation(path, vec![method], operation.tag(game).operation_id(Some(name)));
    (schemas, paths, on(filter, move |incoming| dispatch(incoming, game, function)))
}
