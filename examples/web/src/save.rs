//! A saved game in the browser's local storage. Each of the three games has one.

use std::marker::PhantomData;

use gloo::utils::window;
use web_sys::Storage;

use crate::board::Board;
use crate::session::Session;

/// Why a game was not loaded or not saved.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("Your saved game can't be read. It is left as it is, and new games are not saved.")]
    Unreadable(serde_json::Error),
    #[error("Another tab has changed the saved game, so the game here is not being saved.")]
    ChangedElsewhere,
    #[error("This browser's storage is full or turned off, so the game is not being saved.")]
    NoStorage,
}

/// The place of `G`'s save. It overwrites only what it has itself read or written.
pub struct SaveSlot<G> {
    known_text: Option<String>,
    game: PhantomData<G>,
}

impl<G: Board> SaveSlot<G> {
    pub fn new() -> Self {
        Self { known_text: None, game: PhantomData }
    }

    pub fn load(&mut self) -> Result<Option<Session<G>>, SaveError> {
        let Some(text) = Self::stored_text()? else { return Ok(None) };
        let session = serde_json::from_str(&text).map_err(SaveError::Unreadable)?;
        self.known_text = Some(text);
        Ok(Some(session))
    }

    pub fn store(&mut self, session: &Session<G>) -> Result<(), SaveError> {
        let text = serde_json::to_string(session).expect("any session can be written as JSON");
        if let Some(stored) = Self::stored_text()?
            && stored != text
            && self.known_text.as_ref() != Some(&stored)
        {
            return Err(match serde_json::from_str::<Session<G>>(&stored) {
                Ok(_) => SaveError::ChangedElsewhere,
                Err(cause) => SaveError::Unreadable(cause),
            });
        }
        storage()?.set_item(&Self::key(), &text).map_err(|_| SaveError::NoStorage)?;
        self.known_text = Some(text);
        Ok(())
    }

    /// Deletes whatever is stored. Only the person may ask for this.
    pub fn delete(&self) -> Result<(), SaveError> {
        storage()?.remove_item(&Self::key()).map_err(|_| SaveError::NoStorage)
    }

    fn stored_text() -> Result<Option<String>, SaveError> {
        storage()?.get_item(&Self::key()).map_err(|_| SaveError::NoStorage)
    }

    fn key() -> String {
        format!("cards-web/{}", G::NAME)
    }
}

fn storage() -> Result<Storage, SaveError> {
    window().local_storage().ok().flatten().ok_or(SaveError::NoStorage)
}
