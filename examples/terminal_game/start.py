"""From the options to a game. What cannot be played raises `ValueError`."""

import argparse

from sheet_flags import check_typable, load_deck

import gofish
from gofish.themes import Theme
from terminal_game.files import blaming, read_game, read_rules
from terminal_game.game import Game, seated
from terminal_game.options import in_flags, rule_flags
from terminal_game.saves import Saves, check_new

KEEPS_ITS_OWN = "a resumed game keeps its own players and rules"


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
        game, saves = deal(options, theme), Saves(options.save)
    if game.theme is not None:
        check_deck(game.theme, game.state.rules)
        if not options.print:
            check_typable(game.theme)
    return game, saves


def deal(options: argparse.Namespace, theme: Theme | None) -> Game:
    """Start from a preset or a file, fit it to the deck, and then apply the flags."""
    language = options.language or "en"
    players = seated(options.players, language)
    rules = options.preset or gofish.RuleSet()
    if options.rules:
        with blaming(options.rules):
            rules = read_rules(options.rules)
    elif theme and theme.members and not options.preset:
        pairs, families = gofish.RuleSet(hand_size=5), gofish.RuleSet.seven_families()
        rules = pairs if theme.is_matching else families
    flags = rule_flags(options)
    # These are two ways to say one thing, so a flag for either overrides both.
    if flags.keys() & {"deal_all", "hand_size"} and options.deal_all is not False:
        flags = {"deal_all": False, "hand_size": None} | flags
    try:
        if theme is not None:
            rules = theme.fit(rules, players=len(players))
        rules = gofish.load_rules(gofish.to_dict(rules) | flags)
        state = gofish.new_game(len(players), rules, seed=options.seed)
    except gofish.GoFishError as error:
        raise ValueError(in_flags(str(error))) from None
    return Game(state, players, theme, language)


def resume(options: argparse.Namespace, theme: Theme | None) -> tuple[Game, Saves]:
    """Load a game. It may change its words and language, but not how it is played."""
    if rule_flags(options) or options.rules or options.preset:
        raise ValueError(KEEPS_ITS_OWN)
    with blaming(options.resume):
        game = read_game(options.resume)
    game.theme = theme or game.theme
    game.language = options.language or game.language
    if game.players and options.players:
        raise ValueError(KEEPS_ITS_OWN)
    if game.players and options.resume.is_file() and not options.save:
        return game, Saves(options.resume, resumed=True)

    # Another program's file stays as it is, since that could not read one of ours.
    size = game.state.num_players
    game.players = game.players or seated(options.players, game.language, size)
    if len(game.players) != size:
        raise ValueError(f"{options.resume} has {size} seats: name one player, or all")
    return game, Saves(options.save)


def check_deck(theme: Theme, rules: gofish.RuleSet) -> None:
    """Refuse words that do not name the cards in play."""
    size = (
        len(theme.families),
        len(theme.members[0]) if theme.members else rules.num_suits,
    )
    if size != (rules.num_ranks, rules.num_suits):
        raise ValueError(
            f"the deck's words make {size[0]} ranks of {size[1]} cards, but this game "
            f"has --num-ranks {rules.num_ranks} and --num-suits {rules.num_suits}"
        )
    if theme.is_matching and rules.ask_for is not gofish.AskFor.CARD:
        raise ValueError("a matching deck needs a game with --ask-for card")
