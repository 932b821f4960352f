//! A face-down deck, and what a player knows of it.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use rand::Rng;

use crate::chance::shuffle;
use crate::follow::Absence;
use crate::{BufferError, Card, CardSet, Rank, Suit};

/// Why cards don't make a [`Deck`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// There are more cards than the deck holds, which is given.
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
/// let [two, five, nine]: [Card; 3] = ["2C", "5D", "9S"].map(|name| name.parse().unwrap());
/// let mut deck = Deck::new([nine, five, two]);
/// assert_eq!(deck.draw(), Some(nine));
/// deck.put_under(&[nine])?;
/// assert_eq!(deck.cards(), [five, two, nine]);
/// assert_eq!(deck.view().to_string(), "(2C 5D) (9S)");
/// # Ok::<(), cards_core::DeckError>(())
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
    const BOTTOM: u64 = {
        assert!(N <= 52, "a deck holds at most 52 cards");
        1 << (N - 1)
    };

    /// A full deck, top card first, in an order that the player doesn't know.
    #[inline]
    pub const fn new(cards: [Card; N]) -> Self {
        Self { cards, top: 0, group_ends: Self::BOTTOM }
    }

    /// [`new`](Self::new) for cards that may not all be different.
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
        let mut deck = Self { top: N as u8, ..Self::new([Card::new(Rank::Ace, Suit::Clubs); N]) };
        deck.put_under(cards)?;
        let mut seen = CardSet::EMPTY;
        if let Some(&card) = cards.iter().find(|&&card| !seen.insert(card)) {
            return Err(DeckError::CardTwice(card));
        }
        let mut end = usize::from(deck.top);
        for &size in sizes {
            end += usize::from(size);
            if size == 0 || end > N {
                return Err(DeckError::Groups);
            }
            deck.group_ends |= 1 << (end - 1);
        }
        if sizes.is_empty() || end == N { Ok(deck) } else { Err(DeckError::Groups) }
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
    /// assert_eq!((deck.draw(), deck.len()), (Some("9S".parse()?), 2));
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
        let (top, count) = (usize::from(self.top), count.min(self.len()));
        self.top += count as u8;
        &self.cards[top..top + count]
    }

    /// Puts `cards` under the deck as one group, the first of them uppermost.
    ///
    /// ```
    /// # use cards_core::Deck;
    /// let mut deck = Deck::<3>::new(["9S".parse()?, "5D".parse()?, "2C".parse()?]);
    /// let top = deck.draw().unwrap();
    /// deck.put_under(&[top])?;
    /// assert_eq!((deck.cards()[2], deck.group_sizes()), (top, vec![2, 1]));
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
        self.group_ends = self.group_ends >> count | Self::BOTTOM;
        Ok(())
    }

    /// What the player knows of the deck.
    ///
    /// ```
    /// # use cards_core::Deck;
    /// let mut deck = Deck::<3>::new(["9S".parse()?, "5D".parse()?, "2C".parse()?]);
    /// deck.draw();
    /// assert_eq!(deck.view().cards(), "2C 5D".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn view(&self) -> DeckView<N> {
        let mut sorted = *self;
        for group in self.groups() {
            let cards: CardSet = self.cards[group.clone()].iter().copied().collect();
            cards.write_to(&mut sorted.cards[group]);
        }
        DeckView(sorted)
    }

    #[inline]
    /// Brings `cards` to the top, the first uppermost, as far as what is known of the order allows.
    /// `pack` is every card that the deck has ever held.
    ///
    /// # Errors
    /// The first card that can't be next, and why. The deck is then left as it was.
    pub fn stack(&mut self, cards: &[Card], pack: CardSet) -> Result<(), (Card, Absence)> {
        let mut deck = *self;
        for (done, &card) in cards.iter().enumerate() {
            let (top, group) = (usize::from(deck.top), deck.groups().next().unwrap_or_default());
            let place = deck.cards().iter().position(|&held| held == card).map(|place| top + place);
            match place {
                Some(place) if group.contains(&place) => deck.cards.swap(top, place),
                Some(_) => return Err((card, Absence::Buried)),
                None if cards[..done].contains(&card) => return Err((card, Absence::Twice)),
                None if pack.contains(card) => return Err((card, Absence::Gone)),
                None => return Err((card, Absence::NotInGame)),
            }
            deck.top += 1;
        }
        self.cards = deck.cards;
        Ok(())
    }

    fn live_group_ends(&self) -> u64 {
        self.group_ends >> self.top << self.top
    }

    #[inline]
    fn groups(&self) -> impl Iterator<Item = Range<usize>> + Clone + use<N> {
        let (mut start, mut ends) = (usize::from(self.top), self.live_group_ends());
        core::iter::from_fn(move || {
            let group = (ends != 0).then(|| start..ends.trailing_zeros() as usize + 1)?;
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

/// What a player knows of a [`Deck`]: the cards in each group, without their order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DeckView<const N: usize>(Deck<N>);

impl<const N: usize> DeckView<N> {
    /// How many cards are left.
    #[inline]
    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no card is left.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All the cards that are left.
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.0.cards().iter().copied().collect()
    }

    /// The groups, top first.
    ///
    /// ```
    /// # use cards_core::{CardSet, Game, Player};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("flee".parse()?)?;
    /// let view = game.view(Player::FIRST);
    /// assert!(view.dungeon().groups().map(CardSet::len).eq([36, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = CardSet> + Clone {
        self.0.groups().map(|group| self.0.cards[group].iter().copied().collect())
    }

    /// Overwrites three rows of 52 values, each indexed by [`Card::index`]. For a card in the deck
    /// they hold 1, the fewest cards that can lie above it over `N`, and the most over `N`.
    ///
    /// # Errors
    /// If `rows` doesn't hold 156 values.
    pub fn write_tensor(&self, rows: &mut [f32]) -> Result<(), BufferError> {
        BufferError::check(3 * 52, rows.len())?;
        let depth = |place: usize| (place - usize::from(self.0.top)) as f32 / N as f32;
        // The top group is usually most of the deck, and is written as whole rows.
        let mut groups = self.0.groups();
        let top = groups.next().unwrap_or(self.0.top.into()..N + 1);
        let cards: CardSet =
            self.0.cards.get(top.clone()).unwrap_or_default().iter().copied().collect();
        for (row, value) in
            rows.as_chunks_mut::<52>().0.iter_mut().zip([1.0, 0.0, depth(top.end - 1)])
        {
            cards.write_row(row, value);
        }
        for group in groups {
            let (fewest, most) = (depth(group.start), depth(group.end - 1));
            for card in self.0.cards[group].iter().map(|card| card.index()) {
                (rows[card], rows[52 + card], rows[104 + card]) = (1.0, fewest, most);
            }
        }
        Ok(())
    }

    /// One of the decks that have this view, each equally likely.
    ///
    /// ```
    /// # use cards_core::{Deck, generator};
    /// let mut deck = Deck::<3>::new(["9S".parse()?, "5D".parse()?, "2C".parse()?]);
    /// deck.draw();
    /// assert_eq!(deck.view().sample(&mut generator(7)).view(), deck.view());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Deck<N> {
        let mut deck = self.0;
        for group in self.0.groups() {
            shuffle(rng, &mut deck.cards[group]);
        }
        deck
    }
}

impl<const N: usize> fmt::Debug for DeckView<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.groups()).finish()
    }
}

impl<const N: usize> fmt::Display for DeckView<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut groups = self.groups();
        let Some(top) = groups.next() else { return f.write_str("-") };
        write!(f, "({top})")?;
        groups.try_for_each(|group| write!(f, " ({group})"))
    }
}

#[cfg(feature = "serde")]
impl<const N: usize> serde::Serialize for DeckView<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the length first.
        serializer.collect_seq(self.groups().collect::<Vec<CardSet>>())
    }
}

#[cfg(feature = "serde")]
impl<'de, const N: usize> serde::Deserialize<'de> for DeckView<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut cards, mut sizes) = (Vec::new(), Vec::new());
        crate::stored::read_each(deserializer, N, |group: CardSet| {
            cards.extend(group);
            sizes.push(group.len() as u8);
            Ok(())
        })?;
        Deck::with_groups(&cards, &sizes).map(Self).map_err(serde::de::Error::custom)
    }
}
