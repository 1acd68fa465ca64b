//! How many threads to use.

/// The most threads that any search, batch, match or solver uses.
pub const MAX_THREADS: usize = 256;

/// Returns the number of threads that can run at once, up to [`MAX_THREADS`]. It is 1 without
/// `std`.
pub fn available_threads() -> usize {
    #[cfg(feature = "std")]
    if let Ok(cores) = std::thread::available_parallelism() {
        return cores.get().min(MAX_THREADS);
    }
    1
}
