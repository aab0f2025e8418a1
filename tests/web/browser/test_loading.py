"""The first visit, later ones without a network, and new versions."""

from io import BytesIO

import pytest
from PIL import Image

from game.site.build import service_worker
from tests.kit.web.browsers import until

READY = "navigator.serviceWorker.ready.then(() => true)"


def next_version(site):
    """The same game in another folder, with another title."""
    folder = next(name for name in site if name.startswith("app-")).partition("/")[0]
    files = {name.replace(folder, "app-next"): content for name, content in site.items() if name != "sw.js"}
    files["index.html"] = files["index.html"].replace(folder.encode(), b"app-next").replace(b"<title>", b"<title>Ny ")
    return files | {"sw.js": service_worker(files)}


def test_a_first_visit_is_small_and_shows_the_title_and_then_works_offline(new_visitor, host):
    visitor = new_visitor()
    tab = visitor.tab
    host.flowing.clear()
    tab.go(host.url)
    until(lambda: visitor.state and tab.js("progress.value > 0.3 && document.images[0].naturalWidth"), "the title")
    assert visitor.state == "loading"
    assert tab.js("progress.value < 1 && progress.checkVisibility()")
    assert len(Image.open(BytesIO(tab.screenshot())).getcolors(10**6)) > 5000
    host.flowing.set()
    visitor.arrive()
    tab.js(READY)
    assert 5e6 < sum(size for _, size in host.sent) <= 7e6
    assert tab.call("Page.getInstallabilityErrors")["installabilityErrors"] == []

    host.online = False
    tab.call("Network.clearBrowserCache")
    visitor.open(f"{host.url}?from=a-link")
    visitor.tap("new", "start", "throw")
    assert visitor.moves() == 1


def test_a_new_version_comes_whole_and_waits_for_the_game_to_be_left(visitor, host, site):
    tab = visitor.tab
    check = """navigator.serviceWorker.ready.then((registration) => registration.update()).then(({ installing }) =>
        new Promise((resolve) => { installing.onstatechange = () => resolve(installing.state); }))"""
    tab.js(READY)
    visitor.tap("new", "start", "throw")
    host.publish(next_version(site))
    host.cut = "game.bin"
    assert tab.js(check) == "redundant"
    host.cut = None
    assert tab.js(check) == "installed"

    host.online = False
    visitor.reload()
    visitor.tap("end")
    assert tab.js("document.title") == "Ferjekøen"
    visitor.tap("menu", "menu-leave")
    tab.js("(window.leaving = true, document.querySelector('[data-target=hold]').click())")
    visitor.arrive()
    assert tab.js("document.title") == "Ny Ferjekøen"
    assert len(tab.js("caches.keys()")) == 1
    visitor.tap("continue", "saved-0")
    assert visitor.moves() == 2


@pytest.mark.parametrize("file", ["game.bin", "pyodide.asm.wasm", "pyodide.asm.js", "painter.js"])
def test_a_download_that_breaks_off_gets_a_message(new_visitor, host, file):
    visitor = new_visitor()
    host.cut = file
    visitor.open(host.url, "broken")
    assert "broke off" in visitor.tab.js("message.textContent")
    if file == "game.bin":
        host.cut = None
        visitor.tab.js("(window.leaving = true, remedy.click())")
        visitor.arrive()
    else:
        visitor.tab.go("about:blank")
    visitor.tab.forget_earlier_pages()


def test_an_old_browser_gets_a_message_and_no_large_download(new_visitor, host):
    visitor = new_visitor()
    visitor.tab.before_scripts(
        "delete window.DecompressionStream; Object.defineProperty(navigator, 'language', {value: 'nn'})"
    )
    visitor.open(host.url, "too-old")
    assert "nettlesaren er for gammal" in visitor.tab.js("message.textContent")
    assert [path for path, _ in host.sent if path.endswith((".wasm", ".bin"))] == []
