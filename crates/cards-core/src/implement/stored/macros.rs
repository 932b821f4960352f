//! The serde implementations that every game would write alike.

/// For a game's implementer: makes a plain struct a [`Document`](crate::stored::Document).
///
/// It needs `serde` as a dependency. The [guide](crate::guide) shows it in use.
///
/// - `impl_document!(Setup, game: Kuhn)` is for a struct that derives serde's traits with
///   `#[serde(remote = "Self")]`.
/// - `fields: Fields` takes them from another struct, with `#[serde(remote = "Setup")]`.
/// - `check: function` refuses what has loaded unless `function(&document)` is `Ok`.
#[macro_export]
macro_rules! impl_document {
    ($type:ty, game: $game:ty, fields: $fields:ty $(, check: $check:expr)?) => {
        impl $crate::stored::Document for $type {
            const GAME: &'static str = <$game as $crate::Game>::NAME;

            fn write_fields<S: serde::Serializer>(&self, serializer: S) -> ::core::result::Result<S::Ok, S::Error> {
                <$fields>::serialize(self, serializer)
            }

            fn read_fields<'de, D: serde::Deserializer<'de>>(
                deserializer: D,
            ) -> ::core::result::Result<Self, D::Error> {
                let document = <$fields>::deserialize(deserializer)?;
                $($check(&document).map_err(serde::de::Error::custom)?;)?
                Ok(document)
            }
        }
    };
    ($type:ty, game: $game:ty $(, check: $check:expr)?) => {
        $crate::impl_document!($type, game: $game, fields: $type $(, check: $check)?);
    };
}

/// For a game's implementer: implements serde's traits for the game's stored types.
///
/// It needs `serde` as a dependency. The [guide](crate::guide) shows it in use.
///
/// - `impl_serde!(game: G, setup: S, view: V, action: A)`: the setup and the view must be
///   [`Document`](crate::stored::Document)s. The game is stored as its setup, through `From<&G>`
///   and `TryFrom<S>`, and an action as its notation.
/// - Without `setup`, the game must be a `Document` itself. `action` may then be left out too.
/// - `impl_serde!(struct Effect { field: Type, … })` implements `Deserialize` for a small struct
///   through [`read_struct`](crate::stored::read_struct).
#[macro_export]
macro_rules! impl_serde {
    (game: $game:ty, setup: $setup:ty, view: $view:ty, action: $action:ty) => {
        $crate::impl_serde!(game: $setup, view: $view, action: $action);
        $crate::impl_serde!(
            @ $game,
            |game, serializer| $crate::stored::Document::write(&<$setup>::from(game), serializer),
            |deserializer| {
                let setup: $setup = $crate::stored::Document::read(deserializer)?;
                setup.try_into().map_err(serde::de::Error::custom)
            }
        );
    };
    (game: $game:ty, view: $view:ty $(, action: $action:ty)?) => {
        $crate::impl_serde!(@ $game, $crate::stored::Document::write, $crate::stored::Document::read);
        $crate::impl_serde!(@ $view, $crate::stored::Document::write, $crate::stored::Document::read);
        $($crate::impl_serde!(
            @ $action,
            |action, serializer| serde::Serializer::collect_str(serializer, action),
            $crate::stored::read_text
        );)?
    };
    ($(#[$option:meta])* struct $name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty),* $(,)? }) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> ::core::result::Result<Self, D::Error> {
                // This copy has the real struct's name, which some formats check.
                #[derive(serde::Deserialize)]
                $(#[$option])*
                struct $name { $($(#[$attribute])* $field: $type),* }

                let $name { $($field),* } = $crate::stored::read_struct(deserializer)?;
                Ok(Self { $($field),* })
            }
        }
    };
    // For this workspace's own documents that are generic over their game, such as `Record<G>`.
    (@generic $name:ident: $bound:path) => {
        impl<G: $bound> serde::Serialize for $name<G>
        where
            Self: $crate::stored::Document,
        {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> ::core::result::Result<S::Ok, S::Error> {
                $crate::stored::Document::write(self, serializer)
            }
        }

        impl<'de, G: $bound> serde::Deserialize<'de> for $name<G>
        where
            Self: $crate::stored::Document,
        {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> ::core::result::Result<Self, D::Error> {
                $crate::stored::Document::read(deserializer)
            }
        }
    };
    // The rule that the others share: both traits, from a function that writes and one that reads.
    (@ $type:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> ::core::result::Result<S::Ok, S::Error> {
                $write(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> ::core::result::Result<Self, D::Error> {
                $read(deserializer)
            }
        }
    };
}
