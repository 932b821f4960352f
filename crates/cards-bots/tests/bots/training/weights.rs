//! Weights as a stored form.

use cards_bots::{BotGame, Expert, Trainer, WeightsError};
use cards_core::Player;
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;

/// Where the parts of the header start.
const FORMAT_AT: usize = 8;
const NETWORK_AT: usize = 26;
const WIDTH_AT: usize = 30;
pub(super) const HEADER_SIZE: usize = 36;
pub(super) const CHECKSUM_SIZE: usize = 8;

/// `file` with `bytes` written at `place`, and a checksum that matches again.
pub(super) fn patched(file: &[u8], place: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = file[..file.len() - CHECKSUM_SIZE].to_vec();
    file[place..place + bytes.len()].copy_from_slice(bytes);
    // FNV-1a, as `Expert::from_weights` documents.
    let mut checksum: u64 = 0xCBF2_9CE4_8422_2325;
    for &byte in &file {
        checksum = (checksum ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    }
    file.extend(checksum.to_le_bytes());
    file
}

fn check_short_run<G: BotGame>() {
    let train = |seed, games| Expert::<G>::train(seed, games, |_| {});
    // A failed `assert_eq!` would print hundreds of kilobytes of weights.
    let weights = train(1, 7);
    assert!(weights == train(1, 7));
    assert!(weights != train(2, 7));
    assert!(weights != train(1, 0));

    let built_in = Expert::<G>::WEIGHTS;
    assert_eq!(weights.len(), built_in.len());
    assert!(built_in.len() < 600_000);

    let view = G::new(G::Rules::default(), 1).view(Player::FIRST);
    let hints = |weights| Expert::<G>::from_weights(1, weights).unwrap().rank(&view);
    assert_eq!(hints(built_in), Expert::<G>::new(1).rank(&view));
    assert_ne!(hints(built_in), hints(&weights));
}

#[test]
fn even_a_short_run_makes_seeded_weights_that_load() {
    check_short_run::<Scoundrel>();
    check_short_run::<Stonefall>();
    check_short_run::<Scout>();
}

/// The version of the features and the sizes of the layers, from the built-in weights' header.
fn network_in_header<G: BotGame>() -> Vec<u16> {
    let (pairs, _) = Expert::<G>::WEIGHTS[NETWORK_AT..HEADER_SIZE].as_chunks();
    pairs.iter().map(|&pair| u16::from_le_bytes(pair)).collect()
}

#[test]
fn the_header_keeps_its_form() {
    let start = &Expert::<Scout>::WEIGHTS[..NETWORK_AT];
    assert_eq!(start, b"CARDSNET\x01\0scout\0\0\0\0\0\0\0\0\0\0\0");
    assert_eq!(network_in_header::<Scoundrel>(), [1, 788, 320, 24, 8]);
    assert_eq!(network_in_header::<Stonefall>(), [1, 550, 384, 24, 8]);
    assert_eq!(network_in_header::<Scout>(), [2, 1136, 256, 24, 8]);
}

const GOOD: &[u8] = Expert::<Scout>::WEIGHTS;

fn refusal(bytes: &[u8]) -> WeightsError {
    Expert::<Scout>::from_weights(0, bytes).unwrap_err()
}

/// The refusal of good weights with one bit of the byte at `place` flipped.
fn refusal_of_flip(place: usize) -> WeightsError {
    let mut bytes = GOOD.to_vec();
    bytes[place] ^= 2;
    refusal(&bytes)
}

#[test]
fn weights_that_are_cut_short_are_truncated() {
    for length in (1..60).chain([GOOD.len() / 2, GOOD.len() - 1]) {
        assert_eq!(refusal(&GOOD[..length]), WeightsError::Truncated, "{length} bytes");
    }
}

#[test]
fn weights_without_a_header_say_so() {
    assert_eq!(refusal(&[]), WeightsError::NoHeader);
    assert_eq!(refusal(&GOOD[HEADER_SIZE..]), WeightsError::NoHeader);
    assert_eq!(refusal_of_flip(0), WeightsError::NoHeader);
}

#[test]
fn a_changed_or_added_byte_is_damage() {
    assert_eq!(refusal_of_flip(HEADER_SIZE + 4), WeightsError::Damaged);
    assert_eq!(refusal_of_flip(GOOD.len() - 1), WeightsError::Damaged);
    assert_eq!(refusal(&[GOOD, &[0]].concat()), WeightsError::Damaged);
}

#[test]
fn a_header_for_something_else_says_what_for() {
    assert_eq!(refusal_of_flip(FORMAT_AT), WeightsError::LaterFormat(3));
    for place in (NETWORK_AT..HEADER_SIZE).filter(|&place| place != WIDTH_AT + 1) {
        assert!(matches!(refusal_of_flip(place), WeightsError::UnknownNetwork { .. }));
    }
    // This makes the header that of a wider network, which has more weights than follow.
    assert_eq!(refusal_of_flip(WIDTH_AT + 1), WeightsError::Truncated);
    let other_game = refusal(Expert::<Stonefall>::WEIGHTS);
    assert!(matches!(other_game, WeightsError::WrongGame { found, .. } if found == "stonefall"));
    let checkpoint = refusal(&Trainer::<Scout>::new(0, 1).checkpoint());
    assert!(checkpoint.to_string().contains("this is a trainer's checkpoint"));
}

/// A SCOUT file that knows only the first version of the inputs, in two forms.
pub(super) struct FirstInputsOnly {
    /// As an earlier release wrote it.
    pub(super) old: Vec<u8>,
    /// In today's shape, with zeros for the later inputs.
    pub(super) with_zero_rows: Vec<u8>,
}

/// Takes the later inputs out of a `file` of the built-in network's shape. The file ends with lists that
/// have a number for each weight, and `number_sizes` gives each list's bytes a number.
pub(super) fn with_first_inputs_only(file: &[u8], number_sizes: &[usize]) -> FirstInputsOnly {
    const FIRST_INPUTS: u16 = 717;
    let weight_count = (GOOD.len() - HEADER_SIZE - CHECKSUM_SIZE) / 2;
    let header = network_in_header::<Scout>();
    let width = usize::from(header[2]);

    let mut without_rows = file.to_vec();
    let mut with_zero_rows = file.to_vec();
    let mut list_at = file.len() - CHECKSUM_SIZE;
    for size in number_sizes.iter().rev() {
        list_at -= weight_count * size;
        let row_at = |input: u16| list_at + usize::from(input) * width * size;
        let later_rows = row_at(FIRST_INPUTS)..row_at(header[1]);
        with_zero_rows[later_rows.clone()].fill(0);
        without_rows.drain(later_rows);
    }
    let first_version = [1, FIRST_INPUTS].map(u16::to_le_bytes).concat();
    FirstInputsOnly {
        old: patched(&without_rows, NETWORK_AT, &first_version),
        with_zero_rows: patched(&with_zero_rows, 0, &[]),
    }
}

#[test]
fn weights_for_scouts_first_inputs_ignore_the_later_ones() {
    let FirstInputsOnly { old, with_zero_rows } = with_first_inputs_only(GOOD, &[size_of::<i16>()]);
    assert!(Trainer::<Scout>::new(0, 0).starting_from(&old).unwrap().weights() == with_zero_rows);
}
