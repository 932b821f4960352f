//! The Metropolis algorithm over the hidden cards.
//!
//! It proposes to swap two cards, each either way up, and always accepts a swap that makes the hands
//! more likely. It accepts any other with the ratio of the two likelihoods as its chance.

use alloc::vec::Vec;
use core::ops::Range;

use cards_core::rand::Rng;
use scout::{Card, CardSet, Hand, Phase, Player, Scout, ScoutView, Set, View};

use super::model::{Model, clues};
use super::patterns::{MAX_CARDS, PATTERNS, Tops, patterns};
use crate::vectors::Vectors;

/// The number of swaps that are proposed for each card in a hidden hand. That is too few to forget
/// the uniform start, which the model makes up for, since it is fitted to this very sampler.
const PROPOSALS_PER_CARD: usize = 10;
const DECK_SIZE: usize = CardSet::ALL.len();
/// The length of a row that has room to read a whole [`Tops`] from any card's place.
const PADDED_ROW: usize = DECK_SIZE + size_of::<Tops>();

struct HiddenHand {
    seat: Player,
    /// Where its cards lie in the row.
    places: Range<usize>,
    /// The weight of each pattern for this hand.
    weights: [f32; PATTERNS],
    /// The logarithm of its likelihood, apart from a constant.
    score: f32,
    /// The Active Set, if the round goes on only because this hand beats it.
    has_to_beat: Option<Set>,
}

/// The cards that a viewer can't see, in one row: each hidden hand, and then the reserve.
pub(super) struct HiddenCards {
    /// The mover's hand comes first, if it is hidden.
    hands: Vec<HiddenHand>,
    cards: Vec<Card>,
    /// The cards' top numbers.
    tops: [i8; PADDED_ROW],
    /// For each place, the index of its hand. In the reserve, it is past the last hand.
    holders: [usize; DECK_SIZE],
    /// A bit for each place that holds a scouted card, which must stay in its hand.
    scouted: u64,
}

impl HiddenCards {
    /// The cards as they lie in `sample`, which is one of `view`.
    pub(super) fn new(model: &Model, view: &ScoutView, sample: &Scout) -> Self {
        let mut hidden = Self {
            hands: Vec::with_capacity(view.player_count()),
            cards: Vec::with_capacity(DECK_SIZE),
            tops: [0; PADDED_ROW],
            holders: [usize::MAX; DECK_SIZE],
            scouted: 0,
        };
        let mover = view.current_player().unwrap_or(Player::FIRST);
        for seat in mover.and_after(view.player_count()) {
            if let (None, Some(hand)) = (view.hand(seat), sample.hand(seat)) {
                hidden.add_hand(model, view, seat, hand);
            }
        }
        hidden.cards.extend(sample.reserve());
        for (top, card) in hidden.tops.iter_mut().zip(&hidden.cards) {
            *top = card.top() as i8;
        }
        for index in 0..hidden.hands.len() {
            hidden.hands[index].score = hidden.score(index);
        }
        hidden
    }

    fn add_hand(&mut self, model: &Model, view: &ScoutView, seat: Player, hand: Hand) {
        let known = &view.seats()[seat.index()];
        let places = self.cards.len()..self.cards.len() + hand.len();
        for (place, card) in places.clone().zip(hand) {
            self.cards.push(card);
            self.holders[place] = self.hands.len();
            self.scouted |= u64::from(known.scouted().contains(card)) << place;
        }

        let mut weights = [0.0; PATTERNS];
        for (clue, row) in clues(view, seat).into_iter().zip(model) {
            for (weight, per_unit) in weights.iter_mut().zip(row) {
                *weight += clue * per_unit;
            }
        }
        let is_out_of_chips = view.player_count() == 2 && known.chips() == 0;
        let can_only_show = is_out_of_chips || view.phase() == Phase::MustShow;
        let is_mover = view.current_player() == Some(seat);
        let has_to_beat = view.active().filter(|_| is_mover && can_only_show);
        self.hands.push(HiddenHand { seat, places, weights, score: 0.0, has_to_beat });
    }

    /// Each hidden hand with its seat. Put into a sample in this order, none leaves the mover stuck.
    pub(super) fn hands(&self) -> impl Iterator<Item = (Player, Hand)> {
        self.hands.iter().map(|hand| (hand.seat, self.cards_of(hand)))
    }

    fn cards_of(&self, hand: &HiddenHand) -> Hand {
        Hand::new(&self.cards[hand.places.clone()]).unwrap_or_default()
    }

    /// The patterns of the hand at `index`.
    #[inline(always)]
    pub(super) fn patterns(&self, index: usize) -> [f32; PATTERNS] {
        let places = &self.hands[index].places;
        let tops = self.tops[places.start..].first_chunk().expect("the row has room to spare");
        let scouted = (self.scouted >> places.start) as u32 & ((1 << MAX_CARDS) - 1);
        patterns(tops, places.len(), scouted)
    }

    #[inline(always)]
    fn score(&self, index: usize) -> f32 {
        let mut terms = self.patterns(index);
        for (term, weight) in terms.iter_mut().zip(self.hands[index].weights) {
            *term *= weight;
        }
        // Adding in pairs halves the chain of additions that wait for each other.
        terms.as_chunks().0.iter().map(|[left, right]| left + right).sum()
    }

    pub(super) fn swap_towards_likely<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        let cards_in_hands = self.hands.last().map_or(0, |hand| hand.places.end);
        Vectors::widest().vectorize(
            #[inline(always)]
            || {
                for _ in 0..PROPOSALS_PER_CARD {
                    for place in 0..cards_in_hands {
                        self.propose(place, Proposal::new(rng.next_u64(), self.cards.len()));
                    }
                }
            },
        );
    }

    /// Makes the `proposal`'s swap with the card at `place`, which is in a hand, or leaves it.
    #[inline(always)]
    fn propose(&mut self, place: usize, proposal: Proposal) {
        let holder = self.holders[place];
        let mut other = proposal.place;
        let moves_scouted_card = (self.scouted >> place | self.scouted >> other) & 1 == 1;
        if moves_scouted_card && self.holders[other] != holder {
            // A scouted card can't leave its hand, so another place of the same hand is tried.
            let places = &self.hands[holder].places;
            other = places.start + other % places.len();
        }
        let other_holder = self.holders[other];
        let changes_two_hands = other_holder != holder && other_holder < self.hands.len();

        let card = self.cards[place];
        let other_card = self.cards[other];
        let scouted = self.scouted;
        self.put(other, if proposal.flips_first { card.flipped() } else { card });
        self.put(place, if proposal.flips_second { other_card.flipped() } else { other_card });
        if (scouted >> place ^ scouted >> other) & 1 == 1 {
            self.scouted ^= 1 << place | 1 << other;
        }

        let score = self.score(holder);
        let mut gain = score - self.hands[holder].score;
        let mut other_score = 0.0;
        if changes_two_hands {
            other_score = self.score(other_holder);
            gain += other_score - self.hands[other_holder].score;
        }

        if gain >= proposal.least_gain && !self.is_mover_stuck() {
            self.hands[holder].score = score;
            if changes_two_hands {
                self.hands[other_holder].score = other_score;
            }
        } else {
            self.put(other, other_card);
            self.put(place, card);
            self.scouted = scouted;
        }
    }

    #[inline(always)]
    fn put(&mut self, place: usize, card: Card) {
        self.cards[place] = card;
        self.tops[place] = card.top() as i8;
    }

    #[inline(always)]
    fn is_mover_stuck(&self) -> bool {
        let mover = &self.hands[0];
        mover.has_to_beat.is_some_and(|set| !self.cards_of(mover).can_beat(set))
    }
}

/// The random choices of one swap.
struct Proposal {
    /// Where the second card lies.
    place: usize,
    flips_first: bool,
    flips_second: bool,
    /// The swap is made if it changes the score by at least this much: the logarithm of a uniform
    /// number from 0 to 1.
    least_gain: f32,
}

impl Proposal {
    /// Takes the choices from different bits of one `random` word.
    #[inline(always)]
    fn new(random: u64, place_count: usize) -> Self {
        const UNIFORM_STEPS: f32 = (1 << 16) as f32;
        let uniform = (f32::from(random as u16) + 1.0) / UNIFORM_STEPS;
        Self {
            place: (((random >> 32) * place_count as u64) >> 32) as usize,
            flips_first: random >> 16 & 1 == 1,
            flips_second: random >> 17 & 1 == 1,
            least_gain: libm::logf(uniform),
        }
    }
}
