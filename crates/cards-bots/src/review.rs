//! What a player's moves cost them.

use alloc::vec::Vec;

use cards_core::{ActionList, Player, Record, View};

use crate::estimate::mean_and_error;
use crate::expert::search::Contender;
use crate::{BotGame, Expert};

/// A review searches this many times as hard as play does.
const CARE: u32 = 4;
/// The two moves then meet at least so many fresh samples.
const LEAST_HEATS: u32 = 100;
/// A mistake costs this much of the chance to win, after allowing so many standard errors.
const MATTERS: f32 = 0.02;
const ALLOWANCE: f32 = 2.0;
/// What is allowed for the network's own error, in standard deviations of a game's result.
const BIAS: f32 = 0.02;

/// An Expert's word on one move, judged on what its player knew.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Remark<A> {
    /// The move's place in the record, from 0.
    pub index: usize,
    /// The move.
    pub played: A,
    /// The best move, which is `played` if nothing was found to be better.
    pub best: A,
    /// The chance to win the game or match after `best`.
    pub win_chance: f32,
    /// How much of that chance `played` gave up. It is never below 0.
    pub loss: f32,
    /// How far off `loss` may be, as a standard error.
    pub uncertainty: f32,
    /// How much [margin](crate::Forecast::margin) it gave up: in SCOUT, points.
    pub margin_loss: f32,
}

impl<A> Remark<A> {
    /// Whether the move mattered: it cost two points in a hundred or more, beyond doubt.
    pub fn is_mistake(&self) -> bool {
        self.loss - ALLOWANCE * self.uncertainty >= MATTERS
    }
}

impl<G: BotGame> Expert<G> {
    /// A remark on each of `player`'s moves in a record.
    ///
    /// It sees only the player's views, so bad luck is no mistake. Where it prefers another move, both
    /// are tried again on fresh samples, or the search's luck would count against the player.
    ///
    /// ```
    /// use cards_bots::scoundrel::Expert;
    /// use scoundrel::{Player, Record, Rules};
    ///
    /// let mut record = Record::new(Rules::default(), 42);
    /// record.apply("fight 5C bare".parse()?)?; // with a weapon lying next to it
    /// let remark = Expert::new(1).review(&record, Player::FIRST)[0];
    /// assert!(remark.is_mistake());
    /// println!("`{}` wins {:.0}% more often", remark.best, 100.0 * remark.loss);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, record: &Record<G>, player: Player) -> Vec<Remark<G::Action>> {
        let before = core::iter::once(record.start().view(player))
            .chain(record.steps().map(|step| step.game.view(player)));
        let moves = before.zip(record.actions()).enumerate();
        moves
            .filter_map(|(index, (view, &played))| {
                Some(Remark { index, ..self.remark(&view, played)? })
            })
            .collect()
    }

    fn remark(&mut self, view: &G::View, played: G::Action) -> Option<Remark<G::Action>> {
        let samples = self.samples(view).saturating_mul(CARE);
        let lines = self.lines(view, if view.legal_actions().len() > 1 { samples } else { 0 });
        let (best, own) = (lines.first()?, lines.iter().find(|line| line.moves.first() == played)?);
        let win_chance = best.forecast.win_chance;
        let no_loss = Remark {
            index: 0,
            played,
            best: played,
            win_chance,
            loss: 0.0,
            uncertainty: 0.0,
            margin_loss: 0.0,
        };
        if best.moves.first() == played {
            return Some(no_loss);
        }
        let mut pair = [best, own].map(|line| Contender {
            forecast: line.prior,
            samples: Vec::new(),
            ..line.clone()
        });
        (0..LEAST_HEATS.max(samples / 4)).for_each(|_| self.judge.heat(view, &mut pair));
        let [best, own] = pair;
        let (_, error) = mean_and_error(
            best.samples
                .iter()
                .zip(&own.samples)
                .map(|(best, own)| best.win_chance - own.win_chance),
        );
        // The samples end in the network's opinion, which has errors of its own.
        let bias = if best.is_sure && own.is_sure {
            0.0
        } else {
            BIAS * libm::sqrtf(win_chance * (1.0 - win_chance))
        };
        let (uncertainty, ahead, behind) = (libm::hypotf(error, bias), best.forecast, own.forecast);
        Some(if ahead.merit::<G>() <= behind.merit::<G>() {
            Remark { win_chance: behind.win_chance, uncertainty, ..no_loss }
        } else {
            let (loss, margin_loss) =
                ((ahead.win_chance - behind.win_chance).max(0.0), ahead.margin - behind.margin);
            Remark {
                best: best.moves.first(),
                win_chance: ahead.win_chance,
                loss,
                uncertainty,
                margin_loss,
                ..no_loss
            }
        })
    }
}
