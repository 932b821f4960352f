//! Playing cards, however they are spelled.

use cards_core::{Card, Rank, Suit};

use super::words::{SUIT_SYMBOLS, Words, misfit};
use crate::Result;

const RANK_NAMES: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];
/// What may stand between cards, or between a rank and its suit.
const JOINERS: [&str; 6] = ["of", "and", "+", "&", "-", "the"];

/// A card that may lack its suit.
#[derive(Clone, Copy, Debug)]
pub(super) struct CardName {
    pub(super) rank: Rank,
    pub(super) suit: Option<Suit>,
}

impl CardName {
    pub(super) fn card(self) -> Option<Card> {
        self.suit.map(|suit| Card::new(self.rank, suit))
    }

    pub(super) fn fits(self, card: Card) -> bool {
        card.rank() == self.rank && self.suit.is_none_or(|suit| suit == card.suit())
    }
}

fn rank(word: &str) -> Option<Rank> {
    if word == "t" {
        return Some(Rank::Ten);
    }
    let mut ranks = Rank::ALL.into_iter().zip(RANK_NAMES);
    let (rank, _) =
        ranks.find(|&(rank, name)| word == name || rank.to_string().eq_ignore_ascii_case(word))?;
    Some(rank)
}

/// The suit that `word` names, as `hearts`, `heart` or `h`.
pub(super) fn suit(word: &str) -> Option<Suit> {
    let is_spelling_of = |name: &str| [name, &name[..name.len() - 1], &name[..1]].contains(&word);
    let mut suits = Suit::ALL.into_iter().zip(SUIT_SYMBOLS);
    let (suit, _) = suits.find(|&(_, (name, _))| is_spelling_of(name))?;
    Some(suit)
}

/// A word such as `ks` or `sk` as its two letters, and any other word as it is.
fn split_rank_from_suit(word: &str) -> Vec<&str> {
    let is_card = |a: &str, b: &str| rank(a).is_some() && suit(b).is_some();
    match word.split_at_checked(1) {
        Some((a, b)) if b.len() == 1 && (is_card(a, b) || is_card(b, a)) => vec![a, b],
        _ => vec![word],
    }
}

/// Refuses an `a` that may be the article, as in `play a 9H`, and not an Ace.
pub(super) fn check_for_article(words: &Words) -> Result {
    const NOUNS: [&str; 10] = [
        "card", "monster", "potion", "weapon", "sword", "blade", "club", "diamond", "heart",
        "spade",
    ];
    let is_noun =
        |word: &str| NOUNS.contains(&word) || rank(split_rank_from_suit(word)[0]).is_some();
    if words.as_slice().windows(2).any(|pair| pair[0] == "a" && is_noun(&pair[1])) {
        return Err("that `a` could be an Ace: leave it out, or write `ace`".into());
    }
    Ok(())
}

/// The cards that `words` name. Any other word refuses them, and `form` then says what is right.
pub(super) fn card_names(words: &Words, form: &str) -> Result<Vec<CardName>> {
    let words = words.as_slice().iter().filter(|word| !JOINERS.contains(&word.as_str()));
    let mut parts = words.flat_map(|word| split_rank_from_suit(word)).peekable();
    let mut names = Vec::new();
    while let Some(part) = parts.next() {
        let name = if let Some(rank) = rank(part) {
            let suit = parts.next_if(|next| suit(next).is_some()).and_then(suit);
            CardName { rank, suit }
        } else if let Some(suit) = suit(part)
            && let Some(rank) = parts.next().and_then(rank)
        {
            CardName { rank, suit: Some(suit) }
        } else {
            return Err(misfit(part, form));
        };
        names.push(name);
    }
    Ok(names)
}

/// A row of playing cards, each with its suit.
pub(crate) fn read_playing_cards(line: &str) -> Result<Vec<Card>> {
    playing_cards(&Words::new(line))
}

/// The same for words.
pub(crate) fn playing_cards(words: &Words) -> Result<Vec<Card>> {
    let mut cards = Vec::new();
    for name in card_names(words, "write cards like `KS 10C 2D`")? {
        let rank = name.rank;
        cards.push(name.card().ok_or(format!("which {rank}? Give its suit, as in `{rank}S`"))?);
    }
    Ok(cards)
}
