//! The open games, by id.

use std::collections::{BTreeMap, HashMap};
use std::{sync::Arc, time::Duration};

use tokio::sync::Mutex;

use crate::protocol::{Denial, NewGame, Reply};
use crate::room::{Door, Room};
use crate::setup::{new_secret, new_session};
use crate::store::{Store, StoredGame};

pub(crate) struct Lobby {
    doors: Mutex<HashMap<String, Door>>,
    store: Arc<Store>,
    max_games: usize,
    close_after: Duration,
}

impl Lobby {
    /// Goes on with every game that the store holds.
    pub(crate) fn open(
        store: Store,
        max_games: usize,
        close_after: Duration,
    ) -> anyhow::Result<Self> {
        let store = Arc::new(store);
        let mut doors = HashMap::new();
        for (id, game) in store.load()? {
            let room = Room::new(id.clone(), game, Arc::clone(&store));
            doors.insert(id, room.open(close_after));
        }
        Ok(Self { doors: Mutex::new(doors), store, max_games, close_after })
    }

    pub(crate) async fn create(&self, asked: &NewGame) -> Result<Reply, Denial> {
        let mut game = StoredGame { session: new_session(asked)?, tokens: HashMap::new() };
        let mut tokens = BTreeMap::new();
        for player in game.session.people() {
            let token = new_secret()?;
            game.tokens.insert(token.clone(), player);
            tokens.insert(game.session.view_player(player).into(), token);
        }
        let id = new_secret()?;

        // The lock is held while the game is stored, so that the limit holds among many clients.
        let mut doors = self.doors.lock().await;
        doors.retain(|_, door| door.is_open());
        if doors.len() >= self.max_games {
            return Err(Denial::Full);
        }
        let mut room = Room::new(id.clone(), game, Arc::clone(&self.store));
        room.begin().await?;
        doors.insert(id.clone(), room.open(self.close_after));
        Ok(Reply::Created { id, tokens })
    }

    pub(crate) async fn door(&self, id: &str) -> Result<Door, Denial> {
        self.doors.lock().await.get(id).cloned().ok_or(Denial::NoSuchGame)
    }
}
