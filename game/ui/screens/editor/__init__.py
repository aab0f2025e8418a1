"""Choosing and making boards."""

from game.ui.app import App


def open_boards(app: App) -> None:
    from game.ui.screens.editor.board_list import BoardList  # The editor is large, and start-up can do without it.

    app.open(BoardList(app))
