"""Changing boards on the disk: at once, or in steps behind a progress bar. Either way, a failure is told."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.boards import BoardError
from game.text.words import board_problem
from game.ui.app import App
from game.ui.screens.common.message import Message
from game.ui.screens.common.working import Steps, Working

_Result = TypeVar("_Result")


def attempt(app: App, change: Callable[[], _Result]) -> _Result | None:
    try:
        return change()
    except (OSError, BoardError) as error:
        app.tell(_cause(app, error), 6)
    finally:
        app.gallery.refresh()
    return None


def attempt_in_steps(app: App, title: str, icon: str, steps: Steps) -> None:
    def told() -> Steps:
        try:
            return (yield from steps)
        except (OSError, BoardError) as error:
            return partial(app.open, Message(app, app.say("transfer.failed"), _cause(app, error)))

    app.open(Working(app, title, icon, told()))


def _cause(app: App, error: OSError | BoardError) -> str:
    return board_problem(app.say, error.problem) if isinstance(error, BoardError) else app.say("editor.not-saved")


def few(names: list[str]) -> str:
    return ", ".join(names[:4]) + " …" * (len(names) > 4)
