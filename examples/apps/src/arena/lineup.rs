//! All who play in a match, made from their names.

use cards_bots::arena::{Arena, Seating};

use super::entrant::{Entrant, Maker};
use super::flags::Flags;
use super::name::Name;
use super::program::Programs;
use super::weights::WeightsChecksums;
use crate::bots::weights_of;
use crate::game::played_alone;
use crate::process::warn_of_no_effect;
use crate::{Playable, Result};

/// A match's entrants and its field.
pub(super) struct Lineup<G> {
    pub(super) entrants: Vec<Entrant<G>>,
    pub(super) field: Option<Entrant<G>>,
    pub(super) programs: Programs,
    pub(super) weights: WeightsChecksums,
}

impl<G: Playable> Lineup<G> {
    /// The lineup for a table of `seat_count`. Without a field, the last entrant fills any empty seats.
    pub(super) fn new(flags: &Flags, seat_count: usize) -> Result<Self> {
        if seat_count == 1 && flags.field.is_some() {
            return Err(format!("--field is for a table, and {}", played_alone::<G>()).into());
        }
        if seat_count < 3 && flags.rotating {
            warn_of_no_effect("--rotating", "only three seats or more can be in another order");
        }
        let mut names = flags.bots.clone();
        if flags.field.is_none() && names.len() < seat_count {
            let last = names[names.len() - 1].clone();
            names.resize(seat_count, last);
        }

        let programs = Programs::new(flags.program_options());
        let mut lineup = Self {
            entrants: Vec::new(),
            field: None,
            programs,
            weights: WeightsChecksums::default(),
        };
        for name in &names {
            let entrant = lineup.enter(name)?;
            lineup.entrants.push(entrant);
        }
        lineup.field = flags.field.as_ref().map(|name| lineup.enter(name)).transpose()?;
        Ok(lineup)
    }

    fn enter(&mut self, name: &Name) -> Result<Entrant<G>> {
        let make: Maker<G> = match name {
            Name::Program(command) => self.programs.enter(command)?,
            Name::Bot(bot) => {
                let weights = weights_of::<G>(bot)?;
                if let Some((file, bytes)) = bot.weights_file().zip(weights.as_ref()) {
                    self.weights.add(file, bytes);
                }
                let maker = bot.maker::<G>(weights.as_deref())?;
                Box::new(move |seed| maker.make(seed))
            }
        };
        Ok(Entrant::new(name.to_string(), make))
    }

    pub(super) fn arena(&self, rules: G::Rules, seating: Seating) -> Arena<'_, G> {
        let mut arena = Arena::new(rules).with_seating(seating);
        for entrant in &self.entrants {
            arena = arena.with_entrant(entrant.name(), |seed| entrant.agent(seed));
        }
        if let Some(field) = &self.field {
            arena = arena.with_field(field.name(), |seed| field.agent(seed));
        }
        arena
    }

    /// The entrants and then the field, which is how an arena numbers them.
    pub(super) fn everyone(&self) -> impl Iterator<Item = &Entrant<G>> {
        self.entrants.iter().chain(&self.field)
    }
}
