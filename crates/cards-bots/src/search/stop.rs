//! Letting the caller stop a search before its budget is spent.

/// Asks the caller whether to go on, until the first no.
pub(crate) struct Stop<'a> {
    keep_going: Option<&'a mut dyn FnMut() -> bool>,
    is_stopped: bool,
}

impl<'a> Stop<'a> {
    pub(crate) const NEVER: Self = Self { keep_going: None, is_stopped: false };

    pub(crate) const fn unless(keep_going: &'a mut dyn FnMut() -> bool) -> Self {
        Self { keep_going: Some(keep_going), is_stopped: false }
    }

    /// Whether the caller has said no. It doesn't ask them.
    pub(crate) const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Whether the search has to stop now. Once it has, the caller isn't asked again.
    pub(crate) fn is_due(&mut self) -> bool {
        if !self.is_stopped
            && let Some(keep_going) = &mut self.keep_going
        {
            self.is_stopped = !keep_going();
        }
        self.is_stopped
    }
}
