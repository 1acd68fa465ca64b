//! The engine of the methods that think in place.

use alloc::sync::Arc;

use game_search::Chooser;

use crate::host::Host;

/// An engine that is made at first use. Between calls it holds no table, and at most a share in a
/// solution, which the clones of a session keep alive too.
pub(crate) struct OwnEngine<G: Host>(Option<Arc<G::Engine>>);

impl<G: Host> OwnEngine<G> {
    pub(crate) const UNMADE: Self = Self(None);

    pub(crate) fn think<T>(&mut self, work: impl FnOnce(&mut G::Engine) -> T) -> T {
        let work_then_rest = |engine: &mut G::Engine| {
            let result = work(engine);
            engine.release_memory();
            result
        };
        if let Some(engine) = self.0.as_mut().and_then(Arc::get_mut) {
            return work_then_rest(engine);
        }
        // An engine that is shared with a clone stays until the new one has found its solution.
        let mut engine = G::Engine::default();
        let result = work_then_rest(&mut engine);
        self.0 = Some(Arc::new(engine));
        result
    }
}

impl<G: Host> Clone for OwnEngine<G> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
