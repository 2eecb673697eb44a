//! Proof that a test has run a fast path.

use gridsweep::internals::tests::Shortcut;

/// Runs `work`, in which each shortcut must be taken at least the given number of times.
#[track_caller]
pub fn assert_taken(least: &[(Shortcut, u64)], work: impl FnOnce()) {
    let before: Vec<_> = least.iter().map(|(shortcut, _)| shortcut.times_taken()).collect();
    work();
    for (&(shortcut, least), before) in least.iter().zip(before) {
        let times = shortcut.times_taken() - before;
        assert!(times >= least, "{shortcut:?} was taken only {times} times");
    }
}
