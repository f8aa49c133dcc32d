//! The list of routes, and the ways to read a request for any of them.

use super::request::{Entries, field_names};
use super::request_schema::describe_request;
use super::route::Route;
use super::{Code, Error};

/// Hands every route to the macro `$each`: its method, its path, its function on `Solver`, and its request.
///
/// The HTTP router, `openapi.yaml` and the WebAssembly exports are made from this list.
macro_rules! for_each_route {
    ($each:ident) => {
        $each! {
            POST "/tower/solve" tower_solve(TowerSolveRequest),
            POST "/tower/analyze" tower_analyze(TowerAnalyzeRequest),
            POST "/tower/verify" tower_verify(TowerVerifyRequest),
            POST "/tower/review" tower_review(TowerReviewRequest),
            POST "/tower/draw" tower_draw(TowerDrawRequest),
            GET "/tower/deal" tower_deal(TowerDealRequest),
            POST "/peg/solve" peg_solve(PegSolveRequest),
            POST "/peg/analyze" peg_analyze(PegAnalyzeRequest),
            POST "/peg/verify" peg_verify(PegVerifyRequest),
            POST "/peg/review" peg_review(PegReviewRequest),
            POST "/peg/draw" peg_draw(PegDrawRequest),
            GET "/peg/deal" peg_deal(PegDealRequest),
            GET "/peg/boards" peg_boards(PegBoardsRequest),
        }
    };
}
#[cfg(any(feature = "server", all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use for_each_route;

/// What a route takes. Make one with [`from_json`] or [`from_query`].
pub trait Request: Route + Send + Sync + 'static {
    /// The time that the request asks for, if it names one.
    fn time_limit_ms(&self) -> Option<u64> {
        self.limits().time_limit_ms
    }
}

macro_rules! requests {
    ($($method:ident $path:literal $function:ident($request:ident),)*) => {
        $(
            impl Request for super::$request {}
            describe_request!($method super::$request);
        )*

        fn routes_that_take(field: &str) -> Vec<&'static str> {
            let routes = [$(($path, field_names::<super::$request>().any(|known| known == field)),)*];
            routes.into_iter().filter_map(|(path, takes_it)| takes_it.then_some(path)).collect()
        }
    };
}
for_each_route!(requests);

/// Reads and checks a JSON body. A UTF-8 byte order mark is skipped.
pub fn from_json<R: Request>(body: &[u8]) -> Result<R, Error> {
    from_entries(Entries::from_json(body)?)
}

/// Reads and checks a URL's query, given without its `?`.
pub fn from_query<R: Request>(query: &str) -> Result<R, Error> {
    from_entries(Entries::from_query(query)?).map_err(|error| error.with_code(Code::BadQuery))
}

pub(crate) fn from_entries<R: Request>(entries: Entries) -> Result<R, Error> {
    R::check(entries.into_fields(routes_that_take)?)
}
