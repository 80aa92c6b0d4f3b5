"""Write a bot, play it against each built-in one, and chart the win rates.

python examples/compare_bots.py --games 1000 --players 2
"""

import argparse
import random
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path

import outputs
from matplotlib.figure import Figure
from rich.progress import Progress

import gofish
from gofish.arena import Result, tournament
from gofish.bots import NAMES, by_name
from gofish.events import Asked


def listener(view: gofish.PlayerView, rng: random.Random) -> gofish.Action:
    """Ask a player for a rank that they have asked for. Put your own idea here."""
    heard = set()
    for event in view.events:
        if isinstance(event, Asked):
            heard.add((event.player, event.rank))
            heard.discard((event.target, event.rank))  # They gave it up, or had none.
    asks = view.legal_asks()
    promising = [ask for ask in asks if (ask.target, ask.rank) in heard]
    return rng.choice(promising or asks)


def challenge(
    rival: str, options: argparse.Namespace, pool: Executor, bars: Progress
) -> Result:
    """Seat our bot at a table of one kind of rival."""
    rivals = {f"{rival} {seat}": by_name(rival) for seat in range(1, options.players)}
    bar = bars.add_task(f"against {rival}", total=options.games)
    return tournament(
        {"listener": listener, **rivals},
        games=options.games,
        seed=options.seed,
        executor=pool,
        progress=lambda done, _total: bars.update(bar, completed=done),
    )


def chart(results: dict[str, Result], players: int) -> Figure:
    """Draw our win rate against each rival, with its 95% interval."""
    figure = Figure(figsize=(6, 3), layout="constrained")
    axes = figure.subplots()
    for rival, result in results.items():
        ours = result["listener"]
        axes.barh(rival, 100 * ours.win_rate, color="#7fb8c9")
        axes.plot([100 * end for end in ours.interval], [rival, rival], "k|-")
    axes.axvline(100 / players, color="grey", linestyle="--", label="fair share")
    axes.set(xlim=(0, 100), xlabel="listener's win rate, %", ylabel="against")
    axes.legend()
    return figure


def main() -> None:
    """Run the tournaments, print their tables and save the chart."""
    parser = argparse.ArgumentParser(
        description="Compare a bot with the built-in ones."
    )
    parser.add_argument("--games", type=int, default=600, help="against each rival")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--chart", type=Path, default=Path("compare_bots.png"))
    outputs.add_replace_flag(parser)
    options = parser.parse_args()
    outputs.check_free(parser, options.chart, replace=options.replace)
    try:
        with ProcessPoolExecutor() as pool, Progress() as bars:
            results = {rival: challenge(rival, options, pool, bars) for rival in NAMES}
    except gofish.SetupError as error:
        parser.error(str(error))
    print("", *results.values(), sep="\n\n")
    try:
        figure = chart(results, options.players)
        outputs.save_chart(options.chart, figure, replace=options.replace)
    except (OSError, ValueError) as error:
        parser.error(f"cannot save the chart: {error}")
    print(f"\nThe chart is in {options.chart}")


if __name__ == "__main__":
    main()
