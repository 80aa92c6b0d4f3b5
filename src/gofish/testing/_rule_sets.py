"""A Hypothesis strategy for rules, of which the caller may fix any.

It starts from some rules that suit the caller, and then tries a change to each rule in
turn. `RuleSet` and the deal say whether a change can be played, so nothing here has to.
"""

from collections.abc import Iterator, Mapping, Sized
from itertools import product
from typing import Any, TypeAlias

from hypothesis import strategies as st

from gofish._base.checks import as_int
from gofish._base.errors import RulesError, SetupError, quote
from gofish._engine.deal import check_deal
from gofish._model.cards import MAX_RANKS, MAX_SUITS, Rank
from gofish._model.rules import (
    DEFAULT_RULES,
    RULE_TYPES,
    AskFor,
    EmptyHand,
    GameEnd,
    RuleSet,
    TurnPasses,
    needed_for_sums,
)

Fields: TypeAlias = Mapping[str, Any]
"""Some of the fields of a `RuleSet`, by name."""

# Each strategy here starts with what a failing test should shrink to.
_SUIT_COUNTS = [4, 2, 3, *range(5, MAX_SUITS + 1)]
_SELDOM = st.sampled_from([False, False, False, True])
_SINGLE_RULES: dict[str, st.SearchStrategy[object]] = {
    "ask_for": st.just(AskFor.RANK) | st.sampled_from(AskFor),
    "min_to_ask": st.sampled_from([1, 1, 2]),
    "turn_passes": st.sampled_from(TurnPasses),
    "lucky_draw_continues": st.sampled_from([True, False]),
    "empty_hand": st.sampled_from(EmptyHand),
    # Early endings cut games short, so they get only half of the draws.
    "game_end": st.just(GameEnd.ALL_BOOKS) | st.sampled_from(GameEnd),
    "stall_limit": st.just(DEFAULT_RULES.stall_limit) | st.integers(1, 10) | st.none(),
    "hit_continues": st.sampled_from([True, False]),
    "allow_lying": st.booleans(),
    "lie_penalty": st.integers(0, 3),
    "allow_resigning": st.booleans(),
    "first_out_wins": _SELDOM,
}


def check_names(fixed: Fields) -> None:
    """Raise :class:`SetupError` for a keyword that is not a rule."""
    for name in fixed:
        if name not in RULE_TYPES:
            raise SetupError(
                f"{quote(name)} is not a rule: fix a field of RuleSet by keyword, "
                "as in allow_lying=False"
            )


def first_rules(num_players: int, fixed: Fields) -> RuleSet:
    """Return some rules that have the fixed fields, and can be dealt to a table.

    :raises RulesError: if no rules have those fields.
    :raises SetupError: if some do, but none can be dealt.
    """
    bad_rules: list[RulesError] = []
    bad_deals: list[SetupError] = []
    for fields in _likely_fields(fixed):
        try:
            rules = RuleSet(**fields)
            check_deal(num_players, rules)
        except RulesError as error:
            bad_rules.append(error)
        except SetupError as error:
            bad_deals.append(error)
        else:
            return rules
    raise (bad_deals or bad_rules)[0]


def _likely_fields(fixed: Fields) -> Iterator[Fields]:
    """Yield ways to go with the fixed fields, all with many ranks and a small deal."""
    needed: dict[str, object] = {"num_ranks": MAX_RANKS}
    if fixed.get("lie_penalty"):
        needed["allow_lying"] = True
    if isinstance(points := fixed.get("book_points"), Sized):
        needed["num_ranks"] = len(points)
    if (total := as_int(fixed.get("pair_sum"))) is not None:
        RuleSet.sums(total)  # If the total is bad, that is the error to give.
        needed |= needed_for_sums(total)
    deals: list[Fields] = [{"hand_size": 1}, {"deal_all": True}]
    for suits, deal in product(_SUIT_COUNTS, deals):
        yield {"num_suits": suits, "book_size": suits, **deal, **needed, **fixed}


@st.composite
def varied_rules(draw: st.DrawFn, num_players: int, fixed: Fields) -> RuleSet:
    """Draw rules that have the fixed fields, and can be dealt to a table."""
    draft = _Draft(num_players, fixed)

    suits = draw(st.just(4) | st.sampled_from(_SUIT_COUNTS))
    draft.change(num_suits=suits)
    draft.change(num_suits=suits, book_size=suits)
    suits = draft.rules.num_suits
    sizes = [size for size in range(suits, 1, -1) if suits % size == 0]
    draft.change(book_size=draw(st.sampled_from([suits, *sizes])))

    is_large = draw(st.integers(0, 9)) == 9  # Such games are slow, so they are rare.
    fewest = draft.fewest_ranks()
    most = MAX_RANKS if is_large else max(fewest, len(Rank))
    draft.change(num_ranks=draw(st.integers(fewest, most)))
    ranks = draft.rules.num_ranks
    if draw(_SELDOM):
        draft.change(pair_sum=ranks + 1, **needed_for_sums(ranks + 1))

    for name, values in _SINGLE_RULES.items():
        draft.change(**{name: draw(values)})
    if draw(_SELDOM):
        points = st.lists(st.integers(0, 5), min_size=ranks, max_size=ranks)
        draft.change(book_points=draw(points))

    largest_hand = ranks * suits // num_players
    hand_size = draw(st.integers(1, largest_hand) | st.none())
    draft.change(hand_size=hand_size, deal_all=False)
    if draw(_SELDOM):
        draft.change(hand_size=None, deal_all=True)
    return draft.rules


class _Draft:
    """Rules that are being drawn. At every step they can be played and dealt."""

    def __init__(self, num_players: int, fixed: Fields) -> None:
        self._num_players = num_players
        self._fixed = fixed
        self.rules = first_rules(num_players, fixed)

    def change(self, **changes: object) -> None:
        """Change some rules, except any that are fixed, if the result can be played."""
        self.rules = self._with(changes) or self.rules

    def fewest_ranks(self) -> int:
        """Return the fewest ranks that these rules could be changed to."""
        counts = range(1, MAX_RANKS + 1)
        return next(count for count in counts if self._with({"num_ranks": count}))

    def _with(self, changes: Fields) -> RuleSet | None:
        try:
            rules = RuleSet(**{**vars(self.rules), **changes, **self._fixed})
            check_deal(self._num_players, rules)
        except (RulesError, SetupError):
            return None
        return rules
