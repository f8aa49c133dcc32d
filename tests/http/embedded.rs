//! The service inside this process, for tests that need a search of their own or tables that are not built.

use std::future::pending;
use std::net::SocketAddr;
use std::thread;

use axum::routing::{MethodRouter, get, post};
use clap::Parser;
use solitaire_solver::api::{Call, Error, PegDealAnswer, PegDealRequest, PegSolveAnswer, PegSolveRequest, Solver};
use solitaire_solver::internals::http::ServeArgs;
use solitaire_solver::internals::http::parts::{App, accept_until, dispatch, routes, with_layers};

pub type Search = fn(&Solver, &PegSolveRequest, &Call) -> Result<PegSolveAnswer, Error>;

pub type Deal = fn(&Solver, &PegDealRequest, &Call) -> Result<PegDealAnswer, Error>;

pub fn serve_with(search: Search) -> SocketAddr {
    serve(post(move |incoming| dispatch(incoming, "peg", search))).0
}

pub fn serve_with_deal(deal: Deal) -> (SocketAddr, &'static App) {
    serve(get(move |incoming| dispatch(incoming, "peg", deal)))
}

/// One async thread, one worker, no queue, no tables, and an extra `route` at /test.
fn serve(route: MethodRouter<&'static App>) -> (SocketAddr, &'static App) {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        serve: ServeArgs,
    }
    let flags = Flags::parse_from(["", "--workers", "1", "--queue", "0", "--max-time-limit-ms", "3600000"]);
    let app = App::new(&flags.serve).unwrap();
    let router = with_layers(routes().route("/test", route), app, &[]);

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || runtime.block_on(accept_until(listener, router, app, pending())));
    (address, app)
}
