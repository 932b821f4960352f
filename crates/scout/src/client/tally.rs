//! Whether a round's scores add up.
//!
//! Everything follows from two facts. Each card that was dealt ends in a hand, among someone's
//! captured cards, or in the last set, which stays on the table. And each Scout moves one chip.

use cards_core::Player;

use crate::client::PadError;
use crate::rules::{Capture, Rules, TWO_PLAYER_CHIPS};
use crate::score::RoundScore;
use crate::score::result::Ending;

/// Checks one more `score` against the `earlier` ones of its round.
pub(super) fn check_next_score(
    rules: Rules,
    earlier: &[RoundScore],
    score: RoundScore,
) -> Result<(), PadError> {
    if ends_round(score)
        && let Some(seat) = ending_seat(earlier)
    {
        return Err(PadError::AlreadyEnded(seat));
    }
    if cards_counted(earlier) + cards_counted(&[score]) > cards_dealt(rules) {
        return Err(PadError::TooManyCards(cards_dealt(rules)));
    }
    if rules.is_two_player() && score.chips() > TWO_PLAYER_CHIPS {
        return Err(PadError::TooManyChips);
    }
    if score.is_exempt() && score.in_hand() == 0 {
        return Err(PadError::UnbeatenWithoutCards);
    }
    Ok(())
}

/// Checks a round that has a score for every seat, each of which has passed [`check_next_score`].
pub(super) fn check_whole_round(rules: Rules, scores: &[RoundScore]) -> Result<(), PadError> {
    let round = Round { rules, scores };
    round.check_last_set()?;
    if let Ending::Unbeaten(owner) = round.ending() {
        round.check_unbeaten(owner)?;
    }
    round.check_turns()?;
    round.check_hands()
}

/// Whether this is the score of a player who is out of cards or unbeaten.
fn ends_round(score: RoundScore) -> bool {
    score.is_exempt() || score.in_hand() == 0
}

/// The seat that is out of cards or unbeaten, if any is.
fn ending_seat(scores: &[RoundScore]) -> Option<Player> {
    Player::all(scores.len()).find(|seat| ends_round(scores[seat.index()]))
}

fn cards_dealt(rules: Rules) -> usize {
    usize::from(rules.players()) * rules.hand_size()
}

/// How many cards are captured or in hand.
fn cards_counted(scores: &[RoundScore]) -> usize {
    scores.iter().map(|score| usize::from(score.captured()) + usize::from(score.in_hand())).sum()
}

/// A round with a score for every seat.
struct Round<'a> {
    rules: Rules,
    scores: &'a [RoundScore],
}

/// The limits of a count that the scores don't give exactly. If `least` is above `most`, no count fits.
#[derive(Clone, Copy)]
struct Limits {
    least: i32,
    most: i32,
}

impl Limits {
    const fn exactly(count: i32) -> Self {
        Self { least: count, most: count }
    }
}

impl Round<'_> {
    fn seats(&self) -> impl Iterator<Item = Player> + use<> {
        Player::all(self.scores.len())
    }

    fn rivals_of(&self, seat: Player) -> impl Iterator<Item = Player> + use<> {
        self.seats().filter(move |&rival| rival != seat)
    }

    fn captured(&self, seat: Player) -> i32 {
        self.scores[seat.index()].captured().into()
    }

    fn chips(&self, seat: Player) -> i32 {
        self.scores[seat.index()].chips().into()
    }

    fn in_hand(&self, seat: Player) -> i32 {
        self.scores[seat.index()].in_hand().into()
    }

    fn ending(&self) -> Ending {
        match ending_seat(self.scores) {
            Some(seat) if self.in_hand(seat) == 0 => Ending::EmptiedHand(seat),
            Some(seat) => Ending::Unbeaten(seat),
            None => Ending::TurnLimit,
        }
    }

    /// How many cards no score counts. They have to be what is left of the last set.
    fn on_table(&self) -> usize {
        cards_dealt(self.rules) - cards_counted(self.scores)
    }

    /// How many cards were scouted from `owner`'s sets. Each gave `owner` a chip or, with two
    /// players, cost the rival one.
    fn scouted_from(&self, owner: Player) -> i32 {
        if self.rules.is_two_player() {
            let rival = owner.next(self.scores.len());
            i32::from(TWO_PLAYER_CHIPS) - self.chips(rival)
        } else {
            self.chips(owner)
        }
    }

    /// How many cards were scouted in the whole round.
    fn all_scouted(&self) -> i32 {
        self.seats().map(|seat| self.scouted_from(seat)).sum()
    }

    /// Checks that the cards which no score counts could be the last set.
    fn check_last_set(&self) -> Result<(), PadError> {
        let mut most = usize::from(self.rules.longest_set());
        let mut may_be_gone = true;
        match self.ending() {
            Ending::EmptiedHand(_) => may_be_gone = false,
            // One of two players is stuck only if there is a set to beat.
            Ending::Unbeaten(_) if self.rules.is_two_player() => may_be_gone = false,
            // Each rival has scouted a card from the set.
            Ending::Unbeaten(owner) => most -= self.rivals_of(owner).count(),
            Ending::TurnLimit => {}
        }

        if self.on_table() > most {
            Err(PadError::CardsMissing(self.on_table()))
        } else if self.on_table() == 0 && !may_be_gone {
            Err(PadError::NoLastSet)
        } else {
            Ok(())
        }
    }

    /// Checks that `owner`'s rivals could have left its last set unbeaten.
    fn check_unbeaten(&self, owner: Player) -> Result<(), PadError> {
        if self.rules.is_two_player() {
            let rival = owner.next(self.scores.len());
            let could_scout = self.chips(rival) > 0;
            return if could_scout { Err(PadError::CouldStillScout(rival)) } else { Ok(()) };
        }
        let has_a_chip_from_each = self.chips(owner) >= self.rivals_of(owner).count() as i32;
        // Each rival still had a card, and then scouted another.
        let each_has_two_cards = self.rivals_of(owner).all(|rival| self.in_hand(rival) >= 2);
        if has_a_chip_from_each && each_has_two_cards {
            Ok(())
        } else {
            Err(PadError::NotScoutedByAll(owner))
        }
    }

    /// Checks that the round fits within the turn limit, and could have reached it if nothing else
    /// ended the round.
    fn check_turns(&self) -> Result<(), PadError> {
        let turns = self.turns();
        let limit = self.rules.turn_limit();
        if turns.least > limit.into() {
            Err(PadError::TooManyTurns(limit))
        } else if self.ending() == Ending::TurnLimit && turns.most < limit.into() {
            Err(PadError::NoEnding)
        } else {
            Ok(())
        }
    }

    /// How many turns the round took.
    fn turns(&self) -> Limits {
        let scouts = self.all_scouted();
        let captured: i32 = self.seats().map(|seat| self.captured(seat)).sum();
        let on_table = self.on_table() as i32;
        let cards_shown = scouts + captured + on_table;

        // The cards on the table came in one Show, and any other card may have been shown alone.
        let most_shows = scouts + captured + on_table.min(1);
        let longest_set = i32::from(self.rules.longest_set());
        let fewest_shows = (cards_shown + longest_set - 1) / longest_set;

        // Each player may make one Scout & Show, which is a single turn. The first Show is not one.
        let tokens = if self.rules.is_two_player() { 0 } else { self.scores.len() as i32 };
        let fewest_shows_alone = (fewest_shows - tokens).max(1);
        Limits { least: scouts + fewest_shows_alone, most: scouts + most_shows }
    }

    /// Checks that each seat could have come by its hand.
    fn check_hands(&self) -> Result<(), PadError> {
        let fit = match self.ending() {
            Ending::EmptiedHand(owner) | Ending::Unbeaten(owner) => self.hands_fit(owner),
            Ending::TurnLimit => self.seats().any(|owner| self.hands_fit(owner)),
        };
        if fit { Ok(()) } else { Err(PadError::HandsDontFit) }
    }

    /// Whether the round's Scouts can be shared out so that every hand has its size, if the last set
    /// was `last_owner`'s.
    fn hands_fit(&self, last_owner: Player) -> bool {
        let mut total = Limits::exactly(0);
        for seat in self.seats() {
            let scouts = self.scouts_by(seat, last_owner);
            if scouts.least > scouts.most {
                return false;
            }
            total.least += scouts.least;
            total.most += scouts.most;
        }
        (total.least..=total.most).contains(&self.all_scouted())
    }

    /// How many cards `seat` scouted. Its hand is what it was dealt, plus those, less what it showed.
    fn scouts_by(&self, seat: Player, last_owner: Player) -> Limits {
        let shown = self.shown_by(seat, last_owner);
        let growth = self.in_hand(seat) - self.rules.hand_size() as i32;
        let scouted_from_rivals = self.all_scouted() - self.scouted_from(seat);
        Limits {
            least: (shown.least + growth).max(0),
            most: (shown.most + growth).min(scouted_from_rivals),
        }
    }

    /// How many cards `seat` showed. Each was then scouted or captured, or is still on the table.
    fn shown_by(&self, seat: Player, last_owner: Player) -> Limits {
        let on_table = if seat == last_owner { self.on_table() as i32 } else { 0 };
        let never_beaten = self.scouted_from(seat) + on_table;
        match self.rules.capture() {
            Capture::Owner => Limits::exactly(never_beaten + self.captured(seat)),
            Capture::Beater => {
                let captured_by_rivals: i32 =
                    self.rivals_of(seat).map(|rival| self.captured(rival)).sum();
                Limits {
                    // It takes at least as many cards to beat a set as the set has.
                    least: never_beaten.max(self.captured(seat)),
                    most: never_beaten + captured_by_rivals,
                }
            }
        }
    }
}
