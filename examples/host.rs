//! Hosts a round of SCOUT as a server would, without leaking a card.
//!
//! The host alone has the game. A client gets its own view, and everyone gets each effect. Nobody
//! gets another's action, which tells where a scouted card went.
//!
//! To copy it out, depend on `scout` and `serde_json`.
//! Take our crates by git or by path: the registry has other people's under some of their names.

use std::error::Error;

use scout::{Action, ErrorCode, Game, Player, Record, Rules, Scout, ScoutView, View};

/// A player at the far end of a connection. It reads a view as JSON, and answers in notation.
fn client(message: &str) -> Result<String, Box<dyn Error>> {
    let view: ScoutView = serde_json::from_str(message)?;
    let cards_shown = |&action: &Action| match view.preview(action) {
        Ok(preview) => preview.shown.map_or(0, |set| set.size()),
        Err(_) => 0,
    };
    let longest_show = view.legal_actions().into_iter().max_by_key(cards_shown);
    Ok(longest_show.ok_or("it isn't our move")?.to_string())
}

fn main() -> Result<(), Box<dyn Error>> {
    // A real host takes a random 64-bit seed: a small one can be found from the cards that it dealt.
    let seed = 42;
    let mut record = Record::<Scout>::new(Rules::new(3)?.with_rounds(1)?, seed);

    let view = record.game().view(Player::new(1));
    println!("What seat 1 is sent:\n{}\n\nThat is:", serde_json::to_string(&view)?);
    for seat in Player::all(view.player_count()) {
        match view.hand(seat) {
            Some(hand) => println!("  {seat} holds {hand}"),
            None => println!("  {seat} holds {} hidden cards", view.hand_size(seat)),
        }
    }

    // `apply_as` checks who is asking. Its refusal goes to that client alone, since it may name cards.
    if let Err(refusal) = record.apply_as(Player::new(2), Action::Keep) {
        println!("To seat 2, who moves too soon: {refusal} ({})", refusal.code());
    }

    println!("\nWhat everyone is sent:");
    while let Some(player) = record.game().current_player() {
        let message = serde_json::to_string(&record.game().view(player))?;
        // This client is trusted. A server would send back either refusal, and ask again.
        let action = client(&message)?.parse()?;
        let effect = record.apply_as(player, action)?;
        println!("  {effect}");
    }

    // The record shows every card, so it is published only now.
    let outcome = record.game().outcome().ok_or("the match should be over")?;
    println!("\nThe match is over: {outcome}.");
    println!("Its record has seed {seed} and {} moves.", record.actions().len());
    Ok(())
}
