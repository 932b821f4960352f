//! A network's opinion of each line.

use alloc::vec::Vec;

use cards_core::Player;

use super::Forecast;
use super::model::{Judged, Outlook};
use super::network::{Inputs, Network, OUTPUTS};
use crate::lines::{Breadth, Leaf, Line, first_best};

/// What is thought of one line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opinion {
    /// Which of the planner's lines it is.
    pub(crate) line: usize,
    pub(crate) outlook: Outlook,
    pub(crate) forecast: Forecast,
    /// Whether that is known rather than estimated.
    pub(crate) is_sure: bool,
    /// Lines that the network can't tell apart share this.
    pub(crate) key: u64,
}

/// Holds the lines of the last position that it was shown.
#[derive(Clone, Debug)]
pub(crate) struct Planner<G: Judged> {
    pub(crate) lines: Vec<Line<G>>,
    pub(crate) opinions: Vec<Opinion>,
    inputs: Inputs,
}

impl<G: Judged> Planner<G> {
    pub(crate) fn new() -> Self {
        Self { lines: Vec::new(), opinions: Vec::new(), inputs: Inputs::default() }
    }

    /// Forms an opinion of the lines of the player to move, from that player's view alone.
    pub(crate) fn plan(&mut self, network: &Network, game: &G, breadth: Breadth) {
        self.lines.clear();
        self.opinions.clear();
        let Some(player) = game.current_player() else { return };
        game.lines(breadth, &mut self.lines);
        let (view, stakes, inputs) = (game.view(player), game.stakes(player), &mut self.inputs);
        inputs.0.clear();
        let survey = G::survey(&view, inputs);
        let common = network.add(network.biases(), inputs);

        for (place, line) in self.lines.iter().enumerate() {
            let sure = game.sure_result(line);
            inputs.0.clear();
            let mut outlook = match (sure, &line.leaf) {
                (None, Leaf::Open(after)) => G::describe(&view, &survey, after, inputs),
                _ => sure.unwrap_or_default(),
            };
            let key = outlook
                .iter()
                .fold(inputs.key(), |key, part| key.rotate_left(11) ^ u64::from(part.to_bits()));
            if let Some(known) = self.opinions.iter().rfind(|known| known.key == key) {
                if breadth == Breadth::EveryAction {
                    self.opinions.push(Opinion { line: place, ..*known });
                }
                continue;
            }
            if sure.is_none() {
                let outputs: [f32; OUTPUTS] = network.finish(&network.add(&common, inputs));
                for ((part, head), output) in outlook.iter_mut().zip(G::HEADS).zip(outputs) {
                    *part += head.read(output);
                }
            }
            let forecast = G::forecast(&stakes, &outlook);
            self.opinions.push(Opinion {
                line: place,
                outlook,
                forecast,
                is_sure: sure.is_some(),
                key,
            });
        }
    }

    /// The opinion of the best line.
    pub(crate) fn best(&mut self, network: &Network, game: &G) -> Option<Opinion> {
        self.plan(network, game, Breadth::Promising);
        first_best(&self.opinions, |opinion| opinion.forecast.rank::<G>()).copied()
    }

    /// Puts the opinions in order, best first.
    pub(crate) fn sort(&mut self) {
        self.opinions.sort_by(|a, b| b.forecast.rank::<G>().total_cmp(&a.forecast.rank::<G>()));
    }

    /// Makes the moves of a line, and returns the last one's effect.
    pub(crate) fn play(&self, opinion: &Opinion, game: &mut G) -> Option<G::Effect> {
        self.lines[opinion.line].moves.play(game)
    }

    /// All the inputs of an open line of `game`, and the sure part of its outlook.
    pub(crate) fn inputs(
        &self,
        opinion: &Opinion,
        game: &G,
        player: Player,
    ) -> Option<(Inputs, Outlook)> {
        let (Leaf::Open(after), false) = (&self.lines[opinion.line].leaf, opinion.is_sure) else {
            return None;
        };
        let (view, mut inputs) = (game.view(player), Inputs(Vec::with_capacity(128)));
        let survey = G::survey(&view, &mut inputs);
        let sure = G::describe(&view, &survey, after, &mut inputs);
        Some((inputs, sure))
    }
}
