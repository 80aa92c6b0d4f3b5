"""history() and information_state()."""

from helpers import act, deal
from hypothesis import given

from gofish import GameState, RuleSet
from gofish.testing import game_states


@given(game_states(allow_referee=True))
def test_history_is_the_deal_and_then_each_action_applied(state):
    replayed = [state.history()[0]]
    for action in state.actions:
        replayed.append(replayed[-1].apply(action))
    assert replayed[-1].events == state.events
    assert [past.action_count for past in state.history()] == [*range(len(replayed))]


def known(hands, pond, **rules):
    rules = RuleSet(num_ranks=2, **rules)
    return GameState.from_hands(hands, pond, rules=rules).view(0).information_state()


def test_suits_count_only_where_asks_name_them():
    deals = [(["AC 2C", "AD"], "AH AS 2D 2H 2S"), (["AD 2C", "AC"], "AH AS 2D 2H 2S")]
    assert len({known(*cards) for cards in deals}) == 1
    assert len({known(*cards, ask_for="card") for cards in deals}) == 2


def test_the_order_of_a_deal_and_the_hidden_cards_do_not_count():
    assert known(["AC 2C", "AD"], "AH AS 2D 2H 2S") == known(
        ["2C AC", "2S"], "AH AS 2D 2H AD"
    )


def test_everything_that_a_player_has_seen_counts():
    start = deal("A2", "3", pond="3AAA22233")
    games = [
        start,
        act(start, "1A"),
        act(start, "12"),
        act(deal("A2", "3", pond="23AAA2233"), "1A"),
        deal("A2", "3", pond="3AAA22233", stall_limit=9),
    ]
    views = [game.view(0) for game in games] + [start.view(1)]
    assert len({view.information_state() for view in views}) == len(views)


@given(game_states(allow_referee=True))
def test_a_player_never_returns_to_an_information_state(state):
    states = state.history()[-20:]
    assert len({past.view(0).information_state() for past in states}) == len(states)
