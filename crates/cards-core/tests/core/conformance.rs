//! The kit, on a small game with one fault at a time.

mod guessing;

use cards_core::conformance::{Law, check, check_encoding};
use cards_core::{Game, Player, View};

use self::guessing::{Fault, Guessing, hidden};

#[test]
fn a_sound_game_passes() {
    assert_eq!(check(&Fault::None, 0..10, hidden), Ok(()));
    assert_eq!(check_encoding::<Guessing>(&Fault::None, 0..3), Ok(()));
}

#[test]
fn each_fault_breaks_its_law() {
    let faults = [
        (Fault::LeaksTheDeck, Law::HidesCards),
        (Fault::LeaksTheTopCard, Law::HidesCards),
        (Fault::ChangesOnAnError, Law::RefusalChangesNothing),
        (Fault::ListsAMoveTwice, Law::ListedOnce),
        (Fault::TakesAnUnlistedMove, Law::AppliesWhatIsListed),
        (Fault::SamplesTheWrongCards, Law::SampleFitsView),
        (Fault::TakesAMoveOutOfTurn, Law::AppliesWhatIsListed),
        (Fault::ReportsOtherRules, Law::Deterministic),
        (Fault::TellsEffectsFromACounter, Law::Deterministic),
        (Fault::WaitsForAMissingSeat, Law::Ends),
        (Fault::HashesACounter, Law::Deterministic),
        (Fault::NeverEnds, Law::Ends),
        (Fault::HasNoOutcome, Law::Ends),
        (Fault::ScoresOutOfBounds, Law::Ends),
        (Fault::DealsFromACounter, Law::Deterministic),
        (Fault::PrintsWhatItCannotRead, Law::NotationRoundTrips),
        (Fault::ShowsASpectatorMoves, Law::ViewAgrees),
        (Fault::ViewIsNeverOver, Law::ViewAgrees),
        (Fault::ListIsNeverEmpty, Law::ListedOnce),
        (Fault::ListEndsLate, Law::ListedOnce),
        (Fault::ListIteratesBackwards, Law::ListedOnce),
        (Fault::ViewHashesASecret, Law::HidesCards),
        (Fault::ViewPrintsASecret, Law::HidesCards),
        (Fault::ViewSamplesFromASecret, Law::HidesCards),
    ];
    for (fault, law) in faults {
        assert_eq!(check(&fault, 0..10, hidden).unwrap_err().law, law, "{fault:?}");
    }
}

#[test]
fn each_fault_of_an_encoding_is_caught() {
    for fault in
        [Fault::EncodesAGlobal, Fault::ListsAMoveWithNoIndex, Fault::ListIteratesOverEveryCard]
    {
        assert_eq!(check_encoding::<Guessing>(&fault, 0..3).unwrap_err().law, Law::Encodes);
    }
}

#[test]
fn a_violation_has_the_way_to_it() {
    let violation = check(&Fault::ListsAMoveTwice, [7], hidden).unwrap_err();
    assert_eq!(violation.seed, 7);
    assert_eq!(violation.actions.len(), 3);
    assert!(violation.detail.ends_with("` is listed twice"), "{violation}");
}

#[test]
fn an_endless_game_is_stopped_at_its_stated_length() {
    let violation = check(&Fault::NeverEnds, [0], hidden).unwrap_err();
    assert_eq!(violation.actions.len(), Guessing::MAX_LENGTH);
}

#[test]
fn a_view_knows_its_rules_and_seats_without_being_told() {
    let view = Guessing::new(Fault::NeverEnds, 0).view(Player::SPECTATOR);
    assert_eq!(view.rules(), Fault::NeverEnds);
    assert_eq!(view.player_count(), 1);
}
