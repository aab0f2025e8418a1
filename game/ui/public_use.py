"""In public use, one visitor's names and settings never meet the next. No game is deleted."""

import time
from copy import deepcopy

from msgspec.structs import asdict, replace

from game.storage import Settings
from game.text.words import token_name
from game.ui.app import App


def impersonal(settings: Settings) -> Settings:
    return replace(settings, seats=(), hints_seen=[])


def arrive(app: App) -> None:
    """At start-up. After a crash or a short power cut the same people are there, and go on with their game."""
    choices = app.owner.choices
    if choices.standard is None:
        app.owner.change(standard=impersonal(app.settings))
    if choices.public_since is None:
        app.owner.change(public_since=time.time())
    latest = app.store.unfinished()[:1]
    if not latest or time.time() - latest[0].saved_at > 60 * choices.put_away_after:
        app.store.resume()
        see_off(app)


def see_off(app: App) -> None:
    """The visitors have gone."""
    app.store.put_away()
    app.home()
    for name, value in asdict(deepcopy(app.owner.choices.standard or Settings())).items():
        setattr(app.settings, name, value)
    app.forget_missing_board()
    app.save_settings_soon()
    app.load_language()
    app.notice = None


def forget_old_names(app: App) -> None:
    """Never before public use has lasted the whole wait, so that an owner who has just upgraded can say no."""
    choices = app.owner.choices
    before = time.time() - 86_400 * choices.forget_after
    if choices.public_since is not None and choices.public_since <= before:
        app.store.forget_names(before, lambda seat: token_name(app.say, seat.token))
