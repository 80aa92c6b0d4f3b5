"""OpenSpiel's algorithms on our game, and players of each library at the other's."""

import pickle
import random

import numpy as np
import pytest
from helpers import act, ask, deal, load

from gofish import IllegalActionError, RuleSet, SetupError, bots, new_game

pyspiel = pytest.importorskip("pyspiel", reason="open-spiel has few wheels")
open_spiel = load("gofish.envs.open_spiel")
policy = load("open_spiel.python.policy")
cfr, exploitability, ismcts, mcts = (
    load(f"open_spiel.python.algorithms.{name}")
    for name in ("cfr", "exploitability", "ismcts", "mcts")
)

TINY = RuleSet(num_ranks=2, hand_size=2, game_end="hand_or_pond_empty")
RULES = RuleSet(num_ranks=4, hand_size=3, allow_lying=True)
GAME = open_spiel.game(3, RULES)


def first(view, rng):
    return view.legal_actions()[0]


class Spy(pyspiel.Bot):
    """Keeps its own copy of the game, from what it is told."""

    def restart(self):
        self.told = []

    def inform_action(self, state, player, action):
        assert (state.history(), state.current_player()) == (self.told, player)
        self.told.append(action)

    def step(self, state):
        assert state.history() == self.told
        return state.legal_actions()[0]


@pytest.mark.parametrize("solver", [cfr.CFRPlusSolver, pyspiel.CFRPlusSolver])
def test_cfr_plus_solves_a_small_deck_and_its_policy_sits_at_our_table(solver):
    game = open_spiel.game(2, TINY)
    solver = solver(game)
    for _ in range(5):
        solver.evaluate_and_update_policy()
    best, uniform = solver.average_policy(), policy.UniformRandomPolicy(game)
    measure = exploitability.exploitability
    assert measure(game, best) < measure(game, uniform) / 5
    guest = open_spiel.as_bot(game, best)
    for seed in range(10):
        start = new_game(2, TINY, seed=seed, dealer=seed % 2)
        assert bots.play(start, [guest, guest], seed=seed).is_over


def test_ismcts_finds_the_ask_that_wins():
    # Seat 2 has asked for an ace, and whoever lays down a last card wins.
    pairs = {"num_suits": 2, "book_size": 2, "hand_size": 1, "first_out_wins": True}
    state = act(deal("A", "2", "A", pond="32344", dealer=1, **pairs), "1A")
    game, rng = open_spiel.game(3, state.rules), np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    search = ismcts.ISMCTSBot(game, rollouts, 2.0, 40, random_state=rng)
    assert open_spiel.as_bot(game, search)(state.view(0), random.Random(1)) == ask("2A")


def test_ismcts_with_a_seeded_resampler_plays_the_same_game_again():
    def play():
        rng = np.random.RandomState(0)
        rollouts = mcts.RandomRolloutEvaluator(1, rng)
        search = ismcts.ISMCTSBot(game, rollouts, 2.0, 4, random_state=rng)
        search.set_resampler(lambda s, seat: s.resample_from_infostate(seat, rng.rand))
        guests = [open_spiel.as_bot(game, search)] * 2
        return bots.play(new_game(2, rules, seed=1), guests, seed=1), rng.rand()

    game = open_spiel.game(2, rules := RuleSet(num_ranks=4, hand_size=3))
    assert play() == play()


def test_a_search_bot_written_in_c_plus_plus_can_be_a_guest():
    rollouts, view = (
        pyspiel.RandomRolloutEvaluator(1, 1),
        new_game(3, RULES, seed=1).view(0),
    )
    search = pyspiel.MCTSBot(GAME, rollouts, 2.0, 3, 10, False, 1, False)
    assert open_spiel.as_bot(GAME, search)(view, random.Random(1)) in view.legal_asks()


@pytest.mark.parametrize("dealer", range(3))
def test_a_guest_plays_any_seat_whoever_deals(dealer):
    start = new_game(3, RULES, seed=1, dealer=dealer)
    own_seat = [pyspiel.make_uniform_random_bot(seat, 1) for seat in range(3)]
    guests = [own_seat, Spy(), policy.UniformRandomPolicy(GAME)]
    assert bots.play(
        start, [open_spiel.as_bot(GAME, g) for g in guests], seed=1
    ).is_over


def test_a_bot_is_the_same_after_a_trip_through_openspiel():
    def highest(view, rng):
        return max(
            view.legal_asks(), key=lambda a: (a.rank, (a.target - view.player) % 3)
        )

    rules = RuleSet(num_ranks=4, hand_size=3, ask_for="one_of_rank", stall_limit=2)
    game, start = open_spiel.game(3, rules), new_game(3, rules, seed=2, dealer=0)
    back = open_spiel.as_bot(game, open_spiel.as_policy(game, highest, samples=1))
    assert bots.play(start, [back] * 3) == bots.play(start, [highest] * 3)


def test_a_guest_is_shown_the_same_whatever_the_hidden_cards_are():
    told = []
    for other, pond in [("23", "AA222333"), ("AA", "22233332")]:
        state, spy = deal("AA", other, pond=pond, hand_size=2), Spy()
        guest = open_spiel.as_bot(open_spiel.game(2, state.rules), spy)
        guest(state.view(0), random.Random(1))
        told.append(spy.told)
    assert told[0] == told[1]


def test_a_guest_pickles_for_a_process_pool():
    game = open_spiel.game(2, TINY)
    guest = open_spiel.as_bot(game, policy.TabularPolicy(game))
    start, twin = new_game(2, TINY, seed=1), pickle.loads(pickle.dumps(guest))
    assert bots.play(start, [twin] * 2, seed=1) == bots.play(start, [guest] * 2, seed=1)


def test_a_policy_has_a_bots_probabilities_and_one_seed_gives_one_policy():
    state = GAME.state_after([0, 1, 2, 1, 1, 2, 1, 2, 3])
    one, two = (
        open_spiel.as_policy(GAME, bots.by_name("random"), samples=400)
        for _ in range(2)
    )
    assert one(state) == two(state) == one(state, 0)
    assert one(state) == pytest.approx(dict.fromkeys([0, 1, 4, 5], 1 / 4), abs=0.07)
    for arguments in [(state, 1), (GAME.new_initial_state(),)]:
        with pytest.raises(SetupError, match="only for the player who must act"):
            one(*arguments)


def test_suits_tell_a_bot_nothing_of_the_cards_dealt_before_its_own():
    hands, state = set(), GAME.state_after([0, 1, 2, 1, 1, 2, 1, 2, 3])

    def spy(view, rng):
        hands.update(view.hand)
        return first(view, rng)

    for seed in range(20):
        open_spiel.as_policy(GAME, spy, samples=1, seed=seed)(state)
    assert hands == set(RULES.deck[:8])


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (deal("A2", "A2", "A2", pond="A2", hand_size=2), "has allow_resigning=False"),
        (
            deal("A2", "A2", "A", pond="2A2", hand_size=2, allow_resigning=True),
            r"hands of \[2, 2, 1\]",
        ),
        (
            act(
                deal("A2", "A2", "A2", pond="A2", hand_size=2, allow_resigning=True),
                "-1",
            ),
            "resigned",
        ),
    ],
)
def test_a_guest_refuses_a_table_that_its_game_cannot_reach(state, message):
    game = open_spiel.game(3, RuleSet(num_ranks=2, hand_size=2, allow_resigning=True))
    guest = open_spiel.as_bot(game, policy.UniformRandomPolicy(game))
    with pytest.raises(SetupError, match=message):
        guest(state.view(0), random.Random(1))
    with pytest.raises(IllegalActionError):
        guest(state.view(2), random.Random(1))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: open_spiel.as_bot(GAME, first), "OpenSpiel policy or bot"),
        (lambda: open_spiel.as_bot(GAME, [Spy()]), "or a list of 3"),
        (
            lambda: open_spiel.as_bot(pyspiel.load_game("go_fish"), Spy()),
            "must come from",
        ),
        (lambda: open_spiel.as_policy(GAME, "memory"), "bot must be a function"),
        (lambda: open_spiel.as_policy(GAME, first, samples=0), "samples must be"),
    ],
)
def test_bad_arguments_are_refused_at_once(call, message):
    with pytest.raises(SetupError, match=message):
        call()
