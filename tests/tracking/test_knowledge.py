import gc
import itertools
import random
from collections import Counter, defaultdict
from itertools import repeat

import pytest
from helpers import THOROUGH, act, deal, endless_game, random_game
from hypothesis import given
from hypothesis import strategies as st

from gofish import (
    Card,
    EmptyHand,
    GameState,
    IllegalActionError,
    Rank,
    RuleSet,
    SetupError,
    dumps,
    load_game,
    new_game,
)
from gofish._deduction.placing import Placing
from gofish.events import PondShuffled
from gofish.knowledge import Knowledge
from gofish.testing import game_states

ACE, TWO, THREE = Rank.ACE, Rank.TWO, Rank.THREE


def bounds(view, seat, rank):
    knowledge = Knowledge(view)
    return knowledge.at_least(seat, rank), knowledge.at_most(seat, rank)


def view_of(state, viewer):
    return state.public_view() if viewer is None else state.view(viewer)


def test_an_ask_proves_a_card_and_a_denial_proves_none():
    view = act(deal("A2", "23", pond="3AAA2233"), "1A").public_view()
    assert bounds(view, 0, ACE) == (1, 2)  # The card fished was no ace either.
    assert bounds(view, 1, ACE) == (0, 0)


def test_a_denial_stops_being_certain_after_an_unseen_draw():
    view = act(deal("A2", "23", pond="22AAA333"), "1A 03").public_view()
    assert bounds(view, 1, ACE) == (0, 1)


def test_a_denial_proves_nothing_until_it_is_challenged_where_lying_is_allowed():
    denied = act(deal("A2", "23", pond="3AAA2233", allow_lying=True), "1A deny")
    assert bounds(act(denied, "fish").public_view(), 1, ACE) == (0, 2)
    assert bounds(act(denied, "challenge").public_view(), 1, ACE) == (0, 0)


def test_cards_are_found_by_elimination():
    view = act(deal("AA22", "2233", "33AA"), "1A").view(0)
    assert bounds(view, 2, ACE) == (2, 2)


def test_an_australian_player_about_to_ask_has_some_pair():
    view = deal("AA", "A222", pond="A2", min_to_ask=2).view(1)
    assert bounds(view, 0, ACE) == (2, 2)


def test_a_rank_out_of_play_is_held_by_nobody():
    assert bounds(deal("AA", "AA").public_view(), 0, Rank.KING) == (0, 0)


def orders(counts):
    """Yield each distinct order of some cards."""
    if not counts:
        yield ""
    for rank in counts:
        for rest in orders(counts - Counter(rank)):
            yield rank + rest


def blind(events):
    """Describe events without their suits, on which no rule depends."""
    return [
        (
            type(event),
            *(
                getattr(event, name, None)
                for name in ("player", "count", "reason", "was_lie")
            ),
            [card.rank for card in getattr(event, "cards", None) or ()],
            getattr(event, "book", None) and event.book.rank,
        )
        for event in events
    ]


def all_deals(deck, sizes, rules, first_hand=()):
    """Return every way to deal some cards, after any first hand that is fixed."""
    cuts = list(itertools.accumulate(sizes, initial=0))
    return [
        deal(
            *first_hand,
            *(order[a:b] for a, b in itertools.pairwise(cuts)),
            pond=order[cuts[-1] :],
            **rules,
        )
        for order in orders(Counter(deck))
    ]


def check_against_brute_force(starts, viewers, games, rng):
    """Play games, keeping for each viewer every deal that they cannot rule out."""
    for _ in range(games):
        worlds = dict.fromkeys(viewers, starts)
        for state in itertools.islice(
            random_game(rng.choice(starts), rng.random()), 25
        ):
            for viewer in worlds:
                view = view_of(state, viewer)
                told = blind(view.last_events)
                worlds[viewer] = [
                    world
                    for world in follow(worlds[viewer], state.actions[-1:])
                    if blind(view_of(world, viewer).last_events) == told
                ]
                held = defaultdict(set)
                for hands in {world.hands for world in worlds[viewer]}:
                    for seat, rank in itertools.product(
                        range(state.num_players), state.rules.ranks
                    ):
                        held[seat, rank].add(
                            sum(card.rank is rank for card in hands[seat])
                        )
                knowledge = Knowledge(view)
                for place, counts in held.items():
                    found = knowledge.at_least(*place), knowledge.at_most(*place)
                    assert found == (min(counts), max(counts)), (
                        view.rules,
                        view.events,
                        place,
                    )
                assert view_of(knowledge.sample(rng), viewer) == view


def follow(worlds, actions):
    for world in worlds:
        try:
            yield world.apply(*actions) if actions else world
        except IllegalActionError:
            continue


VARIANTS = [{}, {"book_size": 2}, {"min_to_ask": 2}]


@pytest.mark.slow
@pytest.mark.parametrize("empty_hand", EmptyHand)
@pytest.mark.parametrize("allow_lying", [False, True])
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_bounds_are_exact_with_two_ranks(variant, allow_lying, empty_hand):
    rng = random.Random(f"{variant}{allow_lying}{empty_hand}")
    for _ in range(30 if THOROUGH else 2):
        rules = variant | {
            "allow_lying": allow_lying,
            "empty_hand": empty_hand,
            "hand_size": 3,
            "turn_passes": rng.choice(["left", "to_asked"]),
            "lucky_draw_continues": rng.random() < 0.7,
            "game_end": rng.choice(["all_books", "all_books", "hand_and_pond_empty"]),
        }
        sizes = rng.choice([(2, 2), (3, 0), (1, 1, 1), (2, 2, 2), (4, 3), (2, 1, 2, 1)])
        viewers = [None, rng.randrange(len(sizes))]
        check_against_brute_force(all_deals("AAAA2222", sizes, rules), viewers, 5, rng)


@pytest.mark.parametrize("allow_lying", [False, True])
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_bounds_are_exact_with_three_ranks(variant, allow_lying):
    rules, rng = variant | {"allow_lying": allow_lying}, random.Random(0)
    starts = all_deals("AA222333", (3, 2), rules, first_hand=["AA23"])
    check_against_brute_force(starts, [0], 3, rng)
    if THOROUGH:
        starts = all_deals("AAAA22223333", (3, 2, 2), rules)
        check_against_brute_force(starts, [None, 1], 10, rng)


@given(game_states(allow_referee=True), st.integers().map(random.Random))
def test_the_bounds_are_never_wrong_and_a_sample_gives_the_same_view(state, rng):
    viewer = rng.choice([None, *range(state.num_players)])
    view = view_of(state, viewer)
    knowledge = Knowledge(view)
    sample = knowledge.sample(rng)
    assert isinstance(sample, GameState)
    assert view_of(sample, viewer) == view
    assert sample.actions == state.actions or PondShuffled() in view.events
    replayed = load_game(dumps(sample))  # A sample only borrows the view's events.
    assert (view_of(replayed, viewer), replayed.hands) == (view, sample.hands)
    for world in (state, sample):
        for seat, hand in enumerate(world.hands):
            held = Counter(card.rank for card in hand)
            for rank in state.rules.ranks:
                assert (
                    knowledge.at_least(seat, rank)
                    <= held[rank]
                    <= knowledge.at_most(seat, rank)
                )


def test_in_pairs_a_player_who_gives_one_card_had_no_other_of_its_rank():
    start = deal("A2", "A3", pond="AA222333", book_size=2, ask_for="one_of_rank")
    knowledge = Knowledge(act(start, "1A").view(0))
    assert knowledge.at_most(1, ACE) == 0


def test_samples_vary_over_every_hidden_card_and_the_order_of_the_pond():
    knowledge = Knowledge(deal("AAA2", "2", pond="A22").view(0))
    rng = random.Random(0)
    samples = Counter(
        (s.hands[1], s.pond) for s in (knowledge.sample(rng) for _ in range(1200))
    )
    assert len(samples) == 24
    assert min(samples.values()) > 25


def test_one_generator_state_gives_one_sample():
    knowledge = Knowledge(new_game(4, seed=0).view(0))
    assert knowledge.sample(random.Random(1)) == knowledge.sample(random.Random(1))


def test_a_probability_matches_the_odds_of_the_deal():
    view = new_game(2, RuleSet(num_ranks=3, hand_size=2), seed=0).public_view()
    assert Knowledge(view).probability(0, ACE) == pytest.approx(
        1 - 8 / 12 * 7 / 11, abs=0.05
    )


def test_a_probability_allows_for_how_asks_are_chosen():
    # Seat 0 holds an ace and one more card. Of such hands 6 are AA and 16 are A2, but
    # A2 asks for aces only half the time: 8 to 6, where counting would say 16 to 6.
    view = act(deal("A2", "2", pond="AAA22", allow_lying=True), "1A").public_view()
    assert Knowledge(view).probability(0, TWO) == pytest.approx(8 / 14, abs=0.05)


@pytest.mark.parametrize("seed", range(3))
def test_a_probability_is_certain_exactly_where_the_bounds_are_and_is_repeatable(seed):
    view = list(random_game(new_game(3, seed=seed), seed))[30].view(0)
    knowledge, again = Knowledge(view), Knowledge(view)
    for place in itertools.product(range(3), Rank):
        chance = knowledge.probability(*place)
        assert (chance == 1, chance == 0) == (
            knowledge.at_least(*place) > 0,
            knowledge.at_most(*place) == 0,
        )
        assert 0 <= chance == again.probability(*place) <= 1


def test_a_very_long_game_is_no_obstacle():
    view = endless_game(5000).public_view()
    assert Knowledge(view).sample(random.Random(0)).public_view() == view


def test_bad_arguments_are_refused():
    state = new_game(2, seed=0)
    knowledge = Knowledge(state.view(0))
    for call, message in [
        (lambda: Knowledge(state), "needs a view"),
        (lambda: knowledge.at_least(-1, ACE), "seat must be"),
        (lambda: knowledge.probability(0, 1), "rank must be a Rank"),
        (lambda: knowledge.sample(7), "rng must be"),
    ]:
        with pytest.raises(SetupError, match=message):
            call()


@pytest.mark.parametrize(
    "rules", [RuleSet(), RuleSet.australian(), RuleSet.seven_families()]
)
def test_knowledge_leaves_no_reference_cycles(rules):
    view = list(random_game(new_game(4, rules, seed=1), 1))[30].view(0)

    def think():
        knowledge = Knowledge(view)
        knowledge.sample(random.Random(0)).history()
        knowledge.holders(rules.deck[0])
        return [knowledge.probability(1, rank) for rank in rules.ranks]

    think()
    gc.collect()
    gc.disable()
    try:
        think()
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_holders_needs_a_card():
    with pytest.raises(SetupError, match="card must be a Card, not '7H'"):
        Knowledge(new_game(2).view(0)).holders("7H")


def test_nobody_holds_a_card_that_is_not_in_the_deck():
    view = deal("AA", "AA").view(0)
    assert Knowledge(view).holders(Card.parse("KS")) == ()


def test_a_search_that_meets_only_dead_ends_starts_afresh(monkeypatch):
    lost, search = [repeat(None)], Placing._search
    monkeypatch.setattr(
        Placing, "_search", lambda *args: lost.pop() if lost else search(*args)
    )
    view = act(deal("A2", "AA2", pond="2A2", ask_for="card"), "1AS").view(0)
    assert Knowledge(view).sample(random.Random(0)).view(0) == view


def test_a_card_that_only_one_seat_may_hold_may_still_be_in_the_pond():
    knowledge, ace = Knowledge(deal("AAA2", "2", pond="A22").view(0)), Card.parse("AS")
    assert knowledge.holders(ace) == (1,)
    assert (knowledge.at_least(1, ace), knowledge.at_most(1, ace)) == (0, 1)
    assert knowledge.probability(1, ace) == pytest.approx(1 / 4, abs=0.05)


@pytest.mark.parametrize("ask_for", ["rank", "card"])
def test_a_card_is_certain_once_it_can_be_nowhere_else(ask_for):
    knowledge = Knowledge(deal("AA", "AA", ask_for=ask_for).view(0))
    chances = [
        knowledge.probability(1, Card.parse(code)) for code in ("AC", "AS", "KS")
    ]
    assert chances == [0, 1, 0]


def test_the_chance_of_a_card_leaves_out_those_that_have_left_the_hand():
    # Seat 1 gave one ace. Their other card is one of the five that seat 0 cannot see.
    view = act(deal("A2", "A2", pond="AA22", ask_for="one_of_rank"), "1A").view(0)
    chance = Knowledge(view).probability(1, Card.parse("AS"))
    assert 0.05 < chance < 0.3


def test_a_probability_allows_for_how_many_cards_could_have_been_named():
    # Seat 0 named the ace of spades. Of such hands 3 are AA, which had two cards to
    # name, and 12 are A2, which had six. That makes 3/2 to 2.
    state = deal("A2", "2", pond="AAA22", allow_lying=True, ask_for="card")
    knowledge = Knowledge(act(state, "1AS").public_view())
    assert knowledge.probability(0, TWO) == pytest.approx(4 / 7, abs=0.05)
    assert knowledge.probability(0, Card.parse("2C")) == pytest.approx(1 / 7, abs=0.05)


def test_probabilities_are_not_too_high_late_in_a_game_of_named_cards():
    errors = []
    for seed in range(30):
        states = list(
            random_game(new_game(4, RuleSet.seven_families(), seed=seed), seed)
        )
        state = states[len(states) // 2]
        knowledge = Knowledge(state.view(0))
        for seat, rank in itertools.product(range(4), state.rules.ranks):
            chance = knowledge.probability(seat, rank)
            if 0 < chance < 1:
                errors.append(chance - any(c.rank is rank for c in state.hands[seat]))
    assert abs(sum(errors) / len(errors)) < 0.04


def test_no_sample_of_make_ten_has_a_hand_with_both_partners():
    rng = random.Random(0)
    for state in list(random_game(new_game(3, RuleSet.sums(), seed=1), 1))[::3]:
        knowledge = Knowledge(state.view(0))
        for _ in range(5):
            replayed = load_game(dumps(knowledge.sample(rng)))
            assert replayed.view(0) == state.view(0)


def test_a_search_that_gives_up_leaves_bounds_wider_but_never_wrong(monkeypatch):
    state = list(random_game(new_game(3, RuleSet.quartets(), seed=0), 0))[10]
    places = list(itertools.product(range(3), state.rules.deck))

    def possible():
        knowledge = Knowledge(state.public_view())
        return {place for place in places if knowledge.at_most(*place)}

    true = {(seat, card) for seat, card in places if card in state.hands[seat]}
    exact = possible()
    monkeypatch.setattr("gofish._deduction.placing.PATIENCE", 0)
    assert true <= exact < possible()


def test_a_hand_with_hundreds_of_cards_to_name_can_be_sampled():
    rules = RuleSet(
        num_ranks=50, num_suits=8, book_size=8, ask_for="card", hand_size=60
    )
    start = new_game(2, rules, seed=0)
    view = start.apply(start.legal_asks()[0]).view(1)
    assert Knowledge(view).sample(random.Random(0)).view(1) == view
