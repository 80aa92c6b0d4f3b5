"""English in and out: narrate events, and read moves as people type them."""

from collections.abc import Mapping, Sequence

from gofish._base.errors import SetupError, quote
from gofish._game.views import PlayerView
from gofish._model.actions import Action
from gofish._model.cards import Rank
from gofish.events import Event
from gofish.text._names import Names
from gofish.text._narration import sentence
from gofish.text._typed import read_action

__all__ = ["describe", "parse_action"]


def describe(
    event: Event,
    names: Sequence[str] | None = None,
    *,
    viewer: int | None = None,
    rank_names: Mapping[Rank, str | tuple[str, str]] | None = None,
) -> str:
    """Return a sentence that tells what happened.

    >>> from gofish.events import Asked
    >>> event = Asked(player=0, target=1, rank=Rank.SIX)
    >>> describe(event)
    'Seat 0 asks seat 1 for sixes.'
    >>> describe(event, ["Ann", "Bo"], viewer=0, rank_names={Rank.SIX: "pony"})
    'You ask Bo for ponies.'

    :param names: a name for each seat. The result is plain text that holds them
        exactly as given, so escape it as your display needs.
    :param viewer: the seat to call "you". Cards dealt or drawn face down are named
        only if they are the viewer's, and the event is from the viewer's own view.
    :param rank_names: a word for some or all of the ranks: a singular noun, or its
        singular and plural, as in ``("cactus", "cacti")``.
    :raises SetupError: if an argument has the wrong type, or a seat has no name.
    """
    if not isinstance(event, Event):
        raise SetupError(
            f"describe takes one event, such as view.events[0], not {quote(event)}"
        )
    words = Names(names, rank_names, viewer)
    try:  # Anyone can make an event, and its class checks nothing.
        return sentence(event, words)
    except (AttributeError, KeyError, TypeError) as error:
        raise SetupError(
            f"a field of this {type(event).__name__} event has the wrong type: {error}"
        ) from error


def parse_action(
    text: str,
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    rank_names: Mapping[Rank, str | tuple[str, str]] | None = None,
) -> Action:
    """Read a typed ask or reply, and return one of ``view.legal_actions()``.

    >>> view = new_game(3, seed=1).view(0)
    >>> parse_action("Cy, do you have any sixes?", view, ["Ann", "Bo", "Cy"])
    Ask(target=2, rank=<Rank.SIX: 6>)

    It never guesses: text with an unknown word, or with two meanings, is refused.
    The message of either error below is fit to show the player who typed.

    :param view: the view of the player who typed.
    :param names: a name for each seat. Without it, players go by their seat numbers.
    :param rank_names: as for :func:`describe`. The usual words work as well.
    :raises ParseError: if the text does not mean exactly one move.
    :raises IllegalActionError: if the rules do not allow that move now.
    :raises SetupError: if another argument has the wrong type, or a seat has no name.
    """
    if not isinstance(view, PlayerView):
        raise SetupError(
            f"parse_action needs the typist's state.view(seat), not {quote(view)}"
        )
    return read_action(text, view, Names(names, rank_names))
