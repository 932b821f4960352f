//! A typed line as words, with one spelling for what has many.

use cards_core::{Card, Rank, Suit};

use crate::Result;

const RANKS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];
const SUITS: [(Suit, &str, &str); 4] = [
    (Suit::Clubs, "clubs", "♣♧☘"),
    (Suit::Diamonds, "diamonds", "♦♢◆◇◊⋄"),
    (Suit::Hearts, "hearts", "♥♡❤❥"),
    (Suit::Spades, "spades", "♠♤"),
];
const DASHES: &str = "‐‑‒–—―−﹣~";

/// The words of a line, in lower case. Numbers, words and signs are split from each other, so `8♠` is `8` and `spades`.
#[derive(Clone, Debug)]
pub(crate) struct Words(pub(crate) Vec<String>);

/// A card that may lack its suit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Name {
    pub(crate) rank: Rank,
    pub(crate) suit: Option<Suit>,
}

impl Name {
    pub(crate) fn card(self) -> Option<Card> {
        self.suit.map(|suit| Card::new(self.rank, suit))
    }

    pub(crate) fn fits(self, card: Card) -> bool {
        card.rank() == self.rank && self.suit.is_none_or(|suit| suit == card.suit())
    }
}

fn rank(word: &str) -> Option<Rank> {
    let is_it = |&(rank, name): &(Rank, &str)| {
        word == name
            || rank.to_string().eq_ignore_ascii_case(word)
            || word == "t" && rank == Rank::Ten
    };
    Rank::ALL.into_iter().zip(RANKS).find(is_it).map(|(rank, _)| rank)
}

fn suit(word: &str) -> Option<Suit> {
    let is_it = |name: &str| [name, &name[..1], &name[..name.len() - 1]].contains(&word);
    SUITS.into_iter().find(|(_, name, _)| is_it(name)).map(|(suit, _, _)| suit)
}

impl Words {
    pub(crate) fn new(line: &str) -> Self {
        /// How far the full-width forms of East Asian keyboards are from ASCII.
        const FULL_WIDTH: u32 = 0xFEE0;
        let narrow = |c: char| {
            if ('！'..='～').contains(&c) {
                char::from_u32(c as u32 - FULL_WIDTH).unwrap_or(c)
            } else {
                c
            }
        };
        let (mut spaced, mut last) = (String::new(), ' ');
        for c in line.replace("..", "-").replace("->", " at ").to_lowercase().chars().map(narrow) {
            match (c, SUITS.iter().find(|(_, _, symbols)| symbols.contains(c))) {
                (_, Some((_, name, _))) => spaced += &format!(" {name} "),
                (
                    ',' | ';' | '.' | '、' | '\u{FE0E}' | '\u{FE0F}' | '(' | ')' | '[' | ']' | '`'
                    | '!',
                    _,
                ) => spaced.push(' '),
                _ if DASHES.contains(c) => spaced += " - ",
                _ if !c.is_alphanumeric() => spaced.extend([' ', c, ' ']),
                _ if c.is_ascii_digit() != last.is_ascii_digit() => spaced.extend([' ', c]),
                _ => spaced.push(c),
            }
            last = c;
        }
        Self(spaced.split_whitespace().map(Into::into).collect())
    }

    /// Takes out all of `words`, and says whether there were any.
    pub(crate) fn take(&mut self, words: &str) -> bool {
        self.0.extract_if(.., |word| words.split(' ').any(|wanted| wanted == word)).count() > 0
    }

    /// Splits off what follows the first of `words`.
    pub(crate) fn split_at(&mut self, words: &str) -> Option<Self> {
        let place = self.0.iter().position(|word| words.split(' ').any(|wanted| wanted == word))?;
        Some(Self(self.0.split_off(place).split_off(1)))
    }

    /// The playing cards that the words name, or the first word that is no part of one.
    pub(crate) fn names(&self) -> std::result::Result<Vec<Name>, String> {
        // Such a word as `ks` is a rank and a suit.
        let parts = self
            .0
            .iter()
            .filter(|word| !["of", "and", "+", "&", "-", "the"].contains(&word.as_str()));
        let parts = parts.flat_map(|word| match word.split_at_checked(1) {
            Some((a, b))
                if b.len() == 1
                    && (rank(a).and(suit(b)).is_some() || suit(a).and(rank(b)).is_some()) =>
            {
                vec![a, b]
            }
            _ => vec![word.as_str()],
        });
        let (mut parts, mut names) = (parts.peekable(), Vec::new());
        while let Some(word) = parts.next() {
            let name = match (rank(word), suit(word)) {
                (Some(rank), _) => Some(Name {
                    rank,
                    suit: parts.next_if(|next| suit(next).is_some()).and_then(suit),
                }),
                (_, Some(suit)) => {
                    parts.next().and_then(rank).map(|rank| Name { rank, suit: Some(suit) })
                }
                _ => None,
            };
            names.push(name.ok_or_else(|| format!("{word:.24}"))?);
        }
        Ok(names)
    }

    /// The words as numbers, if they all are.
    pub(crate) fn numbers(&self) -> Option<Vec<u8>> {
        self.0.iter().map(|word| word.parse().ok()).collect()
    }
}

/// A row of playing cards, however they are spelled.
pub fn read_playing_cards(line: &str) -> Result<Vec<Card>> {
    let names = Words::new(line)
        .names()
        .map_err(|word| format!("`{word}` is not a card: write them like `KS 10C 2D`"))?;
    let card = |name: Name| {
        name.card()
            .ok_or_else(|| format!("which {0}? Give its suit, as in `{0}S`", name.rank).into())
    };
    names.into_iter().map(card).collect()
}
