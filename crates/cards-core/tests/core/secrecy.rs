//! Leaks after the deal, and a faulty encoding, in a small poker game.

use cards_core::chance::shuffle;
use cards_core::conformance::{Law, check, check_encoding, check_secrecy};
use cards_core::rand::Rng;
use cards_core::{ArrayList, BufferError, Chance, Encode, Game, Layout, Outcome, Player, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Leak {
    #[default]
    None,
    /// No leak either: each effect names cards that nobody holds, so effects seldom repeat.
    NoneButUndealtCards,
    ViewAfterAMove,
    EffectOfEveryMove,
    EffectOfTheLastBet,
    EffectOfTheLowestCard,
}

/// Two players hold `HAND` cards each from a pack of `PACK`, and bet three times in turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Poker<const PACK: usize, const HAND: usize> {
    leak: Leak,
    pack: [u8; PACK],
    bets: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct PokerView<const PACK: usize, const HAND: usize> {
    /// The game with the cards at the unknown places sorted.
    game: Poker<PACK, HAND>,
    player: Option<Player>,
    unknown_places: Vec<usize>,
}

impl<const PACK: usize, const HAND: usize> Poker<PACK, HAND> {
    /// This game after `arrange` has reordered the cards at `places`.
    fn rearranged(&self, places: &[usize], arrange: impl FnOnce(&mut [u8])) -> Self {
        let mut cards: Vec<u8> = places.iter().map(|&place| self.pack[place]).collect();
        arrange(&mut cards);
        let mut game = self.clone();
        for (&place, card) in places.iter().zip(cards) {
            game.pack[place] = card;
        }
        game
    }

    fn hidden(&self, player: Player) -> Vec<u8> {
        (0..2 * HAND)
            .filter(|place| place / HAND != player.index())
            .map(|place| self.pack[place])
            .collect()
    }
}

impl<const PACK: usize, const HAND: usize> Game for Poker<PACK, HAND> {
    const NAME: &'static str = "poker";
    type Rules = Leak;
    type Action = u8;
    type Actions = ArrayList<u8, 2>;
    type Effect = (u8, Option<[u8; HAND]>);
    type Error = std::fmt::Error;
    type View = PokerView<PACK, HAND>;

    fn new(leak: Leak, seed: u64) -> Self {
        let mut pack = std::array::from_fn(|card| card as u8);
        shuffle(&mut Chance::new(seed).deal(0), &mut pack);
        Self { leak, pack, bets: 0 }
    }

    fn rules(&self) -> Leak {
        self.leak
    }

    fn player_count(&self) -> usize {
        2
    }

    fn current_player(&self) -> Option<Player> {
        (self.bets < 3).then(|| Player::new(self.bets as u8 % 2))
    }

    fn legal_actions(&self) -> Self::Actions {
        (0..2).filter(|_| !self.is_over()).collect()
    }

    fn apply(&mut self, bet: u8) -> Result<Self::Effect, Self::Error> {
        let mover = self.current_player().filter(|_| bet < 2).ok_or(std::fmt::Error)?;
        let hand: [u8; HAND] = std::array::from_fn(|card| self.pack[HAND * mover.index() + card]);
        self.bets += 1;
        if self.leak == Leak::NoneButUndealtCards {
            return Ok((bet, self.pack.last_chunk().copied()));
        }
        let tells = match self.leak {
            Leak::EffectOfEveryMove => true,
            Leak::EffectOfTheLastBet => self.is_over() && bet == 1,
            Leak::EffectOfTheLowestCard => hand[0] == 0,
            _ => false,
        };
        Ok((bet, tells.then_some(hand)))
    }

    fn outcome(&self) -> Option<Outcome> {
        Outcome::highest_wins(&[0, 0]).filter(|_| self.is_over())
    }

    fn view(&self, player: Player) -> Self::View {
        let player = Some(player).filter(|player| player.index() < 2);
        let sees_both = self.leak == Leak::ViewAfterAMove && self.bets > 0;
        let sees = |seat: usize| seat < 2 && (sees_both || player == Some(Player::new(seat as u8)));
        let unknown_places: Vec<usize> = (0..PACK).filter(|place| !sees(place / HAND)).collect();
        PokerView { game: self.rearranged(&unknown_places, <[u8]>::sort), player, unknown_places }
    }
}

/// An encoding with one index more than it admits to.
impl Encode for Poker<3, 1> {
    const ACTION_COUNT: usize = 2;
    const LAYOUT: Layout = Layout::new(1, &[]);

    fn action_index(bet: u8) -> Option<usize> {
        Some(bet.into())
    }

    fn action_at(index: usize) -> Option<u8> {
        (index < 3).then_some(index as u8)
    }

    fn write_tensor(_: &Self::View, _: &mut [f32]) -> Result<(), BufferError> {
        Ok(())
    }
}

impl<const PACK: usize, const HAND: usize> View for PokerView<PACK, HAND> {
    type Game = Poker<PACK, HAND>;

    fn player(&self) -> Option<Player> {
        self.player
    }

    fn current_player(&self) -> Option<Player> {
        self.game.current_player()
    }

    fn legal_actions(&self) -> ArrayList<u8, 2> {
        (0..2).filter(|_| self.is_to_move()).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Self::Game {
        self.game.rearranged(&self.unknown_places, |cards| shuffle(rng, cards))
    }
}

/// Where a leak was found, with the number of actions before it.
#[derive(Debug, PartialEq)]
enum Found {
    InView(usize),
    InEffect(usize),
}

/// Where `check_secrecy` finds the leak. `check` never does, since it looks only at the deal.
fn find<const PACK: usize, const HAND: usize>(leak: Leak) -> Option<Found> {
    check(&leak, 0..5, Poker::<PACK, HAND>::hidden).unwrap();
    let violation = check_secrecy(&leak, 0..5, Poker::<PACK, HAND>::hidden).err()?;
    assert_eq!(violation.law, Law::HidesCards);
    let actions = violation.actions.len();
    Some(if violation.detail.contains("effect") {
        Found::InEffect(actions)
    } else {
        Found::InView(actions)
    })
}

#[test]
fn a_discreet_game_passes() {
    assert_eq!(find::<3, 1>(Leak::None), None);
    assert_eq!(find::<52, 2>(Leak::None), None);
    assert_eq!(find::<24, 3>(Leak::NoneButUndealtCards), None);
}

#[test]
fn a_view_that_shows_the_rivals_card_after_a_move_is_caught() {
    assert_eq!(find::<3, 1>(Leak::ViewAfterAMove), Some(Found::InView(1)));
}

#[test]
fn an_effect_that_names_up_to_three_of_the_movers_cards_is_caught() {
    for find in [find::<3, 1>, find::<52, 1>, find::<52, 2>, find::<52, 3>] {
        assert_eq!(find(Leak::EffectOfEveryMove), Some(Found::InEffect(0)));
    }
}

#[test]
fn a_rare_effect_that_names_every_hidden_card_is_caught() {
    let first_hand = |game: &Poker<52, 2>, player| {
        if player == Player::FIRST { Vec::new() } else { game.pack[..2].to_vec() }
    };
    let violation = check_secrecy(&Leak::EffectOfEveryMove, [0], first_hand).unwrap_err();
    assert!(violation.detail.contains("effect"), "{violation}");
    assert!(violation.actions.is_empty(), "{violation}");
}

#[test]
fn an_effect_that_leaks_only_at_times_is_caught() {
    assert_eq!(find::<3, 1>(Leak::EffectOfTheLastBet), Some(Found::InEffect(2)));
    assert_eq!(find::<52, 1>(Leak::EffectOfTheLastBet), Some(Found::InEffect(2)));
    assert!(find::<13, 1>(Leak::EffectOfTheLowestCard).is_some());
}

#[test]
fn an_index_past_the_stated_count_is_caught() {
    let violation = check_encoding::<Poker<3, 1>>(&Leak::None, [0]).unwrap_err();
    assert_eq!(violation.detail, "there is an index too many");
}
