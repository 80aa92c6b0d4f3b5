"""Sentences in any language, shared by `text`, `svg` and the bots' hints.

Nothing here builds a sentence from pieces of English. Code chooses a `Phrase`, such as
``phrase("asked", player=0, target=1, wanted=Rank.SIX)``. `Words` then looks its key up
in a language, and fills in the placeholders: "Ann asks Bo for sixes."

What to say
    phrases          a phrase: something to say, before any language has touched it
    narration        the phrase for each event
    refusals         the phrase for each refusal
    rules            the phrases that tell how to play
    sheets           the phrase for each problem with a sheet
    views            a view of the table

How to say it
    wording          a phrase in words, with the players' names and the deck's
    language         a language as data, and its names for the cards
    language_checks  what the fields of a language may hold
    sentences        the choice of a sentence from a language
    theme_words      a theme's words, as they are shown
    arguments        checks on the names and the theme that a caller gives
"""
