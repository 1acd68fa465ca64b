//! A *room* is the task that runs one game and owns its session. It stores every change on disk
//! before it tells any client.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use game_session::game_search::{Clock, SystemClock};
use game_session::{Event, Next, Player, Refusal, Request, Session};
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until};

use crate::protocol::{Reply, ServerRefusal};
use crate::store::{Store, StoredGame};
use crate::thinking::JobRunner;

/// How many commands or changes may wait. Each change has the whole view, so a client that misses
/// some is still right after the next.
const QUEUE_LENGTH: usize = 8;

/// How long a room waits after it could not store a change, so that it does not spin.
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// The channel on which a room answers one command.
type Responder<T> = oneshot::Sender<Result<T, ServerRefusal>>;

/// What a connection asks of a room.
enum Command {
    Join { token: Option<String>, reply: Responder<Admission> },
    Act { player: Player, request: Request, reply: Responder<usize> },
}

/// What a client gets when it joins.
pub(crate) struct Admission {
    /// The player that the client acts for, or `None` for a spectator.
    pub(crate) player: Option<Player>,
    /// The reply that shows the client the game as it stands.
    pub(crate) joined: Reply,
    /// Every later change to the game, as JSON that is ready to send.
    pub(crate) changes: broadcast::Receiver<Utf8Bytes>,
}

/// Sends commands to a room's task, and waits for their results.
#[derive(Clone)]
pub(crate) struct RoomHandle {
    commands: mpsc::Sender<Command>,
}

impl RoomHandle {
    pub(crate) fn is_open(&self) -> bool {
        !self.commands.is_closed()
    }

    /// Admits a client to the seat of a token, or without one as a spectator.
    pub(crate) async fn join(&self, token: Option<String>) -> Result<Admission, ServerRefusal> {
        self.ask(|reply| Command::Join { token, reply }).await
    }

    /// Carries out a player's request. Once the change is stored, it returns the number of moves,
    /// throws and rulings (such as resignations) that the game now has.
    pub(crate) async fn act(
        &self,
        player: Player,
        request: Request,
    ) -> Result<usize, ServerRefusal> {
        self.ask(|reply| Command::Act { player, request, reply }).await
    }

    /// Sends a command to the room, and waits for the response. `command` is given the channel for
    /// the response, and returns the command to send. If the room has closed, the result is
    /// `ServerRefusal::NoSuchGame`.
    async fn ask<T>(
        &self,
        command: impl FnOnce(Responder<T>) -> Command,
    ) -> Result<T, ServerRefusal> {
        let (reply, answer) = oneshot::channel();
        self.commands.send(command(reply)).await.map_err(|_| ServerRefusal::NoSuchGame)?;
        answer.await.map_err(|_| ServerRefusal::NoSuchGame)?
    }
}

/// An open game, with all that its task needs.
pub(crate) struct Room {
    id: String,
    game: StoredGame,
    store: Arc<Store>,
    jobs: JobRunner,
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
            jobs: JobRunner::default(),
            changes: broadcast::Sender::new(QUEUE_LENGTH),
            last_change: Instant::now(),
        }
    }

    /// Stores a new game. The empty action changes nothing, but `change` then makes the first
    /// throw, if the game has dice, and writes the game to disk.
    pub(crate) async fn store_new_game(&mut self) -> Result<(), ServerRefusal> {
        self.change(|_| Ok(Vec::new())).await
    }

    /// Starts the room's task, which closes the game once it has gone `close_after` without a
    /// change.
    pub(crate) fn spawn(self, close_after: Duration) -> RoomHandle {
        let (sender, receiver) = mpsc::channel(QUEUE_LENGTH);
        tokio::spawn(self.run(receiver, close_after));
        RoomHandle { commands: sender }
    }

    /// Handles commands, the computer's answers and time-outs until the game is idle, and then
    /// closes it.
    async fn run(mut self, mut commands: mpsc::Receiver<Command>, close_after: Duration) {
        loop {
            // If a time-out cannot be stored, the next iteration tries again.
            _ = self.run_clock().await;
            if self.jobs.is_idle()
                && let Some(job) = self.game.session.job()
            {
                self.jobs.start(job);
            }

            let deadline = self.game.session.deadline();
            let time_left = deadline.unwrap_or_default().saturating_sub(SystemClock.now());
            tokio::select! {
                Some(command) = commands.recv() => self.handle(command).await,
                answer = self.jobs.answer() => {
                    if let Some(answer) = answer {
                        // A stale answer is refused, and the next iteration starts a new job.
                        _ = self.act(|session| session.take_answer(answer)).await;
                    }
                }
                () = sleep(time_left), if deadline.is_some() => {}
                () = sleep_until(self.last_change + close_after), if deadline.is_none() => break,
            }
        }

        self.jobs.cancel();
        let closing = spawn_blocking(move || self.store.close(&self.id, &self.game));
        if let Ok(Err(error)) = closing.await {
            eprintln!("Cannot close a game: {error}");
        }
    }

    /// Carries out a command, and sends back its result.
    async fn handle(&mut self, command: Command) {
        // A client that has gone misses its reply, and finds the result when it joins again.
        match command {
            Command::Join { token, reply } => _ = reply.send(self.admit(token).await),
            Command::Act { player, request, reply } => {
                let acted = self.act(|session| session.act_as(player, &request)).await;
                _ = reply.send(acted.map(|()| self.game.session.place()));
            }
        }
    }

    /// Finds the player of a token, and subscribes the client to the game's changes.
    async fn admit(&mut self, token: Option<String>) -> Result<Admission, ServerRefusal> {
        let player = match token {
            Some(token) => Some(*self.game.tokens.get(&token).ok_or(ServerRefusal::BadToken)?),
            None => None,
        };
        self.run_clock().await?;
        let session = &self.game.session;
        let player_text = player.map(|player| session.view_player(player).into());
        let joined = Reply::Joined { player: player_text, view: session.view() };
        Ok(Admission { player, joined, changes: self.changes.subscribe() })
    }

    /// Runs the clock first, so that a player who is out of time cannot act, and then makes a
    /// change.
    async fn act(
        &mut self,
        action: impl FnOnce(&mut Session) -> Result<Vec<Event>, Refusal>,
    ) -> Result<(), ServerRefusal> {
        self.run_clock().await?;
        self.change(action).await
    }

    /// Charges the mover for the time that has passed. Only a time-out counts as a change, to be
    /// stored and sent.
    ///
    /// A time-out must be stored before it takes effect, so the tick is first tried on a copy of
    /// the session. If nobody ran out of time, the copy is kept. Otherwise it is dropped, and the
    /// same tick is made again through `change`, which stores it.
    async fn run_clock(&mut self) -> Result<(), ServerRefusal> {
        let now = SystemClock.now();
        let mut session = self.game.session.clone();
        if tick(&mut session, now).is_empty() {
            self.game.session = session;
            return Ok(());
        }
        self.change(|session| Ok(session.tick(now))).await
    }

    /// Changes a copy of the game and stores it. Only after that does the copy replace the game,
    /// and the clients are told.
    async fn change(
        &mut self,
        action: impl FnOnce(&mut Session) -> Result<Vec<Event>, Refusal>,
    ) -> Result<(), ServerRefusal> {
        let mut game = self.game.clone();
        let mut events = action(&mut game.session)?;
        // Make any throws and forced moves that follow the action. They need no search, so they are
        // stored and sent together with it.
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
                return Err(ServerRefusal::Unavailable);
            }
        };

        self.jobs.cancel();
        self.last_change = Instant::now();
        let session = &self.game.session;
        let events = events.iter().map(|event| session.view_event(event)).collect();
        // Sending fails only if nobody is listening, which does no harm.
        _ = self.changes.send(Reply::Changed { events, view: session.view() }.to_json());
        Ok(())
    }
}

/// Ticks the session's clocks, but not before the first move, so that the players have time to
/// arrive.
fn tick(session: &mut Session, now: Duration) -> Vec<Event> {
    let has_begun = session.move_count() > 0 || session.deadline().is_some();
    if has_begun { session.tick(now) } else { Vec::new() }
}
