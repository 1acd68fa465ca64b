//! Measures the memory of sessions, and fails if any figure is past its limit.
//!
//! Each figure is the bytes that are allocated and not freed, plus the size of the value itself.

use std::{alloc::System, error::Error, time::Duration};

use game_session::{AnyPosition, Level, Next, Refusal, Seat, Session, dames_chinoises, puluc};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const KIB: f64 = 1024.0;
const MIB: f64 = 1024.0 * KIB;

/// Every game that is measured ends well within this many moves.
const WHOLE_GAME: u32 = 2000;

/// The most that an idle session may hold after 60 moves.
const SESSION_LIMIT: f64 = 16.0 * KIB;

/// Makes a value, and returns it with the bytes that it holds.
fn measured<T>(make: impl FnOnce() -> Result<T, Refusal>) -> Result<(T, f64), Refusal> {
    let in_use = || {
        let stats = ALLOCATOR.stats();
        stats.bytes_allocated as f64 - stats.bytes_deallocated as f64
    };
    let before = in_use();
    let value = make()?;
    Ok((value, in_use() - before + size_of::<T>() as f64))
}

/// Returns a session as a server would make it, with names, clocks and a key.
fn served(start: AnyPosition, seed: u64, seat: Seat) -> Result<Session, Refusal> {
    let mut session = Session::new(start, seed).with_dice_key([seed as u8; 32]);
    for player in start.players() {
        session.set_name(player, "A name of usual length")?;
        session.set_seat(player, seat);
    }
    session.set_time_control("600+5".parse()?);
    session.tick(Duration::ZERO);
    Ok(session)
}

/// Returns a game among computers, after this many moves or at its end.
fn played(start: AnyPosition, seed: u64, level: Level, moves: u32) -> Result<Session, Refusal> {
    let mut session = served(start, seed, Seat::Computer(level))?;
    while session.next() == Next::Automatic && session.move_count() < moves {
        session.advance()?;
    }
    Ok(session)
}

/// Returns games among people, each stopped at a different point of one of the sample games.
fn in_progress(samples: &[Session], games: usize) -> Result<Vec<Session>, Refusal> {
    let entries: Vec<Vec<String>> = samples.iter().map(|sample| sample.view().entries).collect();
    let mut sessions = Vec::with_capacity(games);
    for number in 0..games {
        let sample = number % samples.len();
        let mut session = served(samples[sample].start(), number as u64, Seat::Person)?;
        let ply = entries[sample].len() * number / games;
        for entry in &entries[sample][..ply] {
            session.play(entry)?;
        }
        sessions.push(session);
    }
    Ok(sessions)
}

fn main() -> Result<(), Box<dyn Error>> {
    let dames = |players| dames_chinoises::Position::start(players, Default::default());
    let puluc: AnyPosition = puluc::Position::start(Default::default()).into();
    let starts: [(&str, AnyPosition); 4] = [
        ("Puluc", puluc),
        ("Dames for 2", dames(2)?.into()),
        ("Dames for 3", dames(3)?.into()),
        ("Dames for 6", dames(6)?.into()),
    ];

    let samples = measure_idle_sessions(&starts)?;
    measure_many_games(&samples)?;
    measure_shared_solution(puluc)?;
    Ok(())
}

/// Measures one session from each start, and returns whole games to use as samples.
fn measure_idle_sessions(starts: &[(&str, AnyPosition)]) -> Result<Vec<Session>, Refusal> {
    println!("An idle session, once its computers have thought at the level hard:");
    let mut samples = Vec::new();
    for &(name, start) in starts {
        // The first game also unpacks the networks, which the whole process shares.
        played(start, 1, Level::Hard, WHOLE_GAME)?;
        let (_, new) = measured(|| played(start, 1, Level::Hard, 0))?;
        let (_, middle) = measured(|| played(start, 1, Level::Hard, 60))?;
        let (whole, end) = measured(|| played(start, 1, Level::Hard, WHOLE_GAME))?;
        println!(
            "  {name}: {:.1} KiB when new, {:.1} after 60 moves, {:.1} at its end after {}",
            new / KIB,
            middle / KIB,
            end / KIB,
            whole.move_count()
        );
        assert!(middle <= SESSION_LIMIT);
        // Weaker players make longer games.
        samples.extend([whole, played(start, 1, Level::Easy, WHOLE_GAME)?]);
    }
    Ok(samples)
}

fn measure_many_games(samples: &[Session]) -> Result<(), Refusal> {
    let (sessions, bytes) = measured(|| in_progress(samples, 10_000))?;
    assert!(sessions.iter().all(|session| session.next() != Next::Over));
    let moves: u32 = sessions.iter().map(Session::move_count).sum();
    println!(
        "10,000 games in progress at the levels easy and hard, with {} moves on average: {:.1} MiB",
        moves / 10_000,
        bytes / MIB
    );
    assert!(bytes <= 200.0 * MIB);
    Ok(())
}

/// Checks that twenty games against Puluc's expert hold one solution between them.
fn measure_shared_solution(puluc: AnyPosition) -> Result<(), Refusal> {
    let against_expert = |games: u64| -> Result<Vec<Session>, Refusal> {
        (0..games).map(|seed| played(puluc, seed, Level::Expert, 20)).collect()
    };
    let (_, one) = measured(|| against_expert(1))?;
    let (_, twenty) = measured(|| against_expert(20))?;
    println!("Puluc at expert: {:.2} MiB for one game, {:.2} for twenty", one / MIB, twenty / MIB);
    assert!(one > MIB);
    assert!(twenty - one <= 19.0 * SESSION_LIMIT);
    Ok(())
}
