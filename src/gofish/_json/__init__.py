"""JSON for games, views, rules, actions and events. `../schema.json` is its schema.

_format   the version, the tags and the limits
_syntax   JSON text to plain values, and back
_shapes   plain values to checked ones, with the path to any fault
_rules    a rule set, as people write one
_moves    actions and events
_load     the `load_*` functions
_dump     `to_dict` and `dumps`
"""
