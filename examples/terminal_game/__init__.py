"""The parts of ``terminal.py``.

``options`` and ``rule_flags`` read the command line, and ``start`` makes a ``game`` of
it. ``session`` plays that on a ``screen``, with the ``commands`` and ``words`` of its
language. ``leaving`` sees that it is kept, ``saves`` chooses where, and ``files`` knows
how.
"""
