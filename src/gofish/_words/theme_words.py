"""A theme's words as they are shown, and the order that hides a deck's matches."""

from functools import lru_cache
from hashlib import sha256
from itertools import count

from gofish._base.errors import spell_out_codes
from gofish._base.text import is_address
from gofish._model.cards import Card, Rank
from gofish.themes import Theme


def shown_word(item: Rank | Card, theme: Theme) -> str:
    """Return a theme's word for a rank or a card, in a form that is safe to show.

    In a matching deck, a file name such as ``cat.png`` would be the answer. So a face
    that is an image is called "🖼1", "🖼2" and so on.
    """
    word = theme.name(item)
    if theme.is_matching and is_address(word):
        return _image_names(theme)[word]
    return spell_out_codes(word)


def jumbled(face: str) -> bytes:
    """Return a key that sorts a matching deck's faces with no regard to their sets.

    The alphabet would not do: it puts "cat" next to "chat".
    """
    return sha256(face.encode()).digest()


@lru_cache(maxsize=16)
def _image_names(theme: Theme) -> dict[str, str]:
    """Return a name for each image of a matching deck, which no other face has."""
    faces = {face for cards in theme.members for face in cards}
    images = sorted((face for face in faces if is_address(face)), key=jumbled)
    names = (f"\N{FRAME WITH PICTURE}{number}" for number in count(1))
    free_names = (name for name in names if name not in faces)
    return dict(zip(images, free_names, strict=False))
