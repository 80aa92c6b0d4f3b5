"""JSON for games, views, rules, actions and events. `../schema.json` is its schema.

format   the version, the tags and the limits
syntax   JSON text to plain values, and back
shapes   plain values to checked ones, with the path to any fault
rules    a rule set, as people write one
moves    actions and events
audit    whether any game gives a view's events
load     the `load_*` functions
dump     `to_dict` and `dumps`
"""
