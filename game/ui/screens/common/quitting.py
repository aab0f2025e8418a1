"""Asking before the program ends, and saying what that would lose."""

from game.ui import widgets
from game.ui.app import App
from game.ui.screens.common.question import Question


def _losses(app: App) -> str:
    """After one more try at saving. Empty if all is saved."""
    app.save_changed_settings()
    app.store.sync()
    say, unsaved = app.say, app.store.unsaved()
    if not (unsaved and app.store.trouble):
        return ""
    counts = {"moves": unsaved.moves, "games": unsaved.games, "results": unsaved.results}
    lines = [say(f"quit.{what}", count=count) for what, count in counts.items() if count]
    lines += [say("quit.changes")] if unsaved.changes else []
    return "\n".join([say("quit.lose", trouble=say(f"trouble.{app.store.trouble}")), *lines])


def ask_to_quit(app: App, hold: float = widgets.HOLD) -> None:
    say, losses = app.say, _losses(app)
    text, icon = losses or say("quit.text"), "alert" if losses else "power"
    app.open(Question(app, say("quit.title"), text, say("quit.do"), app.quit, icon, hold))


def quit_unless_unsaved(app: App) -> None:
    """For the window's own button and Ctrl+Q. A second try, with the question up, ends it all the same."""
    asked = isinstance(app.sheet, Question) and app.sheet.action == app.quit
    if asked or not _losses(app):
        app.quit()
    else:
        ask_to_quit(app)
