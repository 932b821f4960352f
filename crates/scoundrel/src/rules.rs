//! The options.

/// Which monsters a weapon can still fight once it has a last kill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum WeaponLimit {
    /// Only monsters that are weaker than the last kill.
    #[default]
    Weaker,
    /// Also monsters that are as strong as the last kill, as on the 2011 rule sheet.
    WeakerOrEqual,
}

/// How a fled room goes under the dungeon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FleeOrder {
    /// The four cards are shuffled among themselves.
    #[default]
    Shuffled,
    /// The four cards keep their order, the room's first card uppermost, as on the 2011 rule sheet.
    Kept,
}

/// What becomes of a room's fourth card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FourthCard {
    /// The fourth card always stays for the next room.
    #[default]
    CarriesOver,
    /// The player takes the fourth card, or says `next` to leave it for the next room.
    Optional,
}

/// The options of a game. Every combination is valid.
///
/// ```
/// use scoundrel::{FleeOrder, Rules, WeaponLimit};
///
/// let rules = Rules::default()
///     .with_weapon_limit(WeaponLimit::WeakerOrEqual)
///     .with_flee_order(FleeOrder::Kept);
/// assert_eq!(rules, Rules::ORIGINAL);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) weapon_limit: WeaponLimit,
    pub(crate) flee_order: FleeOrder,
    pub(crate) fourth_card: FourthCard,
}

impl Rules {
    /// The rules of the designers' 2011 sheet.
    pub const ORIGINAL: Self = Self {
        weapon_limit: WeaponLimit::WeakerOrEqual,
        flee_order: FleeOrder::Kept,
        fourth_card: FourthCard::CarriesOver,
    };

    /// Which monsters a weapon with a last kill can fight.
    pub const fn weapon_limit(self) -> WeaponLimit {
        self.weapon_limit
    }

    /// How a fled room goes under the dungeon.
    pub const fn flee_order(self) -> FleeOrder {
        self.flee_order
    }

    /// What becomes of a room's fourth card.
    pub const fn fourth_card(self) -> FourthCard {
        self.fourth_card
    }

    /// These rules with another weapon limit.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel, WeaponLimit};
    /// let rules = Rules::default().with_weapon_limit(WeaponLimit::WeakerOrEqual);
    /// let mut game = Scoundrel::new(rules, 42);
    /// game.apply("equip 9D".parse()?)?;
    /// game.apply("fight JS armed".parse()?)?;
    /// assert_eq!(game.reach(), 11);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_weapon_limit(self, weapon_limit: WeaponLimit) -> Self {
        Self { weapon_limit, ..self }
    }

    /// These rules with another order for fled cards.
    ///
    /// ```
    /// # use scoundrel::{Action, FleeOrder, Game, Rules, Scoundrel};
    /// let rules = Rules::default().with_flee_order(FleeOrder::Kept);
    /// let mut game = Scoundrel::new(rules, 42);
    /// let fled: Vec<_> = game.room().iter().collect();
    /// game.apply(Action::Flee)?;
    /// assert!(game.dungeon().ends_with(&fled));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_flee_order(self, flee_order: FleeOrder) -> Self {
        Self { flee_order, ..self }
    }

    /// These rules with another rule for the fourth card.
    ///
    /// ```
    /// # use scoundrel::{Action, ActionList, FourthCard, Game, Rules, Scoundrel};
    /// let rules = Rules::default().with_fourth_card(FourthCard::Optional);
    /// let mut game = Scoundrel::new(rules, 42);
    /// for action in ["equip 9D", "fight JS armed", "fight 5C armed"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// let actions: Vec<Action> = game.legal_actions().iter().collect();
    /// assert_eq!(actions, ["equip 5D".parse()?, Action::Next]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_fourth_card(self, fourth_card: FourthCard) -> Self {
        Self { fourth_card, ..self }
    }
}
