//! How long the randomised tests run.

/// `count`, times `EMBERWICK_SWEEP` if that is set.
pub fn scaled(count: u64) -> u64 {
    let times = |text: String| text.parse::<u64>().expect("EMBERWICK_SWEEP must be a whole number");
    count * std::env::var("EMBERWICK_SWEEP").map_or(1, times)
}
