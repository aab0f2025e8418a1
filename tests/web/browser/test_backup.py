"""A backup goes from a computer into the browser and back, through the browser's own picker and downloads."""

from pathlib import Path

from game import files
from game.boards import Catalogue
from game.storage import Store, backup, no_lock
from tests.kit.matches import finish, new_match
from tests.kit.web.browsers import until
from tests.kit.web.visitor import pick

PHOTO = Path(__file__).parents[2] / "kit" / "photo.jpg"


def test_a_backup_goes_from_a_computer_to_the_browser_and_back(visitor, chromium, tmp_path):
    store, downloads = Store(tmp_path / "computer", no_lock), tmp_path / "downloads"
    chromium.channel.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
    store.begin(match := new_match(1))
    finish(match)
    store.begin(new_match(2))
    catalogue = Catalogue(store.folder)
    catalogue.set_photo(catalogue.copy(catalogue.get("os"), "Čáhci Київ").id, 1, PHOTO)
    # As Notepad saves it, and with a slip, so that the browser needs both of the libraries that read such files.
    hall = store.folder / "fame.json"
    files.write(hall, hall.read_text("utf-8").replace("\n    ]", ",\n    ]", 1).encode("cp1252"))
    backup.make(store.folder, tmp_path / "computer.zip")

    visitor.tap("new", "start", "throw", "menu", "menu-settings", "backups")
    pick(visitor, "open", PHOTO)
    until(lambda: "ikke en sikkerhetskopi" in visitor.text, "the refusal")
    visitor.tap("back")
    pick(visitor, "open", tmp_path / "computer.zip")
    until(lambda: "Spill: 1 Brett: 1 Bilder: 1 Seire: 1" in visitor.text, "the additions")
    visitor.reload()
    assert visitor.moves() == 1
    visitor.tap("menu", "menu-settings", "backups", "make")
    file = until(lambda: next(downloads.glob("*.zip"), None), "the download")

    assert backup.restore(store.data, file) == backup.Contents(games=1)
    assert backup.restore(Store(tmp_path / "new", no_lock).data, file) == backup.Contents(2, 1, 1, 1)
