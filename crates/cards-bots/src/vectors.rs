//! The vector instructions that hot loops run on, chosen at run time.

/// A set of vector instructions. Every loop gives the same bits on each.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Vectors {
    /// Those that the crate was compiled for.
    Portable,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx2(pulp::x86::V3),
}

impl Vectors {
    /// The widest that this processor has. Without the `std` feature it isn't asked.
    pub(crate) fn widest() -> Self {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Runs `work`, compiled for these instructions. That holds only for the code that is inlined
    /// into it, so mark the closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Portable => work(),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            Self::Avx2(avx2) => avx2.vectorize(work),
        }
    }
}
