//! What each game's table looks like.

use cards_core::notation::Spaced;
use cards_core::{Player, View};

use scoundrel::{Role, Scoundrel, ScoundrelView};
use scout::{Scout, ScoutView};
use stonefall::{Slot, Stonefall, StonefallView};

use super::cards::{Palette, row};
use crate::typed::Typing;

/// A game that can be shown in a terminal.
pub trait Screen: Typing {
    /// The table, as the viewer sees it.
    fn draw(view: &Self::View, palette: Palette) -> String;

    /// The options in force, where published rules differ.
    fn options(_rules: Self::Rules) -> &'static str {
        ""
    }

    /// Why the viewer has lost.
    fn why_lost(view: &Self::View) -> String;

    /// What the menu adds to an action's notation.
    fn note(_view: &Self::View, _action: Self::Action) -> String {
        String::new()
    }
}

impl Screen for Scoundrel {
    fn options(rules: scoundrel::Rules) -> &'static str {
        match rules.fourth_card() {
            scoundrel::FourthCard::Optional => {
                "You may take a room's fourth card too, or leave it with `next`.\n"
            }
            _ => {
                "A room's fourth card stays for the next room; for a choice, use `--fourth-card optional`.\n"
            }
        }
    }

    fn why_lost(view: &ScoundrelView) -> String {
        format!("That monster took your health to {}.", view.health())
    }
    fn draw(view: &ScoundrelView, palette: Palette) -> String {
        let health = view.health().max(0) as usize;
        let bar = palette.paint(if health > 7 { "32" } else { "31" }, &"█".repeat(health))
            + &"░".repeat(20 - health);
        let weapon = match (view.weapon(), view.last_kill()) {
            (Some(weapon), Some(kill)) => {
                format!("{weapon}, last killed {kill}, so it fights up to {}", view.reach())
            }
            (Some(weapon), None) => format!("{weapon}, fresh"),
            (None, _) => "none".into(),
        };
        let potion = if view.potion_used() { " A potion has been used." } else { "" };
        let caption = |card| format!("{} {}", Role::of(card), scoundrel::value(card));
        format!(
            "{} {bar} {}\n{} {weapon}\n{} {} cards are left below.{potion}\n{}",
            palette.heading("Health"),
            view.health(),
            palette.heading("Weapon"),
            palette.heading("Room  "),
            view.dungeon().len(),
            row(view.room().iter().map(|card| (Some(palette.playing_card(card)), caption(card)))),
        )
    }
}

impl Screen for Stonefall {
    fn why_lost(view: &StonefallView) -> String {
        match view.owed() {
            0 => "You have no card to play, and no Jester.".into(),
            owed => format!(
                "Your hand is worth {}, which can't cover an attack of {owed}, and you have no Jester.",
                view.hand_worth()
            ),
        }
    }
    fn draw(view: &StonefallView, palette: Palette) -> String {
        if view.floor().is_empty() {
            return palette.heading("All nine floors are cleared, and the Stone is yours.\n");
        }
        let slots = Slot::ALL.into_iter().map(|slot| match view.floor().get(slot) {
            Some(monster) => {
                let caption = format!(
                    "slot {slot}\nhealth {}\nattack {}",
                    monster.health(),
                    monster.attack()
                );
                (Some(palette.playing_card(monster.card())), caption)
            }
            None => (None, format!("slot {slot}\nempty")),
        });
        let shield = if view.floor().shield() > 0 {
            format!(" after a shield of {}", view.floor().shield())
        } else {
            String::new()
        };
        let task = match view.owed() {
            0 => "♣ doubles, ♦ draws, ♥ heals, ♠ shields.".into(),
            owed => palette.paint("1;31", &format!("Discard {owed} more.")),
        };
        format!(
            "{} Attack {}{shield}. The Stone is {}.\n{}{} Worth {}. {task}\n{}Tavern {}, discard pile {}, Jesters {}\n",
            palette.heading(&format!("Floor {} of 9.", 9 - view.monsters().len() / 3)),
            view.floor().attack(),
            if view.stone() { "yours" } else { "further down" },
            row(slots),
            palette.heading("Hand."),
            view.hand_worth(),
            row(view.hand().iter().map(|card| (Some(palette.playing_card(card)), String::new()))),
            view.tavern().len(),
            view.discard().len(),
            view.jesters(),
        )
    }
}

impl Screen for Scout {
    fn options(rules: scout::Rules) -> &'static str {
        match rules.capture() {
            scout::Capture::Owner => "A beaten set is captured by its owner.\n",
            _ => "Whoever beats a set captures it; for its owner to, use `--capture owner`.\n",
        }
    }

    fn why_lost(view: &ScoutView) -> String {
        let totals = view.seats().iter().map(scout::Seat::total);
        let own = view.player().and_then(|player| totals.clone().nth(player.index())).unwrap_or(0);
        format!(
            "Your total of {own} is {} short of the highest.",
            totals.max().unwrap_or(own) - own
        )
    }
    fn draw(view: &ScoutView, palette: Palette) -> String {
        let round = format!("Round {} of {}", view.round() + 1, view.rules().rounds());
        let mut text =
            palette.heading(&format!("{round:<14} total  cards  captured  chips  token  scouted"));
        for (player, seat) in Player::all(view.player_count()).zip(view.seats()) {
            let name = if view.player() == Some(player) {
                format!("{player} (you)")
            } else {
                player.to_string()
            };
            let (total, cards, captured) =
                (seat.total(), view.hand_size(player), seat.captured().len());
            let (chips, token) = (seat.chips(), if seat.token() { "yes" } else { "-" });
            text += &format!(
                "\n{name:<14} {total:>5}  {cards:>5}  {captured:>8}  {chips:>5}  {token:>5}  {}",
                seat.scouted()
            );
        }
        if let (Some(set), Some(owner)) = (view.active(), view.owner()) {
            let cards = row(set.iter().map(|card| (Some(palette.scout_card(card)), String::new())));
            text += &format!(
                "\n{} from {}\n{}",
                palette.heading("Active Set"),
                if view.player() == Some(owner) { "you".into() } else { owner.to_string() },
                cards.trim_end()
            );
        }
        let hand = view.player().and_then(|player| view.hand(player)).unwrap_or_default();
        let cards = row(hand
            .iter()
            .enumerate()
            .map(|(position, card)| (Some(palette.scout_card(card)), position.to_string())));
        format!("{text}\n{} (the upper numbers count)\n{cards}", palette.heading("Your hand"))
    }

    fn note(view: &ScoutView, action: scout::Action) -> String {
        let hand = view.player().and_then(|player| view.hand(player)).unwrap_or_default();
        let cards: Vec<scout::Card> = match (action, view.active()) {
            (scout::Action::Keep, _) => hand.iter().collect(),
            (scout::Action::Flip, _) => hand.flipped().iter().collect(),
            (scout::Action::Show { first, last }, _) => {
                hand.iter().take(last.index() + 1).skip(first.index()).collect()
            }
            (scout::Action::Scout(take) | scout::Action::ScoutAndShow(take), Some(active)) => {
                vec![take.card(&active)]
            }
            _ => return String::new(),
        };
        format!(" [{}]", Spaced(cards.iter().map(|card| card.top())))
    }
}
