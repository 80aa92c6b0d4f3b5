"""Which sentences tell how to play under some rules."""

from collections.abc import Iterator

from gofish._model.cards import Rank
from gofish._model.dealing import deals_everything, dealt_size
from gofish._model.rules import (
    AskFor,
    EmptyHand,
    GameEnd,
    RuleSet,
    TurnPasses,
    idle_limit,
    points,
)
from gofish._words.phrases import Phrase, listed, phrase
from gofish._words.wording import Words

_ENDS_AT_AN_EMPTY_HAND = (GameEnd.HAND_EMPTY, GameEnd.HAND_OR_POND_EMPTY)
_DRAWS_WHEN_DUE_TO_ASK = (EmptyHand.DRAW_AND_ASK, EmptyHand.DRAW_AND_PASS)


def how_to_play(rules: RuleSet, players: int | None, words: Words) -> str:
    """Return paragraphs on the deal, a turn, the special cases and the end.

    :param players: how many play, or None for text that suits any number.
    """
    has_pond = rules.allow_referee or not _deal_leaves_nothing(rules, players)
    paragraphs = [
        [*_books(rules, words), *_deal(rules, players)],
        [*_turn(rules, has_pond)],
        [*_empty_hands(rules, has_pond), *_options(rules)],
        [*_end(rules), *_scoring(rules, words)],
    ]
    told = [_tell(paragraph, words, has_pond=has_pond) for paragraph in paragraphs]
    if rules.deal_all and players is None:
        told.append(_tell([*_for_two_players(rules)], words, has_pond=True))
    return "\n\n".join(paragraph for paragraph in told if paragraph)


def _tell(phrases: list[Phrase], words: Words, *, has_pond: bool) -> str:
    """Return a paragraph. A sentence that speaks of drawing has a variant without."""
    form = "" if has_pond else "no_pond"
    return " ".join(words.tell(each, form, capital=True) for each in phrases)


def _deal_leaves_nothing(rules: RuleSet, players: int | None) -> bool:
    if players is None:
        return rules.deal_all
    if deals_everything(rules, players):
        return True
    return players * dealt_size(rules, players) >= len(rules.deck)


def _cards(count: int) -> Phrase:
    return phrase("cards", count=count)


def _points(count: int) -> Phrase:
    return phrase("points", count=count)


def _books(rules: RuleSet, words: Words) -> Iterator[Phrase]:
    yield phrase("rules_deck", size=len(rules.deck), count=rules.num_suits)
    if words.is_matching:
        yield phrase("rules_matching")
    elif words.has_members:
        yield phrase("rules_families")
    elif words.is_word_list:
        yield phrase("rules_words")
    else:
        yield phrase("rules_ranks")

    if rules.pair_sum is None:
        yield phrase("rules_book", count=rules.book_size)
    elif words.theme is not None:  # Its words may be opposites, which have no sum.
        yield phrase("rules_book_partners")
    else:
        yield phrase("rules_ace_is_one")
        if Rank.JACK in rules.ranks:
            yield phrase("rules_court_values")
        yield phrase("rules_book_sum", total=str(rules.pair_sum))


def _deal(rules: RuleSet, players: int | None) -> Iterator[Phrase]:
    if players is not None and not deals_everything(rules, players):
        yield phrase("rules_deal", cards=_cards(dealt_size(rules, players)))
    elif rules.deal_all:
        yield phrase("rules_deal_all")
    elif rules.hand_size is not None:
        yield phrase("rules_deal", cards=_cards(rules.hand_size))
    else:
        yield phrase("rules_deal_usual")
    yield phrase("rules_first")


def _turn(rules: RuleSet, has_pond: bool) -> Iterator[Phrase]:
    if rules.pair_sum is None:
        yield phrase(f"rules_ask_{rules.ask_for}", cards=_cards(rules.min_to_ask))
    else:
        yield phrase("rules_ask_partner")
    yield phrase("rules_again" if rules.hit_continues else "rules_turn_over")
    yield _miss(rules) if has_pond else phrase("rules_miss_no_pond")
    yield phrase(f"rules_next_{rules.turn_passes}")


def _miss(rules: RuleSet) -> Phrase:
    return phrase("rules_miss_lucky" if rules.lucky_draw_continues else "rules_miss")


def _empty_hands(rules: RuleSet, has_pond: bool) -> Iterator[Phrase]:
    """Yield what a player does who has nothing to ask with."""
    if rules.min_to_ask == 2:
        yield phrase("rules_no_pair")
    if rules.game_end in _ENDS_AT_AN_EMPTY_HAND:
        return
    if not has_pond:
        if rules.game_end is GameEnd.ALL_BOOKS:  # With no pond, any other end has come.
            yield phrase("rules_sit_out")
        return
    yield phrase(f"rules_{rules.empty_hand}")
    draws_late = rules.empty_hand in _DRAWS_WHEN_DUE_TO_ASK
    if draws_late and rules.turn_passes is TurnPasses.TO_ASKED:
        yield phrase("rules_others_draw")


def _options(rules: RuleSet) -> Iterator[Phrase]:
    if rules.allow_lying:
        yield phrase("rules_allow_lying")
    if rules.lie_penalty:
        yield phrase("rules_lie_penalty", points=_points(rules.lie_penalty))
    if rules.allow_resigning:
        yield phrase("rules_allow_resigning")
    if rules.allow_referee:
        yield phrase("rules_allow_referee")


def _end(rules: RuleSet) -> Iterator[Phrase]:
    yield phrase(f"rules_end_{rules.game_end}")
    if rules.stall_limit is not None:
        yield phrase("rules_stall", count=rules.stall_limit)
        if rules.ask_for is not AskFor.RANK:
            yield phrase("rules_idle", count=idle_limit(rules.stall_limit))


def _scoring(rules: RuleSet, words: Words) -> Iterator[Phrase]:
    worth = {rank: points(rules, rank) for rank in rules.ranks}
    if rules.first_out_wins:
        yield phrase("rules_going_out")
    elif len(set(worth.values())) == 1:
        yield phrase("rules_score", points=_points(worth[Rank.ACE]))
    elif words.is_matching:  # Its sets have no names.
        yield phrase("rules_unequal")
    else:
        scores = [
            phrase("rules_worth", wanted=rank, points=_points(worth[rank]))
            for rank in rules.ranks
        ]
        yield phrase("rules_scores", scores=listed(scores))
    yield phrase("rules_winner")


def _for_two_players(rules: RuleSet) -> Iterator[Phrase]:
    """Yield what changes under ``deal_all`` when only two play, and so have a pond."""
    yield phrase("rules_two_players", cards=_cards(dealt_size(rules, 2)))
    if not rules.allow_referee:  # With a referee, the pond has been explained.
        yield _miss(rules)
        yield from _empty_hands(rules, has_pond=True)
        if rules.game_end is not GameEnd.ALL_BOOKS:
            yield phrase(f"rules_end_{rules.game_end}")
