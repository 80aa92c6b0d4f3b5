"""The notes that bots and environments share."""

import gc
import pickle
from concurrent.futures import ThreadPoolExecutor

from helpers import random_game
from hypothesis import given

from gofish import new_game
from gofish._tracking.hunches import hunches_of
from gofish._tracking.tracker import Tracker, tracker_of
from gofish.bots import by_name, play
from gofish.testing import game_states


def notes(view):
    return vars(hunches_of(view))


def afresh(view):
    return notes(pickle.loads(pickle.dumps(view)))


@given(game_states(allow_referee=True))
def test_the_notes_are_true_of_the_hidden_hands(state):
    seen, plain = hunches_of(state.public_view()), tracker_of(state.public_view())
    assert all(getattr(seen, n) == getattr(plain, n) for n in vars(plain))
    for seat, hand in enumerate(state.hands):
        cards = seen.deck.pack(hand)
        assert seen.face_up[seat] & ~cards == 0
        assert sum(seen.known[seat]) + len(seen.ruled_out[seat]) == len(hand)
        assert state.rules.allow_lying or seen.lacking[seat] & cards == 0
        for rank, mates in seen.deck.all_of.items():
            assert seen.known[seat][rank] <= (cards & mates).bit_count()
            assert bool(seen.known[seat][rank]) == bool(seen.known_ranks[seat] & mates)


def test_notes_carried_along_a_game_equal_notes_read_afresh_on_any_thread():
    views = [state.view(0) for state in random_game(new_game(4, seed=1), 1)]
    tries = [*views, *views[::-1], *views[::3]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(notes, tries)) == list(map(afresh, tries))


def test_the_notes_on_a_game_go_when_the_game_does():
    def trackers():
        return sum(isinstance(each, Tracker) for each in gc.get_objects())

    gc.collect()
    before = trackers()
    state = play(new_game(2, seed=1), [by_name("memory"), by_name("expert")], seed=1)
    assert trackers() == before + 2
    del state
    assert trackers() == before
