"""Sentences in any language, shared by `text`, `svg` and the bots' hints.

language    a language as data, and the choice of a sentence from it
phrases     something to say, before any language has touched it
plurals     English plurals for a front-end's own nouns
wording     a phrase in words, with the players' names and the deck's
narration   which sentence tells each event
refusals    which sentence gives each refusal
views       a view of the table in words
"""
