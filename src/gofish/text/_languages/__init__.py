"""One module of plain data for each language, named as the fields of `Language`.

English has every key, and is the one to translate from. The others are model-written,
and no native speaker has reviewed them yet.
"""
