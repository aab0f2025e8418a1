"""Work on a backup, which may take seconds, and how it went."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

from game.boards import shown_name
from game.boards.photo_files import MAX_PHOTO_BYTES
from game.owner.error_log import copy_log
from game.platform import Dialogs
from game.storage import backup
from game.storage.trouble import trouble_of
from game.text import Language
from game.text.language import number
from game.ui.app import App
from game.ui.screens.common.message import Message
from game.ui.screens.common.working import Steps, Working, require_folder


def run_job(app: App, job: Callable[[], tuple[str, str]]) -> None:
    """`job` returns the title and the text that tell of its success."""

    def steps() -> Steps:
        yield 0.5
        try:
            message = Message(app, *job(), "good")
        except (backup.BackupError, OSError) as error:
            message = Message(app, app.say("backup.failed"), _cause(app.say, error))
        return partial(app.open, message)

    app.open(Working(app, app.say("backup.wait"), "timer-sand", steps()))


def _cause(say: Language, error: backup.BackupError | OSError) -> str:
    if isinstance(error, OSError):
        return say("picker.not-saved" if isinstance(error, FileNotFoundError) else f"trouble.{trouble_of(error)}")
    gigabytes, megabytes = backup.MAX_BYTES // 10**9, MAX_PHOTO_BYTES // 10**6
    return say(f"backup.{error.fault}", gb=gigabytes, files=number(backup.MAX_FILES), mb=megabytes)


def _counted(app: App, contents: backup.Contents) -> str:
    counts = {"games": contents.games, "boards": contents.boards, "photos": contents.photos, "wins": contents.wins}
    return "\n".join(app.say(f"backup.{what}", count=count) for what, count in counts.items() if count)


def _made(app: App, contents: backup.Contents, where: str) -> tuple[str, str]:
    lines = [_counted(app, contents), where, app.say("backup.unsaved") if app.store.unsaved().moves else ""]
    return app.say("backup.made"), "\n".join(filter(None, lines))


def make_in(app: App, folder: Path) -> tuple[str, str]:
    app.store.sync()
    require_folder(folder)
    target = backup.path_in(folder)
    where = app.say("backup.where", file=target.name, folder=shown_name(folder))
    contents = backup.make(app.store.folder, target)
    if app.on_owners_page:
        copy_log(app.store.folder, target.with_suffix(".log"))
    return _made(app, contents, where)


def hand_over(app: App, dialogs: Dialogs) -> tuple[str, str]:
    app.store.sync()
    file, name = BytesIO(), backup.file_name()
    contents = backup.write(app.store.folder, file)
    dialogs.give(name, file.getvalue())
    return _made(app, contents, name)


def add_from(app: App, source: Path) -> tuple[str, str]:
    try:
        added = _counted(app, backup.restore(app.store.data, source))
    finally:
        app.catalogue.reload()
        app.gallery.refresh()
    return app.say("backup.added" if added else "backup.nothing-new"), added or app.say("backup.all-here")
