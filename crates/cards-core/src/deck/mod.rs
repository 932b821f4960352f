//! A face-down deck.

mod view;

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use rand::Rng;

pub use view::DeckView;

use crate::absence::Absence;
use crate::chance::shuffle;
use crate::{Card, CardSet, Rank, Suit};

/// Why cards don't make a [`Deck`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// The deck has room for only this many cards.
    #[error("the deck holds at most {0} cards")]
    TooManyCards(usize),
    /// A group is empty, or the groups don't add up to the cards.
    #[error("the known groups must each hold a card, and together the whole deck")]
    Groups,
    /// A card is in the deck twice.
    #[error("{0} appears twice")]
    CardTwice(Card),
}

/// A face-down deck of at most `N` different cards, `N` being 1 to 52.
///
/// It remembers what a player can know of it. The deck is divided into *groups*: the player knows
/// which cards are in each, but not their order. A shuffled deck is one group, and cards that go
/// under it together make another.
///
/// ```
/// use cards_core::{Card, Deck};
///
/// let nine: Card = "9S".parse()?;
/// let mut deck = Deck::try_new([nine, "5D".parse()?, "2C".parse()?])?;
/// assert_eq!(deck.draw(), Some(nine));
/// deck.put_under(&[nine])?;
/// assert_eq!(deck.view().to_string(), "(2C 5D) (9S)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Deck<const N: usize> {
    /// The deck is `cards[top..]`, so a draw only moves `top`.
    cards: [Card; N],
    top: u8,
    /// Bit `i` says that `cards[i]` is the last of its group.
    group_ends: u64,
}

impl<const N: usize> Deck<N> {
    /// The bit of `group_ends` for the bottom card, which always ends a group.
    const BOTTOM: u64 = {
        assert!(N <= 52, "a deck holds at most 52 cards");
        1 << (N - 1)
    };

    /// A full deck, top card first, in an order that the player doesn't know.
    ///
    /// The cards must all be different. This doesn't check that, so that a deal is fast: with a
    /// card twice nothing panics, but the deck's [view](Self::view) is wrong. For cards that come
    /// from a user, call [`try_new`](Self::try_new).
    #[inline]
    pub const fn new(cards: [Card; N]) -> Self {
        Self { cards, top: 0, group_ends: Self::BOTTOM }
    }

    /// [`new`](Self::new) for cards that may not all be different.
    ///
    /// ```
    /// # use cards_core::{Deck, DeckError};
    /// let nine = "9S".parse()?;
    /// assert_eq!(Deck::try_new([nine, nine]), Err(DeckError::CardTwice(nine)));
    /// # Ok::<(), cards_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If a card comes twice.
    pub fn try_new(cards: [Card; N]) -> Result<Self, DeckError> {
        Self::with_groups(&cards, &[])
    }

    /// A deck of `cards` in groups of the given `sizes`, both top first. No sizes mean one group.
    ///
    /// ```
    /// # use cards_core::Deck;
    /// let cards = ["9S".parse()?, "5D".parse()?, "2C".parse()?];
    /// let deck = Deck::<10>::with_groups(&cards, &[2, 1])?;
    /// assert_eq!(deck.view().to_string(), "(5D 9S) (2C)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are too many cards, one of them comes twice, or the sizes don't add up.
    pub fn with_groups(cards: &[Card], sizes: &[u8]) -> Result<Self, DeckError> {
        let filler = Card::new(Rank::Ace, Suit::Clubs);
        let mut deck = Self { cards: [filler; N], top: N as u8, group_ends: Self::BOTTOM };
        deck.try_put_under(cards)?;
        if sizes.is_empty() {
            return Ok(deck);
        }
        let mut end = usize::from(deck.top);
        for &size in sizes {
            end += usize::from(size);
            if size == 0 || end > N {
                return Err(DeckError::Groups);
            }
            deck.group_ends |= 1 << (end - 1);
        }
        if end == N { Ok(deck) } else { Err(DeckError::Groups) }
    }

    /// Shuffles the whole deck, which makes it one group.
    ///
    /// ```
    /// # use cards_core::{Chance, Deck};
    /// let mut deck = Deck::<2>::with_groups(&["9S".parse()?, "5D".parse()?], &[1, 1])?;
    /// deck.shuffle(&mut Chance::new(42).next_event());
    /// assert_eq!(deck.view().to_string(), "(5D 9S)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn shuffle<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        shuffle(rng, &mut self.cards[self.top.into()..]);
        self.group_ends = Self::BOTTOM;
    }

    /// The cards, top first.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[self.top.into()..]
    }

    /// How many cards are left.
    #[inline]
    pub const fn len(&self) -> usize {
        N - self.top as usize
    }

    /// Whether no card is left.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The groups' sizes, as [`with_groups`](Self::with_groups) takes them: none for one group.
    pub fn group_sizes(&self) -> Vec<u8> {
        let sizes: Vec<u8> = self.groups().map(|group| group.len() as u8).collect();
        if sizes.len() > 1 { sizes } else { Vec::new() }
    }

    /// Takes the top card.
    ///
    /// ```
    /// # use cards_core::Deck;
    /// let mut deck = Deck::<3>::new(["9S".parse()?, "5D".parse()?, "2C".parse()?]);
    /// assert_eq!(deck.draw(), Some("9S".parse()?));
    /// assert_eq!(deck.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        let card = *self.cards.get(usize::from(self.top))?;
        self.top += 1;
        Some(card)
    }

    /// Takes the top `count` cards, or as many as there are.
    ///
    /// ```
    /// # use cards_core::Deck;
    /// let mut deck = Deck::<3>::new(["9S".parse()?, "5D".parse()?, "2C".parse()?]);
    /// assert_eq!(deck.draw_many(8).len(), 3);
    /// assert!(deck.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn draw_many(&mut self, count: usize) -> &[Card] {
        let top = usize::from(self.top);
        let count = count.min(self.len());
        self.top += count as u8;
        &self.cards[top..top + count]
    }

    /// Puts `cards` under the deck as one group, the first of them uppermost.
    ///
    /// Like [`new`](Self::new), it trusts that no card is then in the deck twice.
    /// [`try_put_under`](Self::try_put_under) makes sure.
    ///
    /// ```
    /// # use cards_core::Deck;
    /// let mut deck = Deck::<3>::new(["9S".parse()?, "5D".parse()?, "2C".parse()?]);
    /// let top = deck.draw().unwrap();
    /// deck.put_under(&[top])?;
    /// assert_eq!(deck.cards()[2], top);
    /// assert_eq!(deck.group_sizes(), [2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the deck has no room for them.
    #[inline]
    pub fn put_under(&mut self, cards: &[Card]) -> Result<(), DeckError> {
        let count = cards.len();
        if count > self.top.into() {
            return Err(DeckError::TooManyCards(N));
        }
        self.cards.copy_within(count.., 0);
        self.cards[N - count..].copy_from_slice(cards);
        self.top -= count as u8;
        self.group_ends = (self.group_ends >> count) | Self::BOTTOM;
        Ok(())
    }

    /// [`put_under`](Self::put_under) for cards that may be in the deck already, or come twice.
    ///
    /// # Errors
    /// If the deck has no room for them, or would hold a card twice. It is then unchanged.
    pub fn try_put_under(&mut self, cards: &[Card]) -> Result<(), DeckError> {
        let mut deck = *self;
        deck.put_under(cards)?;
        let mut seen = CardSet::EMPTY;
        for &card in deck.cards() {
            if !seen.insert(card) {
                return Err(DeckError::CardTwice(card));
            }
        }
        *self = deck;
        Ok(())
    }

    /// Rearranges the deck so that `cards` are drawn next, in that order. A card only moves within
    /// its group, so the deck still fits all that the player knew. A [follower](crate::Follower)
    /// uses this to make a made-up deck agree with the cards that were really turned up.
    ///
    /// `pack` is every card that the deck has ever held. It only serves to explain a refusal.
    ///
    /// # Errors
    /// The first card that can't come next, and why. The deck is then unchanged.
    pub fn stack(&mut self, cards: &[Card], pack: CardSet) -> Result<(), (Card, Absence)> {
        // Each card is brought to the top of this copy, and then drawn from it.
        let mut rest = *self;
        for (index, &card) in cards.iter().enumerate() {
            let top = usize::from(rest.top);
            let top_group_size = rest.groups().next().map_or(0, |group| group.len());
            match rest.cards().iter().position(|&held| held == card) {
                Some(depth) if depth < top_group_size => rest.cards.swap(top, top + depth),
                Some(_) => return Err((card, Absence::Buried)),
                None if cards[..index].contains(&card) => return Err((card, Absence::Twice)),
                None if pack.contains(card) => return Err((card, Absence::Gone)),
                None => return Err((card, Absence::NotInGame)),
            }
            rest.top += 1;
        }
        self.cards = rest.cards;
        Ok(())
    }

    /// `group_ends` without the bits of the cards that have been drawn.
    #[inline]
    fn live_group_ends(&self) -> u64 {
        (self.group_ends >> self.top) << self.top
    }

    /// Where each group lies in `cards`, top first.
    #[inline]
    fn groups(&self) -> impl Iterator<Item = Range<usize>> + Clone + use<N> {
        let mut start = usize::from(self.top);
        let mut ends = self.live_group_ends();
        core::iter::from_fn(move || {
            if ends == 0 {
                return None;
            }
            let last = ends.trailing_zeros() as usize;
            let group = start..last + 1;
            start = group.end;
            ends &= ends - 1;
            Some(group)
        })
    }
}

// Drawn cards linger in the array, so these can't be derived.
impl<const N: usize> PartialEq for Deck<N> {
    fn eq(&self, other: &Self) -> bool {
        self.cards() == other.cards() && self.live_group_ends() == other.live_group_ends()
    }
}

impl<const N: usize> Eq for Deck<N> {}

impl<const N: usize> Hash for Deck<N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.cards(), self.live_group_ends()).hash(state);
    }
}

impl<const N: usize> fmt::Debug for Deck<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.groups().map(|group| &self.cards[group])).finish()
    }
}
