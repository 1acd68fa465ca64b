//! The lobby, which creates games and finds the room of an open game by its id. A *room* is the
//! task that runs one game.

use std::collections::{BTreeMap, HashMap};
use std::{sync::Arc, time::Duration};

use tokio::sync::Mutex;

use crate::protocol::{NewGame, Reply, ServerRefusal};
use crate::room::{Room, RoomHandle};
use crate::setup::{new_secret, new_session};
use crate::store::{Store, StoredGame};

pub(crate) struct Lobby {
    rooms: Mutex<HashMap<String, RoomHandle>>,
    store: Arc<Store>,
    max_games: usize,
    /// A room closes once its game has gone this long without a change.
    close_after: Duration,
}

impl Lobby {
    /// Opens a room for every game that the store holds.
    pub(crate) fn open(
        store: Store,
        max_games: usize,
        close_after: Duration,
    ) -> anyhow::Result<Self> {
        let store = Arc::new(store);
        let mut rooms = HashMap::new();
        for (id, game) in store.load()? {
            let room = Room::new(id.clone(), game, Arc::clone(&store));
            rooms.insert(id, room.spawn(close_after));
        }
        Ok(Self { rooms: Mutex::new(rooms), store, max_games, close_after })
    }

    /// Creates and stores a game, and returns the reply that has its id and its tokens.
    pub(crate) async fn create(&self, asked: &NewGame) -> Result<Reply, ServerRefusal> {
        let mut game = StoredGame { session: new_session(asked)?, tokens: HashMap::new() };
        let mut tokens = BTreeMap::new();
        for player in game.session.people() {
            let token = new_secret()?;
            game.tokens.insert(token.clone(), player);
            tokens.insert(game.session.view_player(player).into(), token);
        }
        let id = new_secret()?;

        // The lock is held while the game is stored, so that the limit holds among many clients.
        let mut rooms = self.rooms.lock().await;
        rooms.retain(|_, room| room.is_open());
        if rooms.len() >= self.max_games {
            return Err(ServerRefusal::Full);
        }
        let mut room = Room::new(id.clone(), game, Arc::clone(&self.store));
        room.store_new_game().await?;
        rooms.insert(id.clone(), room.spawn(self.close_after));
        Ok(Reply::Created { id, tokens })
    }

    pub(crate) async fn find(&self, id: &str) -> Result<RoomHandle, ServerRefusal> {
        self.rooms.lock().await.get(id).cloned().ok_or(ServerRefusal::NoSuchGame)
    }
}
