"""Hypothesis strategies for rules, and for the states that play reaches."""

from contextlib import suppress
from random import Random

from hypothesis import strategies as st

from gofish._base.checks import check_int, random_stream, shuffled
from gofish._base.errors import SetupError, quote
from gofish._game.state import GameState, new_game
from gofish._model import interventions as referee
from gofish._model.actions import Resign
from gofish._model.cards import MAX_PLAYERS
from gofish._model.illegal import IllegalActionError
from gofish._model.rules import RULE_TYPES, RuleSet
from gofish.testing._rule_sets import Fields, check_names, first_rules, varied_rules

_MAX_ACTIONS = 2000
_RESIGNING = 0.02
"""The chance, at each action, that someone resigns where they may."""
_INTERVENING = 0.1
"""The same for the referee."""


def rule_sets(*, num_players: int = 2, **fixed: object) -> st.SearchStrategy[RuleSet]:
    """Return a strategy for rules that can be dealt to this many players.

    Every rule that players meet varies. It shrinks towards a short deck, small hands
    and the default of every other rule.

    :param fixed: fields of :class:`~gofish.RuleSet` that must not vary, as in
        ``allow_lying=False``. The referee is off unless ``allow_referee=True`` is
        given, since only your own program can call one.
    :raises RulesError: if no rules can have those fields.
    :raises SetupError: for a keyword that is not a rule, or if no deal fits.
    """
    num_players = check_int("num_players", num_players, 2, MAX_PLAYERS)
    check_names(fixed)
    first_rules(num_players, fixed)  # Fail here, not in the middle of a test.
    return varied_rules(num_players, fixed)


def game_states(
    *, rules: RuleSet | None = None, num_players: int | None = None, **fixed: object
) -> st.SearchStrategy[GameState]:
    """Return a strategy for states that real play reaches, from the deal to the end.

    It shrinks towards two players, a short deck and few actions.

    :param rules: the rules to play by; by default, any that :func:`rule_sets` draws.
    :param num_players: the size of the table; by default, any that the rules can seat.
    :param fixed: as for :func:`rule_sets`. ``allow_referee=True`` adds interventions.
    :raises RulesError: if no rules can have those fields.
    :raises SetupError: for a keyword that is not a rule, or if no deal fits.
    """
    check_names(fixed)
    if rules is not None:
        if not isinstance(rules, RuleSet):
            raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
        fixed = vars(rules) | fixed
    if num_players is None:
        tables = [size for size in range(2, MAX_PLAYERS + 1) if _can_seat(size, fixed)]
    else:
        tables = [check_int("num_players", num_players, 2, MAX_PLAYERS)]
    # Fail here, not in the middle of a test.
    first_rules(min(tables, default=2), fixed)
    return _game_states(tables, fixed)


def _can_seat(num_players: int, fixed: Fields) -> bool:
    try:
        first_rules(num_players, fixed)
    except SetupError:
        return False
    return True


@st.composite
def _game_states(draw: st.DrawFn, tables: list[int], fixed: Fields) -> GameState:
    num_players = draw(st.sampled_from(tables))
    if fixed.keys() == RULE_TYPES.keys():
        rules = RuleSet(**fixed)
    else:
        rules = draw(varied_rules(num_players, fixed))
    seed = draw(st.integers(0, 2**32))
    dealer = draw(st.none() | st.integers(0, num_players - 1))
    # One seed for all the moves keeps long games within Hypothesis's data budget.
    rng = random_stream("moves", seed)
    states = [new_game(num_players, rules, seed=seed, dealer=dealer)]
    while not states[-1].is_over and len(states) <= _MAX_ACTIONS:
        states.append(_after_a_move(states[-1], rng))
    moment = draw(st.integers(0, len(states) - 1))
    wants_the_end = draw(st.sampled_from([False, False, False, True]))
    return states[-1] if wants_the_end else states[moment]


def _after_a_move(state: GameState, rng: Random) -> GameState:
    if state.rules.allow_resigning and rng.random() < _RESIGNING:
        seats = range(state.num_players)
        playing = [seat for seat in seats if seat not in state.resigned]
        return state.apply(Resign(rng.choice(playing)))
    if state.rules.allow_referee and rng.random() < _INTERVENING:
        steps = [_any_step(state, rng) for _ in range(rng.randint(1, 3))]
        note = rng.choice(["", "Bonus"])
        with suppress(IllegalActionError):  # Random steps are often impossible.
            return state.apply(referee.Intervention(*steps, note=note))
    return state.apply(rng.choice(state.legal_actions()))


def _any_step(state: GameState, rng: Random) -> referee.Step:
    if rng.random() < 0.02:
        return referee.EndGame()
    seat, other = rng.sample(range(state.num_players), 2)
    count = rng.choice([1, 1, 2, 3])
    cards = shuffled(state.hands[seat], rng)[:count]
    steps: list[referee.Step] = [
        referee.MoveCards(seat, other, cards),
        referee.DrawCards(seat, count),
        referee.ReturnCards(seat, cards),
        referee.ShufflePond(rng.getrandbits(64)),
        referee.GiveTurn(seat),
        referee.AddPoints(seat, rng.randint(-3, 3)),
    ]
    return rng.choice(steps)
