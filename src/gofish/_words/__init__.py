"""Sentences in any language, shared by `text`, `svg` and the bots' hints.

language    a language as data, and the choice of a sentence from it
phrases     something to say, before any language has touched it
wording     a phrase in words, with the players' names and the deck's
narration   which sentence tells each event
refusals    which sentence gives each refusal
rules       which sentences tell how to play
views       a view of the table in words
"""
