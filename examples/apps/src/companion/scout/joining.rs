//! Joining a match of SCOUT as a later round is dealt.

use cards_core::follow::ReportError;
use cards_core::{Follower, Player, View};
use scout::{Card, Rules, Scout, Standings, StandingsError};

use super::hand_of;
use crate::Result;
use crate::console::Console;
use crate::typed::read_scout_cards;

/// A follower that joins at `round`, counted from 1. It is `None` if the player leaves.
pub(super) fn join(
    rules: Rules,
    me: Player,
    round: u8,
    totals: &[i16],
    console: &mut Console<'_>,
) -> Result<Option<Follower<Scout>>> {
    let standings = Standings::new(rules, round - 1, totals);
    match standings.follow(me) {
        Ok(follower) => Ok(Some(follower)),
        Err(StandingsError::SetAside(_)) => join_second_round(&standings, me, console),
        Err(StandingsError::Round(_)) => {
            Err(format!("--round is from 1 to {}", rules.rounds()).into())
        }
        Err(StandingsError::TotalCount(count)) => {
            Err(format!("--totals needs {} numbers, one a seat, not {count}", rules.players())
                .into())
        }
        Err(other) => Err(other.into()),
    }
}

/// Asks for the cards of two players' first round, which tell those of their second.
fn join_second_round(
    standings: &Standings,
    me: Player,
    console: &mut Console<'_>,
) -> Result<Option<Follower<Scout>>> {
    const PROMPT: &str = "Two players' second round has the cards that their first didn't.\n\
                          Type the 22 cards of the first round, in any order: ";
    while let Some(line) = console.ask(PROMPT, false)? {
        let joined = read_scout_cards(&line).and_then(|cards| {
            ReportError::<Scout>::check_count(22, cards.len())?;
            let cards = hand_of(&cards)?;
            Ok((cards, standings.clone().with_set_aside(cards.cards()).follow(me)?))
        });
        match joined {
            Ok((cards, follower)) => {
                console.say(format!("The first round had {cards}. `fix` can mend these too."))?;
                return Ok(Some(follower));
            }
            Err(reason) => console.refuse(reason)?,
        }
    }
    Ok(None)
}

/// A follower that joins as this one did, with the `right` card among those of the first round in
/// place of the `wrong` one. It is `None` if that isn't among them.
pub(super) fn corrected(
    follower: &Follower<Scout>,
    wrong: Card,
    right: Card,
) -> Result<Option<Follower<Scout>>> {
    // Only a follower that has joined by the totals starts from a spectator's view.
    let Some(start) = follower.start().filter(|start| start.player().is_none()) else {
        return Ok(None);
    };
    let mut first_round = start.rules().deck() - start.unseen();
    if !first_round.contains(wrong) {
        return Ok(None);
    }
    if first_round.contains(right) {
        return Err(format!("{right} is among the first round's cards already").into());
    }
    first_round.remove(wrong);
    first_round.insert(right);
    let totals = start.seats().iter().map(|seat| i16::try_from(seat.total()));
    let totals = totals.collect::<Result<Vec<i16>, _>>()?;
    let standings = Standings::new(start.rules(), start.round(), &totals);
    Ok(Some(standings.with_set_aside(first_round).follow(follower.player())?))
}
