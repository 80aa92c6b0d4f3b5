"""Hypothesis strategies for rules, and for the states that play reaches."""

import dataclasses
from collections.abc import Collection
from contextlib import suppress
from random import Random
from typing import Any, Literal

from hypothesis import strategies as st

from gofish._base.checks import check_int, random_stream, shuffled
from gofish._base.errors import SetupError, quote
from gofish._game.state import GameState, new_game
from gofish._model import interventions as referee
from gofish._model.actions import Resign
from gofish._model.cards import MAX_PLAYERS, MAX_RANKS, MAX_SUITS, Rank
from gofish._model.illegal import IllegalActionError
from gofish._model.rules import (
    DEFAULT_RULES,
    MAX_STANDARD_PLAYERS,
    AskFor,
    EmptyHand,
    GameEnd,
    RuleSet,
    TurnPasses,
    hand_size,
)

_MAX_ACTIONS = 2000
_RESIGNING = 0.02
"""The chance, at each action, that someone resigns where they may."""
_INTERVENING = 0.1
_RULES = [rule.name for rule in dataclasses.fields(RuleSet)]


def rule_sets(
    *, num_players: int = 2, also: Collection[str] | Literal["all"] = ()
) -> st.SearchStrategy[RuleSet]:
    """Return a strategy for rules that can be dealt to this many players.

    It shrinks towards a short deck, small hands and the default of every other rule.

    :param also: more rules to vary, as in ``["ask_for"]``, or ``"all"``. Without it,
        the games are classic Go Fish and its house rules, on the standard deck or a
        shorter one. Naming ``"num_ranks"`` brings ranks past the king. ``"all"`` leaves
        out the referee, whom only your own program can call: to get interventions too,
        give ``["all", "allow_referee"]``.
    """
    num_players = check_int("num_players", num_players, 2, MAX_PLAYERS)
    return _rule_sets(num_players, _checked(also))


def _checked(also: Collection[str]) -> frozenset[str]:
    if isinstance(also, str) and also == "all":
        also = ["all"]
    if (
        isinstance(also, str)
        or not isinstance(also, Collection)
        or not all(name in ("all", *_RULES) for name in also)
    ):
        raise SetupError(
            "also must be 'all', or a list of the fields of RuleSet such as "
            f"['ask_for'], not {quote(also)}"
        )
    every_variant = {*_RULES} - {"allow_referee"} if "all" in also else ()
    return frozenset([*also, *every_variant])


@st.composite
def _rule_sets(draw: st.DrawFn, num_players: int, also: frozenset[str]) -> RuleSet:
    def if_asked(name: str, values: st.SearchStrategy[Any]) -> Any:  # noqa: ANN401
        usual = getattr(DEFAULT_RULES, name)
        return draw(st.just(usual) | values) if name in also else usual

    num_suits = if_asked("num_suits", st.integers(2, MAX_SUITS))
    num_ranks = draw(st.integers(-(-num_players // num_suits), len(Rank)))
    if "num_ranks" in also and draw(st.integers(0, 9)) == 9:  # Such games are slow.
        num_ranks = draw(st.integers(len(Rank) + 1, MAX_RANKS))
    ask_for = if_asked("ask_for", st.sampled_from(list(AskFor)[1:]))
    books = [(num_suits, 1)]
    books += [(2, 1)] * (num_suits % 2 == 0 and ask_for is not AskFor.CARD)
    books += [(num_suits, 2)] * (num_suits > 2)
    book_size, min_to_ask = draw(st.sampled_from(books))

    largest_hand = num_ranks * num_suits // num_players
    hand_sizes: st.SearchStrategy[int | None] = st.integers(1, largest_hand)
    usual_hand = hand_size(DEFAULT_RULES, num_players)
    if num_players <= MAX_STANDARD_PLAYERS and usual_hand <= largest_hand:
        hand_sizes |= st.none()
    deal_all = if_asked("deal_all", st.booleans())
    first_out_wins = if_asked("first_out_wins", st.booleans())
    points = st.lists(st.integers(0, 5), min_size=num_ranks, max_size=num_ranks)
    allow_lying = draw(st.booleans())
    return RuleSet(
        book_size=book_size,
        min_to_ask=min_to_ask,
        hand_size=None if deal_all else draw(hand_sizes),
        num_ranks=num_ranks,
        turn_passes=draw(st.sampled_from(TurnPasses)),
        lucky_draw_continues=not draw(st.booleans()),
        empty_hand=draw(st.sampled_from(EmptyHand)),
        # Early endings cut games short, so they get only half of the draws.
        game_end=draw(st.just(GameEnd.ALL_BOOKS) | st.sampled_from(GameEnd)),
        allow_lying=allow_lying,
        lie_penalty=draw(st.integers(0, 3)) if allow_lying else 0,
        stall_limit=draw(
            st.just(DEFAULT_RULES.stall_limit) | st.integers(1, 10) | st.none()
        ),
        num_suits=num_suits,
        deal_all=deal_all,
        ask_for=ask_for,
        hit_continues=if_asked("hit_continues", st.just(False)),
        book_points=None if first_out_wins else if_asked("book_points", points),
        first_out_wins=first_out_wins,
        allow_resigning=if_asked("allow_resigning", st.just(True)),
        allow_referee=if_asked("allow_referee", st.just(True)),
    )


def game_states(
    *,
    rules: RuleSet | None = None,
    num_players: int | None = None,
    also: Collection[str] | Literal["all"] = (),
) -> st.SearchStrategy[GameState]:
    """Return a strategy for states that real play reaches, from the deal to the end.

    It shrinks towards two players, a short deck and few actions.

    :param rules: the rules to play by; by default, any that :func:`rule_sets` draws.
    :param num_players: the size of the table; by default, any that the rules can seat.
    :param also: as for :func:`rule_sets`.
    :raises SetupError: if no game fits the arguments.
    """
    if num_players is not None:
        tables = st.just(check_int("num_players", num_players, 2, MAX_PLAYERS))
    else:
        tables = st.sampled_from(
            [n for n in range(2, MAX_PLAYERS + 1) if _seats(rules, n)] or [2]
        )
    if rules is not None:
        new_game(num_players or 2, rules)  # Fail here, not in the middle of a test.
    return _game_states(tables, rules, _checked(also))


def _seats(rules: RuleSet | None, num_players: int) -> bool:
    try:
        return rules is None or new_game(num_players, rules, seed=0) is not None
    except SetupError:
        return False


@st.composite
def _game_states(
    draw: st.DrawFn,
    tables: st.SearchStrategy[int],
    rules: RuleSet | None,
    also: frozenset[str],
) -> GameState:
    num_players = draw(tables)
    rules = rules or draw(_rule_sets(num_players, also))
    seed = draw(st.integers(0, 2**32))
    dealer = draw(st.none() | st.integers(0, num_players - 1))
    # One seed for all the moves keeps long games within Hypothesis's data budget.
    rng = random_stream("moves", seed)
    states = [new_game(num_players, rules, seed=seed, dealer=dealer)]
    while (actions := states[-1].legal_actions()) and len(states) <= _MAX_ACTIONS:
        state = states[-1]
        if rules.allow_resigning and rng.random() < _RESIGNING:
            playing = [s for s in range(num_players) if s not in state.resigned]
            states.append(state.apply(Resign(rng.choice(playing))))
        elif rules.allow_referee and rng.random() < _INTERVENING:
            states.append(_intervened(state, rng))
        else:
            states.append(state.apply(rng.choice(actions)))
    moment = draw(st.integers(0, len(states) - 1))
    return states[-1 if draw(st.sampled_from([False, False, False, True])) else moment]


def _intervened(state: GameState, rng: Random) -> GameState:
    """Return the state after some random steps, or the same one if they are illegal."""

    def step() -> referee.Step:
        seat, other = rng.sample(range(state.num_players), 2)
        count = rng.choice([1, 1, 2, 3])
        cards = shuffled(state.hands[seat], rng)[:count]
        steps: list[referee.Step] = [
            referee.MoveCards(seat, other, cards),
            referee.DrawCards(seat, count),
            referee.ReturnCards(seat, cards),
            referee.ShufflePond(rng.getrandbits(32)),
            referee.GiveTurn(seat),
            referee.AddPoints(seat, rng.randint(-3, 3)),
        ]
        return referee.EndGame() if rng.random() < 0.02 else rng.choice(steps)

    steps = [step() for _ in range(rng.randint(1, 3))]
    with suppress(IllegalActionError):
        return state.apply(referee.Intervention(*steps, note=rng.choice(["", "Bonus"])))
    return state
