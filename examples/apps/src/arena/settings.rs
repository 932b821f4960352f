//! What must be the same for a saved run to go on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::flags::Flags;

/// The settings that a run's results depend on, besides the game, its rules and any weights, which the
/// results themselves name.
///
/// Saves store these names and values, so neither may change. A setting that is not in use is left out,
/// which lets a later release add more.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Settings(BTreeMap<String, String>);

impl Settings {
    pub(super) fn new(flags: &Flags) -> Self {
        let mut settings = Self(BTreeMap::new());
        for (number, bot) in flags.bots.iter().enumerate() {
            settings.set(&format!("entrant {number}"), bot);
        }
        if let Some(field) = &flags.field {
            settings.set("--field", field);
        }
        settings.set("--first-seed", flags.first_seed);
        if let Some(margin) = flags.margin() {
            settings.set("--until-decided", format_args!("on, with --margin {margin}"));
        }
        if let Some(records) = &flags.records {
            // The records are recognised by their checksum, so the way to them may change.
            settings.set("--records", records.file_name().unwrap_or_default().display());
        }
        if flags.has_program() {
            let options = flags.program_options();
            settings.set("--timeout", options.timeout.as_secs_f64());
            settings.set("--startup", options.startup.as_secs_f64());
            if options.is_fresh {
                settings.set("--fresh", "on");
            }
        }
        settings
    }

    fn set(&mut self, name: &str, value: impl ToString) {
        self.0.insert(name.into(), value.to_string());
    }

    /// A way in which the `saved` settings differ from these, if they do.
    pub(super) fn difference_from(&self, saved: &Self) -> Option<String> {
        let mut names = self.0.keys().chain(saved.0.keys());
        let name = names.find(|&name| self.0.get(name) != saved.0.get(name))?;
        let describe = |settings: &Self| match settings.0.get(name) {
            Some(value) => format!("`{value}`"),
            None => "not given".into(),
        };
        Some(format!("{name} was {}, and is now {}", describe(saved), describe(self)))
    }
}
