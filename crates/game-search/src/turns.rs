//! Who may move in the tree: players in their turn, or the one rival with the best reply.

use game_core::{Game, OutOfTurn, Player};

/// The order of play in a search on behalf of `root`.
pub(crate) trait Turns<G: Game>: Copy + Send {
    /// The positions whose moves are the choices here, where `mover` is to move.
    fn choosers(
        self,
        position: &G,
        mover: Player,
        root: Player,
    ) -> impl Iterator<Item = (Player, G)>;

    fn play(self, position: &G, chooser: Player, action: G::Action, root: Player) -> G;
}

#[derive(Clone, Copy)]
pub(crate) struct InOrder;

impl<G: Game> Turns<G> for InOrder {
    #[inline]
    fn choosers(self, position: &G, mover: Player, _: Player) -> impl Iterator<Item = (Player, G)> {
        core::iter::once((mover, *position))
    }

    #[inline]
    fn play(self, position: &G, _: Player, action: G::Action, _: Player) -> G {
        let mut child = *position;
        child.apply_unchecked(action);
        child
    }
}

#[derive(Clone, Copy)]
pub(crate) struct BestReply;

impl<G: OutOfTurn> Turns<G> for BestReply {
    #[inline]
    fn choosers(
        self,
        position: &G,
        mover: Player,
        root: Player,
    ) -> impl Iterator<Item = (Player, G)> {
        let side = position.players().filter(move |&player| (player == root) == (mover == root));
        side.filter_map(|player| Some((player, position.with_turn(player)?)))
    }

    #[inline]
    fn play(self, position: &G, chooser: Player, action: G::Action, root: Player) -> G {
        let mut child = position.with_turn(chooser).unwrap_or(*position);
        child.apply_unchecked(action);
        if chooser == root { child } else { child.with_turn(root).unwrap_or(child) }
    }
}
