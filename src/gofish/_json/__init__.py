"""JSON for games, views, rules, actions and events. `../schema.json` is its schema.

format   the version, the tags and the limits
syntax   JSON text to plain values, and back
shapes   plain values to checked ones, with the path to any fault
rules    a rule set, as people write one
moves    actions and events
story    whether a view's events fit their table and their deck
audit    whether any game gives those events
load     the `load_*` functions
dump     `to_dict` and `dumps`
"""
