//! Joining a match at a later round.

use cards_testkit::{choose, for_all_dealt_games, rng, round_trip};
use scout::{
    CardSet, Follower, Game, Phase, Player, Report, Rules, Scout, SetupError, Standings,
    StandingsError, View,
};

/// The standings of a `game` whose round has just been dealt.
fn standings_of(game: &Scout) -> Standings {
    let totals: Vec<i16> = game.seats().iter().map(|seat| seat.total() as i16).collect();
    let set_aside = game.rules().deck() - game.view(Player::SPECTATOR).unseen();
    Standings::new(game.rules(), game.round(), &totals).with_set_aside(set_aside)
}

#[test]
fn a_follower_that_joins_at_any_round_knows_what_its_player_does() {
    for_all_dealt_games::<Scout>(60, |record| {
        let later_deals = record.steps().filter(|step| step.effect.ending.is_some());
        let deals = later_deals.map(|step| step.game).chain([record.start().clone()]);
        for game in deals.filter(|game| game.phase() == Phase::Orient) {
            let player = Player::new((record.seed().unwrap() % game.player_count() as u64) as u8);
            let mut follower = round_trip(&standings_of(&game).follow(player).unwrap());
            follower.report(Report::Hand(game.hand(player).unwrap())).unwrap();

            let view = follower.view().unwrap();
            let real = game.view(player);
            assert_eq!(view.round(), real.round());
            assert_eq!(view.current_player(), real.current_player());
            assert_eq!(view.hand(player), real.hand(player));
            assert_eq!(view.unseen(), real.unseen());
            for (seat, real_seat) in view.seats().iter().zip(real.seats()) {
                assert_eq!(seat.total(), real_seat.total());
                assert_eq!(seat.chips(), real_seat.chips());
                assert_eq!(seat.token(), real_seat.token());
            }
        }
    });
}

#[test]
fn later_rounds_are_scored_on_top_of_the_totals() {
    let standings = Standings::new(Rules::new(3).unwrap(), 1, &[30, -3, 5]);
    let mut follower = standings.follow(Player::new(1)).unwrap();
    // Seat 1's set goes unbeaten: it gains two chips, and each rival is left with 13 cards.
    let hand = "1/9 9/6 1/4 7/1 5/6 5/8 2/5 5/1 2/9 3/2 8/2 7/2";
    let won = "show 4-5,scout left,scout left,skip,skip";
    let second = format!("{hand},keep,oriented,oriented,{won}");
    // The same again, after each rival has shown a card: seat 0 and seat 1 each capture one.
    let third = format!("{hand},oriented,oriented,keep,show 3/4,show 4/5,{won}");
    for (round, totals) in [(second, [17, -1, -8]), (third, [6, 2, -20])] {
        for report in round.split(',') {
            follower.report(report.parse().unwrap()).unwrap();
        }
        let table = follower.spectators_view().unwrap();
        assert_eq!(table.seats().iter().map(|seat| seat.total()).collect::<Vec<_>>(), totals);
    }
    assert!(follower.view().unwrap().outcome().unwrap().is_winner(Player::FIRST));
}

#[test]
fn standings_that_fit_no_match_are_refused() {
    let refusal = |standings: Standings| standings.follow(Player::FIRST).unwrap_err();
    let three = |round, totals: &[i16]| Standings::new(Rules::new(3).unwrap(), round, totals);
    assert_eq!(refusal(three(3, &[1, 2, 3])), StandingsError::Round(3));
    assert_eq!(refusal(three(1, &[1, 2])), StandingsError::TotalCount(2));
    assert_eq!(refusal(three(0, &[0, 2, 0])), StandingsError::Total(Player::new(1)));
    assert_eq!(refusal(three(1, &[0, 0, i16::MAX])), StandingsError::Total(Player::new(2)));

    let one_card: CardSet = "1/2".parse().unwrap();
    assert_eq!(refusal(three(1, &[1, 2, 3]).with_set_aside(one_card)), StandingsError::SetAside(1));

    let two = Standings::new(Rules::new(2).unwrap(), 1, &[4, -2]);
    assert_eq!(refusal(two.clone()), StandingsError::SetAside(0));
    let left_out = refusal(two.with_set_aside("9/10".parse().unwrap()));
    assert_eq!(left_out, StandingsError::Setup(SetupError::NotInGame("9/10".parse().unwrap())));
}

#[test]
fn a_seat_cannot_join_from_a_spectators_view_once_play_has_begun() {
    let mut game = Scout::new(Rules::default(), 42);
    while game.phase() == Phase::Orient {
        game.apply(choose(&game, &mut rng(0)).unwrap()).unwrap();
    }
    let table = game.view(Player::SPECTATOR);
    assert!(Follower::<Scout>::from_view_as(table.clone(), Player::FIRST).is_err());
    assert_eq!(Follower::<Scout>::from_view(table.clone()).unwrap().view(), Some(table));
}
