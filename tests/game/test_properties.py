"""What holds in every game, under all rules and at every table size."""

import pickle
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from gofish import (
    Ask,
    GameState,
    IllegalActionError,
    Rank,
    Reply,
    Suit,
    new_game,
)
from gofish import events as ev
from gofish.knowledge import Knowledge
from gofish.testing import check_invariants, game_states, rule_sets


@st.composite
def chosen_deals(draw):
    """Deals that no shuffle gives: uneven hands, empty ones, and no pond."""
    players = draw(st.integers(2, 10))
    rules = draw(rule_sets(num_players=players, allow_referee=True))
    deck = draw(st.permutations(rules.deck))
    cuts = sorted(
        draw(st.lists(st.integers(0, len(deck)), min_size=players, max_size=players))
    )
    hands = [deck[start:end] for start, end in zip([0, *cuts], cuts, strict=False)]
    dealer = draw(st.integers(0, players - 1))
    return GameState.from_hands(hands, deck[cuts[-1] :], rules=rules, dealer=dealer)


def facts(seen):
    """Return what a state or a view shows everyone."""
    return {
        name: getattr(seen, name)
        for name in (
            "hand_sizes",
            "pond_size",
            "books",
            "scores",
            "outcome",
            "dealer",
            "turn_player",
        )
    }


def follow(events, viewer, rules):
    """Rebuild the table and the viewer's hand from events, as a front-end would."""
    started, *events = events
    seats = started.num_players
    sizes, scores, books = [0] * seats, [0] * seats, [()] * seats
    pond, turn, outcome, hand = (
        started.deck_size,
        (started.dealer + 1) % seats,
        None,
        set(),
    )

    def move(cards, count, source, destination):
        nonlocal hand
        if source is not None:
            sizes[source] -= count
            hand -= set(cards) if source == viewer else set()
        if destination is not None:
            sizes[destination] += count
            hand |= set(cards) if destination == viewer else set()

    for event in events:
        match event:
            case ev.Dealt() | ev.Drew():
                assert (event.cards is not None) == (event.player == viewer)
                move(event.cards, event.count, None, event.player)
                pond -= event.count
            case ev.DrewLucky():
                move([event.card], 1, None, event.player)
                pond -= 1
            case ev.HandedOver():
                move(event.cards, len(event.cards), event.player, event.asker)
            case ev.BookLaid():
                move(event.book.cards, len(event.book.cards), event.player, None)
                books[event.player] += (event.book,)
                if not rules.first_out_wins:
                    points = rules.book_points or [1] * rules.num_ranks
                    scores[event.player] += points[event.book.rank - 1]
            case ev.Challenged():
                scores[event.loser] -= event.penalty
            case ev.CardsMoved():
                move(event.cards, len(event.cards), event.player, event.taker)
            case ev.CardsReturned():
                move(event.cards, len(event.cards), event.player, None)
                pond += len(event.cards)
            case ev.PointsAdded():
                scores[event.player] += event.points
            case ev.TurnStarted():
                turn = event.player
            case ev.GameEnded():
                outcome = event.outcome
                if rules.first_out_wins:  # Going out scores as the game ends.
                    scores = outcome.scores
    table = [
        tuple(sizes),
        pond,
        tuple(books),
        tuple(scores),
        outcome,
        started.dealer,
        turn,
    ]
    return table, tuple(sorted(hand))


def snapshot(state):
    return facts(state), state.hands, state.pond, state.events, state.legal_actions()


class Games(RuleBasedStateMachine):
    @initialize(state=game_states(allow_referee=True) | chosen_deals())
    def start(self, state):
        self.state = state

    @rule(choices=st.lists(st.integers(0, 200), min_size=1, max_size=8))
    def play(self, choices):
        for choice in choices:
            state = self.state
            if state.is_over:
                return
            actions, before = state.legal_actions(), snapshot(state)
            action = actions[choice % len(actions)]
            self.state = state.apply(action)
            check_invariants(self.state)
            assert snapshot(state) == before, "apply changes nothing"
            assert snapshot(state.apply(action)) == snapshot(self.state)
            assert self.state.events == state.events + self.state.last_events

    @rule()
    def undo(self):
        self.state = self.state.previous or self.state

    @rule()
    def apply_accepts_exactly_the_legal_actions(self):
        seats = range(-1, self.state.num_players + 1)
        accepted = []
        rules = self.state.rules
        held = {card.rank for card in self.state.hands[self.state.turn_player]}
        partners = {Rank(rules.pair_sum - rank) for rank in held if rules.pair_sum}
        ranks = sorted({*held, *partners, Rank.ACE, Rank.KING, Rank.nth(50)})
        asks = product(seats, ranks, [None, *rules.suits, Suit.nth(8)][:9])
        for action in [*(Ask(t, rank, suit=suit) for t, rank, suit in asks), *Reply]:
            try:
                self.state.apply(action)
            except IllegalActionError:
                continue
            accepted.append(action)
        assert tuple(accepted) == self.state.legal_actions()

    @rule()
    def the_events_alone_rebuild_what_each_viewer_sees(self):
        state = self.state
        assert follow(state.events, None, state.rules) == (
            list(facts(state).values()),
            (),
        )
        assert state.public_view().events == state.events
        for seat in range(state.num_players):
            view = state.view(seat)
            assert follow(view.events, seat, view.rules) == (
                list(facts(view).values()),
                view.hand,
            )
            assert (facts(view), view.hand) == (facts(state), state.hands[seat])
            assert (
                view.events[len(state.events) - len(state.last_events) :]
                == view.last_events
            )
            acts = seat == state.current_player
            assert view.legal_actions() == (state.legal_actions() if acts else ())

    @invariant()
    def the_invariants_hold(self):
        check_invariants(self.state)


TestGames = Games.TestCase
TestGames.settings = settings(
    stateful_step_count=20, max_examples=settings().max_examples // 3
)

STUBBORN = {
    "first": lambda state: state.legal_actions()[0],
    "last": lambda state: state.legal_actions()[-1],
    "moves no card if it can help it": lambda state: min(
        state.legal_actions()[::-1],
        key=lambda action: state.apply(action).hand_sizes != state.hand_sizes,
    ),
}


@pytest.mark.parametrize("policy", STUBBORN)
@given(data=st.data(), players=st.integers(2, 10), seed=st.integers())
def test_every_game_ends_under_the_most_stubborn_play(policy, data, players, seed):
    rules = data.draw(rule_sets(num_players=players, num_suits=4, stall_limit=2))
    state = new_game(players, rules, seed=seed)
    # Each card is drawn once, and each hand-over merges two of a rank's holdings.
    # Single cards merge nothing, so there the limit is ten times as many asks.
    most_actions = 3 * (10 * rules.stall_limit + 1) * 2 * len(rules.deck)
    while not state.is_over and state.action_count < most_actions:
        state = state.apply(STUBBORN[policy](state))
    assert state.is_over


def with_cards_moved(state, moved):
    """Replay a game from its deal, with each card in `moved` replaced by another."""
    views = [state.view(seat) for seat in range(state.num_players)]
    hands = [
        next(
            e.cards
            for e in view.events
            if isinstance(e, ev.Dealt) and e.cards is not None
        )
        for view in views
    ]
    pond = []
    for index, event in enumerate(state.events):
        if isinstance(event, ev.Drew):
            pond += views[event.player].events[index].cards
        elif isinstance(event, ev.DrewLucky):
            pond.append(event.card)
    *hands, pond = [
        [moved.get(card, card) for card in pile]
        for pile in (*hands, (*pond, *state.pond))
    ]
    other = GameState.from_hands(hands, pond, rules=state.rules, dealer=state.dealer)
    for action in state.actions:
        other = other.apply(action)
    return other


BY_RANK = {"ask_for": "rank", "num_suits": 4, "book_size": 4}


def unseen_cards(state, seat):
    shown = {
        card for e in state.events if isinstance(e, ev.HandedOver) for card in e.cards
    }
    shown |= {e.card for e in state.events if isinstance(e, ev.DrewLucky)}
    held = [
        card for other, hand in enumerate(state.hands) if other != seat for card in hand
    ]
    return [card for card in (*held, *state.pond) if card not in shown]


def assert_alike(first, second):
    assert (first, hash(first), repr(first), str(first)) == (
        second,
        hash(second),
        repr(second),
        str(second),
    )
    assert pickle.loads(pickle.dumps(first)) == second


@given(state=game_states(**BY_RANK), rng=st.randoms(use_true_random=False))
def test_reordering_the_pond_and_unseen_suits_leaves_a_view_the_same(state, rng):
    seat = rng.randrange(state.num_players)
    unseen = unseen_cards(state, seat)
    groups = [
        [card for card in unseen if card.rank is rank] for rank in state.rules.ranks
    ]
    for piles in (groups, [state.pond]):
        moved = {}
        for pile in piles:
            moved |= zip(pile, rng.sample(pile, len(pile)), strict=True)
        assert_alike(with_cards_moved(state, moved).view(seat), state.view(seat))


@given(state=game_states(**BY_RANK), rng=st.randoms(use_true_random=False))
def test_swapping_two_ranks_that_a_player_never_met_leaves_their_view_the_same(
    state, rng
):
    seat = rng.randrange(state.num_players)
    unseen = [card.rank for card in unseen_cards(state, seat)]
    asked = {event.rank for event in state.events if isinstance(event, ev.Asked)}
    strangers = [rank for rank in Rank if unseen.count(rank) == 4 and rank not in asked]
    swapped = dict(zip(strangers, strangers[::-1], strict=True))
    moved = {
        card: type(card)(swapped.get(card.rank, card.rank), card.suit)
        for card in state.rules.deck
    }
    assert_alike(with_cards_moved(state, moved).view(seat), state.view(seat))


@given(state=game_states(allow_referee=True), seed=st.integers())
def test_a_twin_game_played_through_the_engine_gives_the_same_view(state, seed):
    view = state.view(state.current_player)
    sample = Knowledge(view).sample(random.Random(seed))
    twin = sample.history()[0]
    for action in sample.actions:
        twin = twin.apply(action)
    assert_alike(twin.view(view.player), view)
    assert twin.view(view.player).information_state() == view.information_state()
