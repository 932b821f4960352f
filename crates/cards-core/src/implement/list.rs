//! Ready-made pieces for a game's list of legal actions.

use crate::ActionList;

/// For a game's implementer: completes a type that is an [`ActionList`] and `Clone` with
/// `IntoIterator` by value and by reference, `Debug`, `PartialEq` and `Eq`.
///
/// ```
/// use cards_core::ActionList;
///
/// /// The bids from 1 up to a limit.
/// #[derive(Clone)]
/// struct Bids(usize);
///
/// impl ActionList<usize> for Bids {
///     fn len(&self) -> usize { self.0 }
///     fn get(&self, index: usize) -> Option<usize> { (index < self.0).then(|| index + 1) }
/// }
/// cards_core::impl_action_list!(Bids, usize);
///
/// assert_eq!(format!("{:?}", Bids(3)), "[1, 2, 3]");
/// ```
#[macro_export]
macro_rules! impl_action_list {
    (impl[$($generics:tt)*] $list:ty, $action:ty) => {
        impl<$($generics)*> IntoIterator for $list {
            type Item = $action;
            type IntoIter = $crate::ActionIter<$list, $action>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                $crate::ActionIter::new(self)
            }
        }

        impl<$($generics)*> IntoIterator for &$list {
            type Item = $action;
            type IntoIter = $crate::ActionIter<$list, $action>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                $crate::ActionIter::new(Clone::clone(self))
            }
        }

        impl<$($generics)*> ::core::fmt::Debug for $list {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.debug_list().entries(self).finish()
            }
        }

        impl<$($generics)*> PartialEq for $list {
            fn eq(&self, other: &Self) -> bool {
                self.into_iter().eq(other)
            }
        }

        impl<$($generics)*> Eq for $list {}
    };
    ($list:ty, $action:ty) => {
        $crate::impl_action_list!(impl[] $list, $action);
    };
}

/// An [`ActionList`] in an array, for a game that never has more than `N` legal actions.
///
/// Collect it from an iterator. Only the first `N` actions are taken, so make `N` large enough.
/// [`conformance::check`](crate::conformance::check) notices a legal action that is left out only
/// if some other position lists it.
///
/// ```
/// use cards_core::{ActionList, ArrayList};
///
/// let raises: ArrayList<u8, 4> = [2, 5, 10, 20].into_iter().filter(|&chips| chips < 8).collect();
/// assert!(raises.iter().eq([2, 5]));
/// ```
#[derive(Clone, Copy)]
pub struct ArrayList<A, const N: usize> {
    actions: [Option<A>; N],
    len: usize,
}

impl<A: Copy, const N: usize> Default for ArrayList<A, N> {
    fn default() -> Self {
        Self { actions: [None; N], len: 0 }
    }
}

impl<A: Copy, const N: usize> FromIterator<A> for ArrayList<A, N> {
    fn from_iter<I: IntoIterator<Item = A>>(actions: I) -> Self {
        let mut list = Self::default();
        for (place, action) in list.actions.iter_mut().zip(actions) {
            *place = Some(action);
            list.len += 1;
        }
        list
    }
}

impl<A: Copy + Eq + core::fmt::Debug, const N: usize> ActionList<A> for ArrayList<A, N> {
    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    #[inline]
    fn get(&self, index: usize) -> Option<A> {
        *self.actions.get(index)?
    }
}

impl_action_list!(impl[A: Copy + Eq + core::fmt::Debug, const N: usize] ArrayList<A, N>, A);
