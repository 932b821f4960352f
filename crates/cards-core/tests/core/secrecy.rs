//! Leaks after the deal, in a small poker game.

use cards_core::chance::shuffle;
use cards_core::conformance::{Law, check, check_secrecy};
use cards_core::rand::Rng;
use cards_core::{ArrayList, Chance, Game, Outcome, Player, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Leak {
    #[default]
    None,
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

/// The game with the cards that the viewer doesn't know sorted, and their places.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct PokerView<const PACK: usize, const HAND: usize>(
    Poker<PACK, HAND>,
    Option<Player>,
    Vec<usize>,
);

impl<const PACK: usize, const HAND: usize> Poker<PACK, HAND> {
    fn rearranged(&self, places: &[usize], arrange: impl FnOnce(&mut [u8])) -> Self {
        let (mut game, mut cards) =
            (self.clone(), Vec::from_iter(places.iter().map(|&place| self.pack[place])));
        arrange(&mut cards);
        places.iter().zip(cards).for_each(|(&place, card)| game.pack[place] = card);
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
        let unknown: Vec<usize> = (0..PACK).filter(|place| !sees(place / HAND)).collect();
        PokerView(self.rearranged(&unknown, <[u8]>::sort), player, unknown)
    }
}

impl<const PACK: usize, const HAND: usize> View for PokerView<PACK, HAND> {
    type Game = Poker<PACK, HAND>;

    fn player(&self) -> Option<Player> {
        self.1
    }

    fn current_player(&self) -> Option<Player> {
        self.0.current_player()
    }

    fn legal_actions(&self) -> ArrayList<u8, 2> {
        (0..2).filter(|_| self.is_to_move()).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Self::Game {
        self.0.rearranged(&self.2, |cards| shuffle(rng, cards))
    }
}

/// After how many actions the leak is found, and whether in an effect. `check` never finds it.
fn found<const PACK: usize, const HAND: usize>(leak: Leak) -> Option<(usize, bool)> {
    check(&leak, 0..5, Poker::<PACK, HAND>::hidden).unwrap();
    let violation = check_secrecy(&leak, 0..5, Poker::<PACK, HAND>::hidden).err()?;
    assert_eq!(violation.law, Law::HidesCards);
    Some((violation.actions.len(), violation.detail.contains("effect")))
}

#[test]
fn a_discreet_game_passes() {
    assert_eq!([found::<3, 1>(Leak::None), found::<52, 2>(Leak::None)], [None; 2]);
}

#[test]
fn a_view_that_shows_the_rivals_card_after_a_move_is_caught() {
    assert_eq!(found::<3, 1>(Leak::ViewAfterAMove), Some((1, false)));
}

#[test]
fn an_effect_that_names_up_to_three_of_the_movers_cards_is_caught() {
    let each = [found::<3, 1>, found::<52, 1>, found::<52, 2>, found::<52, 3>];
    assert_eq!(each.map(|found| found(Leak::EffectOfEveryMove)), [Some((0, true)); 4]);
}

#[test]
fn an_effect_that_leaks_only_at_times_is_caught() {
    assert_eq!(found::<3, 1>(Leak::EffectOfTheLastBet), Some((2, true)));
    assert_eq!(found::<52, 1>(Leak::EffectOfTheLastBet), Some((2, true)));
    assert!(found::<13, 1>(Leak::EffectOfTheLowestCard).is_some());
}
