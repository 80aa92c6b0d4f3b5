"""From the options to a game. What cannot be played raises `ValueError`."""

import argparse
from pathlib import Path

from safe_text import as_text
from sheet_flags import check_typable, load_deck

import gofish
from gofish import RuleSet
from gofish.themes import Theme
from terminal_game import rule_flags
from terminal_game.files import blaming, read_game, read_rules
from terminal_game.game import Game, seated
from terminal_game.saves import Saves, check_new, newest_save
from terminal_game.words import line

KEEPS_ITS_OWN = "a resumed game keeps its own players and rules"
RULES_OF_THE_DEAL = ("hand_size", "deal_all", "num_suits")


def set_up(options: argparse.Namespace) -> tuple[Game, Saves]:
    """Deal a new game, or load a saved one."""
    if options.save:
        check_new(options.save)
    theme = None
    if options.deck:
        with blaming(options.deck):
            theme = load_deck(options, options.language or "en")
    if options.resume:
        game, saves = resume(options, theme)
    else:
        game = deal(options, theme)
        saves = Saves(options.save)
    if game.theme is not None:
        check_deck(game.theme, game.state.rules)
        if not options.print:
            check_typable(game.theme)
    return game, saves


def deal(options: argparse.Namespace, theme: Theme | None) -> Game:
    """Start from a preset or a file, fit it to the deck, and then apply the flags."""
    language = options.language or "en"
    players = seated(options.players, language)
    rules = rules_before_flags(options, theme)
    try:
        if theme is not None:
            rules = theme.fit(rules, players=len(players))
        rules = rule_flags.with_flags(rules, rule_flags.given(options))
        state = gofish.new_game(len(players), rules, seed=options.seed)
    except gofish.RulesError as error:
        if not error.fields:
            raise
        flags = rule_flags.listed(error.fields)
        raise ValueError(f"{error}\nThe flags to check: {flags}") from None
    except gofish.SetupError as error:
        size_of_deck = "num_ranks" if rules.pair_sum is None else "pair_sum"
        flags = rule_flags.listed((*RULES_OF_THE_DEAL, size_of_deck))
        advice = f"Check how many players you name, and these flags: {flags}"
        raise ValueError(f"{error}\n{advice}") from None
    return Game(state, players, theme, language)


def rules_before_flags(options: argparse.Namespace, theme: Theme | None) -> RuleSet:
    """Return the game that was chosen, or else the one that suits the options."""
    preset: RuleSet | None = options.preset
    if preset is not None:
        return preset
    if options.rules:
        with blaming(options.rules):
            return read_rules(options.rules)
    if rule_flags.given(options).get("pair_sum") is not None:
        return RuleSet.sums()
    if theme is not None and theme.is_matching:
        return RuleSet(hand_size=5)
    if theme is not None and theme.members:
        return RuleSet.seven_families()
    return RuleSet()


def resume(options: argparse.Namespace, theme: Theme | None) -> tuple[Game, Saves]:
    """Load a game. It may change its words and language, but not how it is played."""
    if rule_flags.given(options) or options.rules or options.preset:
        raise ValueError(KEEPS_ITS_OWN)
    path: Path = options.resume
    with blaming(path):
        is_folder = path.is_dir()
    if is_folder:
        path = newest_save(path)
    with blaming(path):
        data = path.read_bytes()
        game = read_game(data)
    game.theme = theme or game.theme
    game.language = options.language or game.language
    if game.players and options.players:
        raise ValueError(KEEPS_ITS_OWN)
    if is_folder:
        print(line(game.language, "resuming", path=path))
    if game.players and path.is_file() and not options.save:
        return game, Saves(path, holding=data)

    # Another program's file stays as it is, since that could not read one of ours.
    size = game.state.num_players
    game.players = game.players or seated(options.players, game.language, size)
    if len(game.players) != size:
        raise ValueError(f"{as_text(path)} has {size} seats: name one player, or all")
    return game, Saves(options.save)


def check_deck(theme: Theme, rules: RuleSet) -> None:
    """Refuse words that do not name the cards in play."""
    ranks = len(theme.families)
    suits = len(theme.members[0]) if theme.members else rules.num_suits
    if rules.pair_sum is not None and ranks != rules.num_ranks:
        raise ValueError(
            f"--pair-sum {rules.pair_sum} needs a deck of {rules.num_ranks} words, "
            f"and this one has {ranks}"
        )
    if (ranks, suits) != (rules.num_ranks, rules.num_suits):
        raise ValueError(
            f"the deck's words make {ranks} ranks of {suits} cards, but this game "
            f"has --num-ranks {rules.num_ranks} and --num-suits {rules.num_suits}"
        )
    if theme.is_matching and rules.ask_for is not gofish.AskFor.CARD:
        raise ValueError("a matching deck needs a game with --ask-for card")
