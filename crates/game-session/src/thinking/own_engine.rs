//! The engine that a session uses when it thinks by itself, without handing out a job.

use alloc::sync::Arc;

use game_search::Chooser;

use crate::host::Host;

/// An engine that is created at its first use, so that a session that never thinks stays small.
///
/// Between calls the engine holds no transposition table. It may hold a solved game, which the
/// clones of the session then keep alive too.
#[derive(Clone)]
pub(crate) struct OwnEngine<G: Host> {
    engine: Option<Arc<<G as Host>::Engine>>,
}

impl<G: Host> OwnEngine<G> {
    pub(crate) const fn new() -> Self {
        Self { engine: None }
    }

    /// Lends the engine to `work`, and then frees its table.
    pub(crate) fn think<T>(&mut self, work: impl FnOnce(&mut G::Engine) -> T) -> T {
        if let Some(engine) = self.engine.as_mut().and_then(Arc::get_mut) {
            let result = work(engine);
            engine.release_memory();
            return result;
        }

        // There is no engine yet, or a clone of the session shares it. A shared one is dropped only
        // after the work, so that the new one can pick up its solved game.
        let mut engine = G::Engine::default();
        let result = work(&mut engine);
        engine.release_memory();
        self.engine = Some(Arc::new(engine));
        result
    }
}
