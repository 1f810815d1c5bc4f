use std::sync::atomic::{AtomicU64, Ordering};

/// A number that is unique within the process, and greater than any returned before.
pub(crate) fn unique() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}
