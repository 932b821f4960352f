//! A small game that can be given one fault at a time.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use cards_core::chance::shuffle;
use cards_core::rand::Rng;
use cards_core::{
    ActionList, BufferError, Chance, Encode, Game, Layout, Outcome, Part, Player, TurnError, View,
};

/// The game's rules are the one fault that it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Fault {
    #[default]
    None,
    LeaksTheDeck,
    LeaksTheTopCard,
    ChangesOnAnError,
    ListsAMoveTwice,
    TakesAnUnlistedMove,
    SamplesTheWrongCards,
    TakesAMoveOutOfTurn,
    ReportsOtherRules,
    TellsEffectsFromACounter,
    WaitsForAMissingSeat,
    HashesACounter,
    NeverEnds,
    HasNoOutcome,
    ScoresOutOfBounds,
    DealsFromACounter,
    PrintsWhatItCannotRead,
    ShowsASpectatorMoves,
    EncodesAGlobal,
    ListsAMoveWithNoIndex,
    ListIsNeverEmpty,
    ListEndsLate,
    ListIteratesBackwards,
    ListIteratesOverEveryCard,
    ViewIsNeverOver,
    ViewHashesASecret,
    ViewPrintsASecret,
    ViewSamplesFromASecret,
}

const CARDS: usize = 5;

/// State outside the game, which some faults let in.
static COUNTER: AtomicU8 = AtomicU8::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Guess {
    card: u8,
    /// A mark that neither the notation nor an index has room for. Only faults set it.
    is_marked: bool,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.card.fmt(f)
    }
}

impl std::str::FromStr for Guess {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self { card: text.parse()?, is_marked: false })
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Guesses {
    fault: Fault,
    guesses: Vec<Guess>,
}

impl ActionList<Guess> for Guesses {
    fn len(&self) -> usize {
        self.guesses.len()
    }

    fn is_empty(&self) -> bool {
        self.guesses.is_empty() && self.fault != Fault::ListIsNeverEmpty
    }

    fn get(&self, index: usize) -> Option<Guess> {
        if self.fault == Fault::ListEndsLate && index == self.len() {
            return self.guesses.last().copied();
        }
        self.guesses.get(index).copied()
    }
}

impl IntoIterator for Guesses {
    type Item = Guess;
    type IntoIter = std::vec::IntoIter<Guess>;

    fn into_iter(mut self) -> Self::IntoIter {
        if self.fault == Fault::ListIteratesBackwards {
            self.guesses.reverse();
        }
        if self.fault == Fault::ListIteratesOverEveryCard {
            self.guesses = (0..CARDS).filter_map(Guessing::action_at).collect();
        }
        self.guesses.into_iter()
    }
}

/// Guess each of five cards before it is turned up. A card that has been seen can't be guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Guessing {
    fault: Fault,
    deck: [u8; CARDS],
    turned: usize,
    score: i32,
}

impl Hash for Guessing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.fault, self.deck, self.turned, self.score).hash(state);
        if self.fault == Fault::HashesACounter {
            COUNTER.fetch_add(1, Relaxed).hash(state);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct GuessingView {
    /// The game with the cards that are still hidden sorted.
    game: Guessing,
    player: Option<Player>,
    secret: Secret,
}

/// The deck's bottom card. `Eq` overlooks it, and only faults let it out.
#[derive(Clone)]
struct Secret {
    fault: Fault,
    card: u8,
}

impl Secret {
    fn leaked_by(&self, fault: Fault) -> Option<u8> {
        (self.fault == fault).then_some(self.card)
    }
}

impl PartialEq for Secret {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Secret {}

impl Hash for Secret {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.leaked_by(Fault::ViewHashesASecret).hash(state);
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.leaked_by(Fault::ViewPrintsASecret).fmt(f)
    }
}

impl Guessing {
    /// The cards whose order a view hides.
    fn unknown(&mut self) -> &mut [u8] {
        let leaked = match self.fault {
            Fault::LeaksTheDeck => CARDS,
            Fault::LeaksTheTopCard => 1,
            _ => 0,
        };
        &mut self.deck[CARDS.min(self.turned + leaked)..]
    }
}

impl Game for Guessing {
    const NAME: &'static str = "guessing";
    const MAX_LENGTH: usize = CARDS;
    type Rules = Fault;
    type Action = Guess;
    type Actions = Guesses;
    type Effect = u8;
    type Error = fmt::Error;
    type View = GuessingView;

    fn new(fault: Fault, seed: u64) -> Self {
        let mut deck = [0, 1, 2, 3, 4];
        shuffle(&mut Chance::new(seed).deal(0), &mut deck);
        let mut game = Self { fault, deck, turned: 0, score: 0 };
        if fault == Fault::DealsFromACounter {
            game.score = COUNTER.fetch_add(1, Relaxed).into();
        }
        game
    }

    fn rules(&self) -> Fault {
        if self.fault == Fault::ReportsOtherRules { Fault::None } else { self.fault }
    }

    fn player_count(&self) -> usize {
        1
    }

    fn score_bounds(fault: &Fault) -> std::ops::RangeInclusive<i32> {
        if *fault == Fault::ScoresOutOfBounds { 0..=0 } else { i32::MIN..=i32::MAX }
    }

    fn current_player(&self) -> Option<Player> {
        let seat = if self.fault == Fault::WaitsForAMissingSeat { 1 } else { 0 };
        (self.turned < CARDS).then_some(Player::new(seat))
    }

    fn legal_actions(&self) -> Guesses {
        let mut cards = self.deck[self.turned..].to_vec();
        cards.sort();
        if self.fault == Fault::ListsAMoveTwice && self.turned == 3 {
            cards.push(cards[0]);
        }
        let is_marked =
            matches!(self.fault, Fault::PrintsWhatItCannotRead | Fault::ListsAMoveWithNoIndex);
        let guesses = cards.into_iter().map(|card| Guess { card, is_marked }).collect();
        Guesses { fault: self.fault, guesses }
    }

    fn apply(&mut self, guess: Guess) -> Result<u8, fmt::Error> {
        let is_legal = self.deck[self.turned..].contains(&guess.card);
        let takes_anything = self.fault == Fault::TakesAnUnlistedMove && !self.is_over();
        if !is_legal && !takes_anything {
            if self.fault == Fault::ChangesOnAnError {
                self.score -= 1;
            }
            return Err(fmt::Error);
        }
        let card = self.deck[self.turned];
        if guess.card == card {
            self.score += 1;
        }
        if self.fault != Fault::NeverEnds {
            self.turned += 1;
        }
        if self.fault == Fault::TellsEffectsFromACounter {
            return Ok(COUNTER.fetch_add(1, Relaxed));
        }
        Ok(card)
    }

    fn apply_as(&mut self, player: Player, guess: Guess) -> Result<u8, TurnError<fmt::Error>> {
        if player != Player::FIRST && self.fault != Fault::TakesAMoveOutOfTurn {
            return Err(TurnError::OutOfTurn { player, to_move: Player::FIRST });
        }
        self.apply(guess).map_err(TurnError::Illegal)
    }

    fn outcome(&self) -> Option<Outcome> {
        let has_outcome = self.is_over() && self.fault != Fault::HasNoOutcome;
        has_outcome.then(|| Outcome::solo(self.score > 2, self.score))
    }

    fn view(&self, player: Player) -> GuessingView {
        let mut game = self.clone();
        game.unknown().sort();
        let secret = Secret { fault: self.fault, card: self.deck[CARDS - 1] };
        GuessingView { game, player: (player == Player::FIRST).then_some(player), secret }
    }
}

impl View for GuessingView {
    type Game = Guessing;

    fn player(&self) -> Option<Player> {
        self.player
    }

    fn current_player(&self) -> Option<Player> {
        self.game.current_player()
    }

    fn is_over(&self) -> bool {
        self.game.is_over() && self.game.fault != Fault::ViewIsNeverOver
    }

    fn legal_actions(&self) -> Guesses {
        let may_move = self.is_to_move() || self.game.fault == Fault::ShowsASpectatorMoves;
        if may_move { self.game.legal_actions() } else { Guesses::default() }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Guessing {
        if let Some(card) = self.secret.leaked_by(Fault::ViewSamplesFromASecret) {
            for _ in 0..card {
                rng.next_u64();
            }
        }
        let mut game = self.game.clone();
        if game.fault == Fault::SamplesTheWrongCards {
            shuffle(rng, &mut game.deck);
        } else {
            shuffle(rng, game.unknown());
        }
        game
    }
}

impl Encode for Guessing {
    const ACTION_COUNT: usize = CARDS;
    const LAYOUT: Layout = Layout::new(1, &[Part::new("turned", &[1])]);

    fn action_index(guess: Guess) -> Option<usize> {
        (!guess.is_marked).then_some(guess.card.into())
    }

    fn action_at(index: usize) -> Option<Guess> {
        (index < CARDS).then_some(Guess { card: index as u8, is_marked: false })
    }

    fn write_tensor(view: &GuessingView, tensor: &mut [f32]) -> Result<(), BufferError> {
        let [turned] = Self::LAYOUT.split(tensor)?;
        turned[0] = view.game.turned as f32;
        if view.game.fault == Fault::EncodesAGlobal {
            turned[0] = COUNTER.fetch_add(1, Relaxed).into();
        }
        Ok(())
    }
}

pub(super) fn hidden(game: &Guessing, _: Player) -> Vec<u8> {
    game.deck[game.turned..].to_vec()
}
