//! The kit, on a small game with one fault at a time.

use std::array;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use cards_core::chance::shuffle;
use cards_core::conformance::{Law, check, check_encoding};
use cards_core::rand::Rng;
use cards_core::{
    ArrayList, BufferError, Chance, Encode, Game, Layout, Outcome, Part, Player, View,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Fault {
    #[default]
    None,
    LeaksTheDeck,
    LeaksTheTopCard,
    ChangesOnAnError,
    ListsAMoveTwice,
    TakesAnUnlistedMove,
    SamplesTheWrongCards,
    NeverEnds,
    DealsFromACounter,
    PrintsWhatItCannotRead,
    ShowsASpectatorMoves,
    EncodesAGlobal,
}

static COUNTER: AtomicU8 = AtomicU8::new(0);

/// Under one fault a guess is listed that prints as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Named(u8, bool);

impl std::fmt::Display for Named {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Named {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(text.parse()?, false))
    }
}

type Guesses = ArrayList<Named, 6>;

/// Guess each of five cards before it is turned up. A card that has been seen can't be guessed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Guess {
    fault: Fault,
    deck: [u8; 5],
    turned: usize,
    score: i32,
}

/// The game with the cards that are still hidden sorted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct GuessView(Guess, Option<Player>);

impl Encode for Guess {
    const ACTION_COUNT: usize = 5;
    const LAYOUT: Layout = Layout::new(1, &[Part::new("turned", &[1])]);

    fn action_index(guess: Named) -> Option<usize> {
        Some(guess.0.into())
    }

    fn action_at(index: usize) -> Option<Named> {
        (index < 5).then_some(Named(index as u8, false))
    }

    fn write_tensor(GuessView(game, _): &GuessView, tensor: &mut [f32]) -> Result<(), BufferError> {
        let [turned] = Self::LAYOUT.split(tensor)?;
        let is_sound = game.fault != Fault::EncodesAGlobal;
        turned[0] =
            f32::from(if is_sound { game.turned as u8 } else { COUNTER.fetch_add(1, Relaxed) });
        Ok(())
    }
}

impl Guess {
    fn unknown(&mut self) -> &mut [u8] {
        let leaked = match self.fault {
            Fault::LeaksTheDeck => 5,
            Fault::LeaksTheTopCard => 1,
            _ => 0,
        };
        &mut self.deck[5.min(self.turned + leaked)..]
    }
}

impl Game for Guess {
    const NAME: &'static str = "guess";
    const MAX_LENGTH: usize = 5;
    type Rules = Fault;
    type Action = Named;
    type Actions = Guesses;
    type Effect = u8;
    type Error = std::fmt::Error;
    type View = GuessView;

    fn new(fault: Fault, seed: u64) -> Self {
        let mut deck = array::from_fn(|card| card as u8);
        shuffle(&mut Chance::new(seed).deal(0), &mut deck);
        let score = if fault == Fault::DealsFromACounter {
            COUNTER.fetch_add(1, Relaxed).into()
        } else {
            0
        };
        Self { fault, deck, turned: 0, score }
    }

    fn rules(&self) -> Fault {
        self.fault
    }

    fn player_count(&self) -> usize {
        1
    }

    fn current_player(&self) -> Option<Player> {
        (self.turned < 5).then_some(Player::FIRST)
    }

    fn legal_actions(&self) -> Guesses {
        let mut cards = self.deck[self.turned..].to_vec();
        cards.sort();
        if self.fault == Fault::ListsAMoveTwice && self.turned == 3 {
            cards.push(cards[0]);
        }
        cards
            .into_iter()
            .map(|card| Named(card, self.fault == Fault::PrintsWhatItCannotRead))
            .collect()
    }

    fn apply(&mut self, Named(guess, _): Named) -> Result<u8, Self::Error> {
        if !self.deck[self.turned..].contains(&guess)
            && (self.fault != Fault::TakesAnUnlistedMove || self.turned == 5)
        {
            self.score -= i32::from(self.fault == Fault::ChangesOnAnError);
            return Err(std::fmt::Error);
        }
        let card = self.deck[self.turned];
        self.score += i32::from(guess == card);
        self.turned += usize::from(self.fault != Fault::NeverEnds);
        Ok(card)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.turned == 5).then(|| Outcome::solo(self.score > 2, self.score))
    }

    fn view(&self, player: Player) -> GuessView {
        let mut game = self.clone();
        game.unknown().sort();
        GuessView(game, (player == Player::FIRST).then_some(player))
    }
}

impl View for GuessView {
    type Game = Guess;

    fn player(&self) -> Option<Player> {
        self.1
    }

    fn current_player(&self) -> Option<Player> {
        self.0.current_player()
    }

    fn legal_actions(&self) -> Guesses {
        let may_move = self.is_to_move() || self.0.fault == Fault::ShowsASpectatorMoves;
        if may_move { self.0.legal_actions() } else { Guesses::default() }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Guess {
        let mut game = self.0.clone();
        shuffle(
            rng,
            if game.fault == Fault::SamplesTheWrongCards { &mut game.deck } else { game.unknown() },
        );
        game
    }
}

fn broken_law(fault: Fault) -> Option<Law> {
    check(&fault, 0..10, |game: &Guess, _| game.deck[game.turned..].to_vec())
        .err()
        .map(|violation| violation.law)
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(broken_law(Fault::None), None);
}

#[test]
fn leaked_cards_are_caught() {
    assert_eq!(
        [Fault::LeaksTheDeck, Fault::LeaksTheTopCard].map(broken_law),
        [Some(Law::HidesCards); 2]
    );
}

#[test]
fn a_change_on_an_error_is_caught() {
    assert_eq!(broken_law(Fault::ChangesOnAnError), Some(Law::RefusalChangesNothing));
}

#[test]
fn a_move_listed_twice_is_caught_with_the_way_to_it() {
    let violation =
        check(&Fault::ListsAMoveTwice, [7], |_: &Guess, _| Vec::<()>::new()).unwrap_err();
    assert_eq!((violation.law, violation.seed, violation.actions.len()), (Law::ListedOnce, 7, 3));
}

#[test]
fn an_unlisted_move_a_wrong_sample_and_an_endless_game_are_caught() {
    let laws =
        [Fault::TakesAnUnlistedMove, Fault::SamplesTheWrongCards, Fault::NeverEnds].map(broken_law);
    assert_eq!(laws, [Law::AppliesWhatIsListed, Law::SampleFitsView, Law::Ends].map(Some));
}

#[test]
fn outside_state_bad_notation_and_a_wrong_view_are_caught() {
    let faults =
        [Fault::DealsFromACounter, Fault::PrintsWhatItCannotRead, Fault::ShowsASpectatorMoves];
    let laws = [Law::Deterministic, Law::NotationRoundTrips, Law::ViewAgrees];
    assert_eq!(faults.map(broken_law), laws.map(Some));
}

#[test]
fn a_tensor_that_depends_on_more_than_the_view_is_caught() {
    let law = |fault| check_encoding::<Guess>(&fault, 0..3).err().map(|violation| violation.law);
    assert_eq!([Fault::None, Fault::EncodesAGlobal].map(law), [None, Some(Law::Encodes)]);
}

#[test]
fn a_view_knows_its_rules_and_seats_without_being_told() {
    let view = Guess::new(Fault::NeverEnds, 0).view(Player::SPECTATOR);
    assert_eq!((view.rules(), view.player_count(), view.is_over()), (Fault::NeverEnds, 1, false));
}
