//! Lets a person watch a search for the shortest win, and end it early.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::api::{Call, Cancel};
use crate::search::Progress;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Runs `work`. Once it has a line to improve, a terminal shows how it stands, and Ctrl-C ends it with the best so far.
pub fn watched<R>(work: impl FnOnce(&Call) -> R) -> R {
    // It draws on standard error, and only if that is a terminal.
    let status = ProgressBar::new_spinner();
    let shown = AssertUnwindSafe(status.clone());
    let mut call = Call::new(Instant::now(), Cancel::when(|| IS_INTERRUPTED.load(Ordering::Relaxed)));
    call.progress = Some(Progress(Arc::new(move |chains, lower_bound| {
        catch_interrupt();
        // The bar drops updates that come in quick succession, and a tick draws the last.
        shown.enable_steady_tick(Duration::from_millis(200));
        shown.set_message(format!(
            "Best so far: {chains} chains. No win has fewer than {lower_bound}. Ctrl-C stops here."
        ));
    })));
    let result = work(&call);
    status.finish_and_clear();
    result
}

/// A second Ctrl-C ends the program as usual, and so does the first if the system refuses this.
fn catch_interrupt() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let twice = flag::register_conditional_default(SIGINT, Arc::clone(&IS_INTERRUPTED));
        twice.and_then(|_| flag::register(SIGINT, Arc::clone(&IS_INTERRUPTED))).ok();
    });
}
