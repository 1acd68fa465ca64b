//! One game, as a task that owns its session. Every change is stored before anybody hears of it.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use game_session::game_search::{Clock, SystemClock};
use game_session::{Event, Next, Player, Refusal, Request, Session};
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until};

use crate::protocol::{Denial, Reply};
use crate::store::{Store, StoredGame};
use crate::thinking::Thinker;

/// How many commands or changes may wait. Each change has the whole view, so a client that misses
/// some is still right after the next.
const QUEUE_LENGTH: usize = 8;

/// How long a room rests after it could not store a change, so that it does not spin.
const RETRY_DELAY: Duration = Duration::from_secs(1);

enum Command {
    Join { token: Option<String>, reply: oneshot::Sender<Result<Admission, Denial>> },
    Act { player: Player, request: Request, reply: oneshot::Sender<Result<usize, Denial>> },
}

/// What a client gets when it joins.
pub(crate) struct Admission {
    /// It is `None` for a spectator.
    pub(crate) player: Option<Player>,
    pub(crate) greeting: Reply,
    pub(crate) changes: broadcast::Receiver<Utf8Bytes>,
}

/// The way to a room's task.
#[derive(Clone)]
pub(crate) struct Door(mpsc::Sender<Command>);

impl Door {
    pub(crate) fn is_open(&self) -> bool {
        !self.0.is_closed()
    }

    pub(crate) async fn join(&self, token: Option<String>) -> Result<Admission, Denial> {
        self.ask(|reply| Command::Join { token, reply }).await
    }

    /// Returns the number of entries in the game once the request is stored.
    pub(crate) async fn act(&self, player: Player, request: Request) -> Result<usize, Denial> {
        self.ask(|reply| Command::Act { player, request, reply }).await
    }

    async fn ask<T>(
        &self,
        command: impl FnOnce(oneshot::Sender<Result<T, Denial>>) -> Command,
    ) -> Result<T, Denial> {
        let (reply, answer) = oneshot::channel();
        self.0.send(command(reply)).await.map_err(|_| Denial::NoSuchGame)?;
        answer.await.map_err(|_| Denial::NoSuchGame)?
    }
}

pub(crate) struct Room {
    id: String,
    game: StoredGame,
    store: Arc<Store>,
    thinker: Thinker,
    changes: broadcast::Sender<Utf8Bytes>,
    last_change: Instant,
}

impl Room {
    pub(crate) fn new(id: String, mut game: StoredGame, store: Arc<Store>) -> Self {
        // Nobody pays for the time that the server was down.
        game.session.pause_clock();
        Self {
            id,
            game,
            store,
            thinker: Thinker::default(),
            changes: broadcast::Sender::new(QUEUE_LENGTH),
            last_change: Instant::now(),
        }
    }

    /// Stores a new game, with its first throw.
    pub(crate) async fn begin(&mut self) -> Result<(), Denial> {
        self.change(|_| Ok(Vec::new())).await
    }

    /// Starts its task, which closes the game once it has gone so long without a change.
    pub(crate) fn open(self, close_after: Duration) -> Door {
        let (door, commands) = mpsc::channel(QUEUE_LENGTH);
        tokio::spawn(self.run(commands, close_after));
        Door(door)
    }

    async fn run(mut self, mut commands: mpsc::Receiver<Command>, close_after: Duration) {
        loop {
            // A failure to store is tried again on the next round.
            _ = self.run_clock().await;
            if self.thinker.is_idle()
                && let Some(job) = self.game.session.job()
            {
                self.thinker.start(job);
            }
            let deadline = self.game.session.deadline();
            let time_left = deadline.unwrap_or_default().saturating_sub(SystemClock.now());
            tokio::select! {
                Some(command) = commands.recv() => self.obey(command).await,
                answer = self.thinker.answer() => {
                    if let Some(answer) = answer {
                        // A stale answer is refused, and the next round asks again.
                        _ = self.act(|session| session.take_answer(answer)).await;
                    }
                }
                () = sleep(time_left), if deadline.is_some() => {}
                () = sleep_until(self.last_change + close_after), if deadline.is_none() => break,
            }
        }
        self.thinker.cancel();
        let closing = spawn_blocking(move || self.store.close(&self.id, &self.game));
        if let Ok(Err(error)) = closing.await {
            eprintln!("Cannot close a game: {error}");
        }
    }

    async fn obey(&mut self, command: Command) {
        // A client that has gone misses its reply, and finds the result when it joins again.
        match command {
            Command::Join { token, reply } => _ = reply.send(self.admit(token).await),
            Command::Act { player, request, reply } => {
                let acted = self.act(|session| session.act_as(player, &request)).await;
                _ = reply.send(acted.map(|()| self.game.session.place()));
            }
        }
    }

    async fn admit(&mut self, token: Option<String>) -> Result<Admission, Denial> {
        let player = match token {
            Some(token) => Some(*self.game.tokens.get(&token).ok_or(Denial::BadToken)?),
            None => None,
        };
        self.run_clock().await?;
        let session = &self.game.session;
        let spelled = player.map(|player| session.view_player(player).into());
        let greeting = Reply::Joined { player: spelled, view: session.view() };
        Ok(Admission { player, greeting, changes: self.changes.subscribe() })
    }

    /// Makes a change once the clock has had its say.
    async fn act(
        &mut self,
        action: impl FnOnce(&mut Session) -> Result<Vec<Event>, Refusal>,
    ) -> Result<(), Denial> {
        self.run_clock().await?;
        self.change(action).await
    }

    /// Charges the mover, and stores a time-out.
    async fn run_clock(&mut self) -> Result<(), Denial> {
        let now = SystemClock.now();
        let mut session = self.game.session.clone();
        if tick(&mut session, now).is_empty() {
            self.game.session = session;
            return Ok(());
        }
        self.change(|session| Ok(session.tick(now))).await
    }

    /// Changes a copy of the game, stores it, and only then takes it and tells the clients.
    async fn change(
        &mut self,
        action: impl FnOnce(&mut Session) -> Result<Vec<Event>, Refusal>,
    ) -> Result<(), Denial> {
        let mut game = self.game.clone();
        let mut events = action(&mut game.session)?;
        while game.session.next() == Next::Automatic && game.session.job().is_none() {
            events.extend(game.session.advance()?);
        }
        events.extend(tick(&mut game.session, SystemClock.now()));

        let store = Arc::clone(&self.store);
        let id = self.id.clone();
        let saving = spawn_blocking(move || store.save(&id, &game).map(|()| game));
        self.game = match saving.await.expect("saving does not panic") {
            Ok(game) => game,
            Err(error) => {
                eprintln!("Cannot store the game {}: {error}", self.id);
                sleep(RETRY_DELAY).await;
                return Err(Denial::Unavailable);
            }
        };

        self.thinker.cancel();
        self.last_change = Instant::now();
        let session = &self.game.session;
        let events = events.iter().map(|event| session.view_event(event)).collect();
        // It is no fault that nobody is listening.
        _ = self.changes.send(Reply::Changed { events, view: session.view() }.to_json());
        Ok(())
    }
}

/// The clocks start with the first move, so that the players have time to arrive.
fn tick(session: &mut Session, now: Duration) -> Vec<Event> {
    let has_begun = session.move_count() > 0 || session.deadline().is_some();
    if has_begun { session.tick(now) } else { Vec::new() }
}
