use std::{ops::Range, time::Duration};

use anyhow::{Context, Result, ensure};
use millstone_room::{Address, Greeting, Offer, Request, Settings, Snapshot, Token};
use millstone_rules::{Game, Rules, Side};
use rand::seq::IndexedRandom;
use tokio::time::{Instant, sleep_until};

use crate::{figures::Tally, player::Player};

/// Both players of one room, and the game that the server ought to have.
pub struct Pair {
    server: Address,
    host: Player,
    guest: Player,
    mirror: Mirror,
}

struct Mirror {
    game: Game,
    turns: Vec<String>,
    step: u32,
}

impl Mirror {
    fn new(room: &Snapshot, step: u32) -> Mirror {
        Mirror { game: Game::new(room.rules, room.first), turns: Vec::new(), step }
    }

    fn check(&self, room: &Snapshot) -> Result<()> {
        let Mirror { game, turns, step } = self;
        ensure!(
            (&room.turns, room.step) == (turns, *step),
            "a turn was lost or changed: {} were played, and the server has {}",
            turns.len(),
            room.turns.len(),
        );
        ensure!(room.outcome == game.outcome(), "the server has the result {:?}", room.outcome);
        Ok(())
    }
}

impl Pair {
    /// Half of the rooms play each game, and all have a clock.
    pub async fn open([server, for_guest]: [Address; 2], number: u32) -> Result<Pair> {
        let rules = if number.is_multiple_of(2) { Rules::MORRIS } else { Rules::Dara };
        let create = Greeting::Create(Settings { rules, seconds: Some(3600), side: Side::White });
        let host = Player::arrive(server.clone(), Token::random(), create).await?;
        let join = Greeting::Join { code: host.room.code };
        let guest = Player::arrive(for_guest, Token::random(), join).await?;
        Ok(Pair { mirror: Mirror::new(&host.room, 0), server, host, guest })
    }

    pub async fn play(mut self, during: Range<Instant>, pace: Duration, audit: Instant) -> Tally {
        let mut tally = Tally::default();
        let code = self.host.room.code;
        let played = self.keep_playing(during, pace, &mut tally).await;
        tally.reconnections = self.host.reconnections + self.guest.reconnections;
        let checked = if played.is_ok() { self.audit(audit).await } else { played };
        tally.failures.extend(checked.with_context(|| format!("room {code}")).err());
        tally
    }

    async fn keep_playing(
        &mut self,
        during: Range<Instant>,
        pace: Duration,
        tally: &mut Tally,
    ) -> Result<()> {
        let mut next = during.start;
        while next < during.end {
            sleep_until(next).await;
            self.turn(tally).await?;
            if self.mirror.game.outcome().is_some() {
                tally.games_finished += 1;
                self.rematch().await?;
            }
            next = Instant::now().max(next + pace);
        }
        Ok(())
    }

    async fn turn(&mut self, tally: &mut Tally) -> Result<()> {
        let Pair { host, guest, mirror, .. } = self;
        let hosts_turn = host.room.side == mirror.game.position().mover();
        let (mover, friend) = if hosts_turn { (host, guest) } else { (guest, host) };
        let turn = *mirror.game.legal_turns().choose(&mut rand::rng()).context("no legal turn")?;
        let written = mirror.game.rules().board().write_turn(turn);
        let request = Request::Play { step: mirror.step, turn: written.clone() };
        mirror.game.play(turn)?;
        mirror.turns.push(written);
        mirror.step += 1;

        let sent = Instant::now();
        mover.ask(request).await?;
        tally.acknowledged.push(sent.elapsed());
        mirror.check(&mover.room)?;
        friend.reach(mirror.step).await?;
        tally.delivered.push(sent.elapsed());
        mirror.check(&friend.room)
    }

    async fn rematch(&mut self) -> Result<()> {
        let (step, offer) = (self.mirror.step, Offer::Rematch);
        self.host.ask(Request::Offer { step, offer }).await?;
        self.guest.ask(Request::Accept { step, offer }).await?;
        self.host.reach(step + 1).await?;
        self.mirror = Mirror::new(&self.host.room, step + 1);
        Ok(())
    }

    /// Hangs up, so that the server drops its copy, and asks for the stored room at `when`.
    async fn audit(self, when: Instant) -> Result<()> {
        let Pair { server, host, guest, mirror } = self;
        let (token, code) = (host.token, host.room.code);
        sleep_until(when).await;
        drop((host, guest));
        tokio::time::sleep(Duration::from_millis(500)).await;
        let mut host = Player::arrive(server, token, Greeting::Rejoin { code }).await?;
        mirror.check(&host.room)?;
        host.ask(Request::Leave).await
    }
}
