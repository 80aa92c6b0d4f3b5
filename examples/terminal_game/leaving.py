"""However a game is left, it is kept."""

import contextlib
import signal
from collections.abc import Iterator

from terminal_game.session import Session

# A shutdown, a closed window, Ctrl-\ and Ctrl-Break. No system has them all.
NAMES = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
SIGNALS = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]


def play_and_keep(session: Session) -> int:
    """Play until the game ends or is left, and return the exit status."""
    with signals_exit():
        try:
            return play(session)
        except BaseException:
            # Nobody may be there to ask or to tell, so the file comes first.
            ignore_signals()
            if session.saves.unsaved:
                with contextlib.suppress(ValueError):
                    session.saves.save(session.game)
            session.screen.say("")
            session.tell_how_to_resume()
            raise


def play(session: Session) -> int:
    """Play. Whoever leaves when the game cannot be saved is asked once more."""
    screen = session.screen
    warned_at = None
    session.welcome()
    while True:
        try:
            session.play()
        except (EOFError, KeyboardInterrupt):
            screen.say("")
        else:
            return 0

        is_kept = not session.saves.unsaved or session.save()
        if is_kept:
            session.tell_how_to_resume()
            screen.say(screen.line("goodbye"))
            return 0
        if warned_at is session.game.state:
            session.tell_how_to_resume()  # There may be a spare copy.
            return 1
        warned_at = session.game.state
        screen.say(screen.line("quit_again", **session.commands.shown), "red")


@contextlib.contextmanager
def signals_exit() -> Iterator[None]:
    """Have a signal raise `SystemExit`, where it would end the process on the spot."""

    def leave(number: int, frame: object) -> None:
        ignore_signals()  # A closing window sends more than one.
        raise SystemExit(128 + number)

    before = {number: signal.getsignal(number) for number in SIGNALS}
    for number, handler in before.items():
        if handler is not signal.SIG_IGN:  # As under nohup.
            signal.signal(number, leave)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def ignore_signals() -> None:
    """Let a last save finish."""
    for number in SIGNALS:
        signal.signal(number, signal.SIG_IGN)
