//! Lists of legal actions.

use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use rand::Rng;

use crate::chance::below;

/// The legal actions of a position: owned, without heap, each once, in a fixed order.
///
/// A list needn't be an array. The games here keep masks and counts, and build an action when it is
/// asked for.
pub trait ActionList<A>: IntoIterator<Item = A> {
    /// How many actions there are.
    ///
    /// ```
    /// # use cards_core::{ActionList, Game};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.legal_actions().len(), 5);
    /// ```
    fn len(&self) -> usize;

    /// The action at `index`, or `None` from [`len`](Self::len) on.
    ///
    /// ```
    /// # use cards_core::{ActionList, Game};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.legal_actions().get(4), Some("flee".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn get(&self, index: usize) -> Option<A>;

    /// Whether there is no action.
    #[inline]
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether `action` is in the list.
    ///
    /// ```
    /// # use cards_core::{ActionList, Game};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert!(!game.legal_actions().contains("fight JS armed".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn contains(&self, action: A) -> bool
    where
        A: PartialEq,
    {
        self.iter().any(|listed| listed == action)
    }

    /// The actions in order.
    ///
    /// ```
    /// # use cards_core::{ActionList, Game};
    /// # use scoundrel::{Action, Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let is_fight = |action: &Action| matches!(action, Action::FightBare(_));
    /// assert_eq!(game.legal_actions().iter().filter(is_fight).count(), 2);
    /// ```
    #[inline]
    fn iter(&self) -> impl Iterator<Item = A> + Clone {
        (0..self.len()).map_while(|index| self.get(index))
    }

    /// A uniformly random action, or `None` if there is none.
    ///
    /// ```
    /// # use cards_core::{ActionList, Game, generator};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// let action = game.legal_actions().choose(&mut generator(7)).unwrap();
    /// assert!(game.apply(action).is_ok());
    /// ```
    #[inline]
    fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<A> {
        self.get(below(rng, self.len()))
    }
}

/// An iterator that owns an [`ActionList`]. A list can use it as its `IntoIterator::IntoIter`.
#[derive(Clone, Debug)]
pub struct ActionIter<L, A> {
    list: L,
    indices: Range<usize>,
    action: PhantomData<A>,
}

impl<L: ActionList<A>, A> ActionIter<L, A> {
    /// Iterates over the whole of `list`.
    #[inline]
    pub fn new(list: L) -> Self {
        Self { indices: 0..list.len(), list, action: PhantomData }
    }
}

impl<L: ActionList<A>, A> Iterator for ActionIter<L, A> {
    type Item = A;

    #[inline]
    fn next(&mut self) -> Option<A> {
        self.list.get(self.indices.next()?)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<L: ActionList<A>, A> DoubleEndedIterator for ActionIter<L, A> {
    #[inline]
    fn next_back(&mut self) -> Option<A> {
        self.list.get(self.indices.next_back()?)
    }
}

impl<L: ActionList<A>, A> ExactSizeIterator for ActionIter<L, A> {}

impl<L: ActionList<A>, A> FusedIterator for ActionIter<L, A> {}
