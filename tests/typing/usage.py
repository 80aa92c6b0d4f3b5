"""Sample usage for mypy and pyright to check. It is never run.

`assert_type` pins what users get, and no expression may have the type `Any`. Both
checkers report an ignore comment that is not needed, so each one marks a mistake that
the types must go on catching.
"""

# mypy: disallow-any-expr
# pyright: strict, reportUnnecessaryTypeIgnoreComment=true

import dataclasses
import random
from concurrent.futures import Executor
from typing import assert_never, assert_type

from hypothesis.strategies import SearchStrategy
from pydantic import BaseModel

import gofish
from gofish import (
    Action,
    Ask,
    Book,
    Card,
    GameState,
    Outcome,
    PlayerView,
    PublicView,
    Rank,
    Reply,
    Resign,
    RuleSet,
    Suit,
    arena,
    bots,
    events,
    referee,
    testing,
    text,
)
from gofish import pydantic as fields
from gofish.knowledge import Knowledge


def setting_up() -> None:
    rules = dataclasses.replace(RuleSet.pairs(), empty_hand=gofish.EmptyHand.REFILL)
    assert_type(rules, RuleSet)
    assert_type(RuleSet(empty_hand="refill").empty_hand, gofish.EmptyHand)
    assert_type(dataclasses.replace(rules, ask_for="card").ask_for, gofish.AskFor)
    assert_type(rules.hand_size, int | None)
    assert_type(rules.ranks, tuple[Rank, ...])
    assert_type(rules.deck, tuple[Card, ...])
    assert_type(gofish.new_game(3, rules, seed=7, dealer=0), GameState)
    hand = [Card(Rank.parse("aces"), Suit.HEARTS), Card.parse("AS")]
    assert_type(GameState.from_hands(["AC", hand], "AD"), GameState)


def the_table(seen: GameState | PlayerView | PublicView) -> None:
    assert_type(seen.rules, RuleSet)
    assert_type(seen.current_player, int)
    assert_type(seen.pending_ask, Ask | None)
    assert_type(seen.hand_sizes, tuple[int, ...])
    assert_type(seen.books, tuple[tuple[Book, ...], ...])
    assert_type(seen.books[0][0].cards, tuple[Card, ...])
    assert_type(seen.events, tuple[events.Event, ...])
    assert_type(seen.last_events, tuple[events.Event, ...])
    if outcome := assert_type(seen.outcome, Outcome | None):
        assert_type(outcome.winners, tuple[int, ...])
        assert_type(outcome.reason, gofish.EndReason)


def playing(state: GameState, sender: int | None) -> None:
    assert_type(state.legal_actions(), tuple[Action, ...])
    assert_type(state.legal_asks()[0].target, int)
    assert_type(state.actions, tuple[gofish.Move, ...])
    assert_type(state.previous, GameState | None)
    assert_type(sorted(state.hands[0] + state.pond), list[Card])
    assert_type(state.view(0).hand, tuple[Card, ...])
    assert_type(state.view(0).askable_ranks, tuple[Rank, ...])
    try:
        assert_type(state.apply(Ask(1, Rank.ACE), by=sender), GameState)
    except gofish.IllegalActionError as error:
        assert_type(error.reason, gofish.IllegalReason)


def every_action(action: Action) -> None:
    match action:
        case Ask(target, rank):
            assert_type((target, rank), tuple[int, Rank])
        case Reply.GIVE | Reply.DENY | Reply.FISH | Reply.CHALLENGE:
            pass
        case _:
            assert_never(action)


def every_event(event: events.Event) -> None:
    match event:
        case events.GameStarted(deck_size=size):
            assert_type(size, int)
        case events.Dealt(cards=dealt):
            assert_type(dealt, tuple[Card, ...] | None)
        case events.TurnStarted() | events.FoundPondEmpty() | events.Resigned():
            assert_type(event.player, int)
        case events.Asked(rank=rank) | events.Denied(rank=rank):
            assert_type(rank, Rank)
        case events.HandedOver(cards=cards):
            assert_type(cards, tuple[Card, ...])
        case events.Challenged(was_lie=was_lie):
            assert_type(was_lie, bool)
        case events.Drew():
            assert_type(event.reason, events.DrawReason)
        case events.DrewLucky(card=card):
            assert_type(card.suit, Suit)
        case events.BookLaid(book=book):
            assert_type(book, Book)
        case events.Passed():
            assert_type(event.reason, events.PassReason)
        case events.Intervened(note=note):
            assert_type(note, str)
        case events.CardsMoved() | events.CardsReturned():
            assert_type(event.cards, tuple[Card, ...])
        case events.PondShuffled() | events.PointsAdded():
            pass
        case events.GameEnded(outcome=outcome):
            assert_type(outcome, Outcome)
        case _:
            assert_never(event)


def house_rules(state: GameState) -> None:
    swap = referee.ReturnCards(0, (card for card in state.hands[0]))
    move: gofish.Move = referee.Intervention(swap, referee.DrawCards(0), note="Swap")
    assert_type(swap.cards, tuple[Card, ...])
    assert_type(state.apply(move), GameState)


def saving(state: GameState, body: bytes, parsed: dict[str, int]) -> None:
    assert_type(gofish.load_game(gofish.dumps(state)), GameState)
    assert_type(gofish.to_dict(state.pond[0]), str)
    assert_type(gofish.load_view(gofish.dumps(state.view(0))), PlayerView)
    assert_type(gofish.load_public_view(body), PublicView)
    assert_type(gofish.load_rules(parsed), RuleSet)
    assert_type(gofish.load_action(body), Action | Resign)
    assert_type(gofish.load_event(gofish.dumps(state.events[0])), events.Event)


def talking(view: PlayerView) -> None:
    names = ["Ann", "Bo"]
    assert_type(text.describe(view.events[0], names, viewer=0), str)
    assert_type(text.parse_action("sevens", view, names), Action | Resign)


class Message(BaseModel):
    action: fields.Action
    card: fields.Card
    events: list[fields.Event]
    state: fields.GameState
    view: fields.PlayerView
    public: fields.PublicView
    rules: fields.RuleSet


def serving(message: Message) -> None:
    assert_type(message.action, Action | Resign)
    assert_type(message.card, Card)
    assert_type(message.events, list[events.Event])
    assert_type(message.state.apply(message.action), GameState)
    assert_type(message.view, PlayerView)
    assert_type(message.public, PublicView)
    assert_type(message.rules, RuleSet)


def first_choice(view: PlayerView, rng: random.Random) -> Action:
    return view.legal_actions()[0]


def thinking(state: GameState, rng: random.Random) -> None:
    knowledge = Knowledge(state.public_view())
    assert_type(knowledge.at_least(0, Rank.ACE), int)
    assert_type(knowledge.at_most(0, Rank.ACE), int)
    assert_type(knowledge.probability(0, Rank.ACE), float)
    assert_type(knowledge.sample(rng), GameState)

    assert_type(bots.by_name(bots.NAMES[0])(state.view(0), rng), Action)
    players: list[bots.Bot] = [first_choice, bots.Casual(forgetfulness=0.5)]
    assert_type(bots.play(state, players, seed=1), GameState)
    hint = bots.hint(state.view(0))
    assert_type(hint.action, Action)
    assert_type(hint.reason, str)


def competing(executor: Executor) -> None:
    result = arena.tournament(
        {"mine": first_choice, "expert": bots.by_name("expert")},
        games=100,
        executor=executor,
        progress=lambda done, total: assert_type((done, total), tuple[int, int]),
    )
    assert_type(result["mine"], arena.Standing)
    assert_type(result["mine"].win_rate, float)
    assert_type(list(result), list[str])


def property_testing(state: GameState) -> None:
    assert_type(testing.rule_sets(num_players=3), SearchStrategy[RuleSet])
    assert_type(testing.game_states(rules=state.rules), SearchStrategy[GameState])
    testing.check_invariants(state)


def mistakes(state: GameState) -> None:
    Ask(1, 7)  # type: ignore[arg-type]
    RuleSet(2)  # type: ignore[call-arg]
    state.apply("fish")  # type: ignore[arg-type]
    state.rules.book_size = 2  # type: ignore[misc]
    state.rules.ask_for = gofish.AskFor.CARD  # type: ignore[misc]
    RuleSet(ask_for=2)  # type: ignore[arg-type]
    state.legal_asks()[0].target = 2  # type: ignore[misc]
    _ = state.view(0).pond  # type: ignore[attr-defined, misc]
    _ = gofish.load_action("{}").target  # type: ignore[union-attr, misc]
    Knowledge(state)  # type: ignore[arg-type]
    bots.play(state, ["expert", "gentle"])  # type: ignore[list-item]
