//! The kit, on a small game with one fault at a time.

use std::array;

use cards_core::chance::shuffle;
use cards_core::conformance::{Law, check};
use cards_core::rand::Rng;
use cards_core::{ActionIter, ActionList, Chance, Game, Outcome, Player, View};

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
}

/// Guess each of five cards before it is turned up. A card that has been seen can't be guessed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Guess {
    fault: Fault,
    deck: [u8; 5],
    turned: usize,
    score: i32,
}

#[derive(Clone, Debug)]
struct Guesses(Vec<u8>);

/// The game with the cards that are still hidden sorted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct GuessView(Guess, Option<Player>);

impl ActionList<u8> for Guesses {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn get(&self, index: usize) -> Option<u8> {
        self.0.get(index).copied()
    }
}

impl IntoIterator for Guesses {
    type Item = u8;
    type IntoIter = ActionIter<Self, u8>;

    fn into_iter(self) -> Self::IntoIter {
        ActionIter::new(self)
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
    type Action = u8;
    type Actions = Guesses;
    type Effect = u8;
    type Error = std::fmt::Error;
    type View = GuessView;

    fn new(fault: Fault, seed: u64) -> Self {
        let mut deck = array::from_fn(|card| card as u8);
        shuffle(&mut Chance::new(seed).deal(0), &mut deck);
        Self { fault, deck, turned: 0, score: 0 }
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
        Guesses(cards)
    }

    fn apply(&mut self, guess: u8) -> Result<u8, Self::Error> {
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
        if self.is_to_move() { self.0.legal_actions() } else { Guesses(Vec::new()) }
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
