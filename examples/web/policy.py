"""The content security policy, which lets the page load nothing from other hosts."""

import base64
import hashlib

from gofish import svg

# The printed cards bring a style of their own. Its hash allows that one and no other.
_STYLE = svg.printable().partition("<style>")[2].partition("</style>")[0]
_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()

POLICY = f"default-src 'self'; img-src 'self' data:; style-src 'self' 'sha256-{_HASH}'"
