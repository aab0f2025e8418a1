"""`web`, as far as it goes without Node."""

import gzip
import io
import socket
from http.client import HTTPConnection

import pytest
from PIL import ExifTags, Image

from game import cli
from game.boards.crops import Crop, format_crops, parse_crops
from game.commands import web
from game.paths import STATIC
from game.site import build, pictures
from game.site.server import Server
from tests.kit.web.host import FOLDER, hosting

SITE = {"app-0123456789ab/game.bin": b"game", "index.html": b"<p>page", "sw.js": b"worker"}


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["ferjekoen", "web", *map(str, arguments)])
        return cli.main(), *capsys.readouterr()

    return run


@pytest.fixture
def built(monkeypatch):
    site = dict(SITE)
    monkeypatch.setattr(build, "build", lambda: site)
    return site


def test_without_node_it_says_so_in_one_line(command, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, error = command("--out", tmp_path / "site")
    assert (status, error.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert "needs Node.js" in error


@pytest.mark.parametrize(("arguments", "cause"), [((), "--out DIR"), (("--serve", "--port", "70000"), "not a port")])
def test_bad_options_are_named(command, arguments, cause):
    status, _, error = command(*arguments)
    assert status == 2
    assert cause in error


def test_a_port_that_is_taken_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as other:
        status, _, error = command("--serve", "--port", other.getsockname()[1])
    assert status == 2
    assert "choose another with --port" in error


def test_a_build_replaces_the_one_before_and_nothing_else(command, built, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    assert command("--out", tmp_path)[0] == 0
    built["app-ba9876543210/game.bin"] = built.pop("app-0123456789ab/game.bin")
    assert command("--out", tmp_path)[0] == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["CNAME", "app-ba9876543210", "index.html", "sw.js"]


def test_somebody_elses_page_is_not_written_over(command, built, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    (tmp_path / "app-store").mkdir()
    status, _, error = command("--out", tmp_path)
    assert (status, (tmp_path / "index.html").read_text()) == (2, "mine")
    assert "index.html" in error


@pytest.mark.parametrize(("option", "host"), [("--serve", "127.0.0.1"), ("--lan", "127.0.0.2")])
def test_it_listens_on_one_address_and_says_which(command, built, monkeypatch, option, host):
    served = []
    monkeypatch.setattr(web, "lan_address", lambda: "127.0.0.2")
    monkeypatch.setattr(Server, "serve_forever", lambda server: served.append((server.server_address, server.site)))
    status, out, _ = command(option, "--port", 0)
    [((address, port), site)] = served
    assert (status, address, site) == (0, host, SITE)
    assert f"http://{host}:{port}/" in out
    assert ("▀" in out and "plain http" in out) == (option == "--lan")


def test_the_server_has_the_sites_files_and_nothing_else():
    with hosting(SITE) as host:

        def ask(path, method="GET", **headers):
            connection = HTTPConnection(*host.server_address)
            connection.request(method, path, headers=headers)
            with connection.getresponse() as response:
                return response.status, response.read()

        assert ask(f"/{FOLDER}?x=1") == (200, b"<p>page")
        assert gzip.decompress(ask(f"/{FOLDER}sw.js", **{"Accept-Encoding": "gzip"})[1]) == b"worker"
        for path in "app-0123456789ab/", "run.py", "../../run.py", "%2e%2e/pyproject.toml":
            assert ask(f"/{FOLDER}{path}")[0] == 404
        assert ask(f"/{FOLDER}sw.js", "PUT")[0] == 501


def test_a_boards_photos_go_in_small_and_without_their_location(tmp_path, capsys):
    folder = tmp_path / "os"
    folder.mkdir()
    (folder / "board.toml").write_bytes((STATIC / "board" / "os" / "board.toml").read_bytes())
    (folder / "notes.txt").write_text("private")
    (folder / "3.jpg").write_text("not a photo")
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = 60.0, 11.0, 9.0
    Image.new("RGB", (4000, 3000), "teal").save(folder / "01.JPEG", exif=exif)
    assert Image.open(folder / "01.JPEG").getexif().get_ifd(ExifTags.IFD.GPSInfo)

    (folder / "crops.json").write_bytes(format_crops({"01.JPEG": Crop(zoom=2), "private.jpg": Crop(zoom=3)}))
    shipped = dict(pictures.boards(tmp_path))
    assert sorted(shipped) == ["os/1.jpg", "os/board.toml", "os/crops.json"]
    assert parse_crops(shipped["os/crops.json"]) == {"1.jpg": Crop(zoom=2)}
    photo = Image.open(io.BytesIO(shipped["os/1.jpg"]))
    assert (photo.size, dict(photo.getexif())) == ((1400, 1050), {})
    assert "3.jpg is left out" in capsys.readouterr().err
