"""Nothing that was shown is lost."""

import pytest

from tests.kit.web.browsers import INSECURE_HOST, Chromium, until
from tests.kit.web.visitor import RUNNING, Visitor

NOT_SAVING = "Får ikke lagret"


def test_a_killed_browser_loses_no_move_that_was_shown(host, tmp_path):
    shown = None
    for target in "throw", "end", None:
        browser = Chromium(tmp_path)
        try:
            visitor = Visitor(browser.tab((800, 480)))
            visitor.open(host.url)
            if shown is None:
                visitor.python("web.shell.app.rng.seed(1)")
                visitor.tap("new", "start")
            shown = shown or 0
            assert visitor.moves() == shown
            if target:
                visitor.skip()
                # The page stops dead in the frame that shows the move.
                visitor.tab.call("Debugger.enable")
                visitor.tab.js(f"""(({{loop, pyodide}}) => {{
                    const show = loop.screen.show.bind(loop.screen);
                    loop.screen.show = (...args) => {{
                        show(...args);
                        if (pyodide.runPython("len(web.shell.app.scene.game.match.entries)") > {shown}) debugger;
                    }};
                }})({RUNNING})""")
                visitor.tab.touch("start", visitor.find(target))
                visitor.tab.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
                visitor.tab.wait_for("Debugger.paused")
                shown += 1
        finally:
            browser.kill()


def test_a_full_store_shows_the_notice_and_is_retried(visitor, host):
    origin = visitor.tab.js("location.origin")
    visitor.tab.js("navigator.serviceWorker.ready.then(() => true)")
    visitor.tab.js("""(() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
    })()""")
    visitor.tap("new", "start", "throw")
    assert f"{NOT_SAVING}: disken er full" in visitor.text
    visitor.tab.js("void (IDBObjectStore.prototype.put = put)")
    until(lambda: NOT_SAVING not in visitor.text, "the retry")

    # The connection is lost, and the store with it.
    visitor.tab.call("Storage.clearDataForOrigin", origin=origin, storageTypes="indexeddb")
    visitor.tap("end")
    assert NOT_SAVING not in visitor.text
    visitor.reload()
    assert visitor.moves() == 2


def test_a_store_that_is_refused_at_the_start_loses_nothing(visitor):
    visitor.tap("new", "start", "throw")
    visitor.tab.before_scripts("""window.refused = !sessionStorage.allowed;
        const open = indexedDB.open.bind(indexedDB);
        indexedDB.open = (...args) => {
            if (refused) throw new DOMException("no", "SecurityError");
            return open(...args);
        };
    """)
    visitor.reload()
    visitor.tap("new", "start")
    assert NOT_SAVING in visitor.text
    visitor.tab.js("(refused = false, sessionStorage.allowed = 1)")
    until(lambda: NOT_SAVING not in visitor.text, "the retry")
    visitor.reload()
    assert visitor.python("len(web.shell.app.store.unfinished())") == 2


@pytest.mark.parametrize("plain_http", [False, True])
def test_a_second_tab_cannot_touch_the_game(new_visitor, host, plain_http):
    url = host.url.replace("127.0.0.1", INSECURE_HOST) if plain_http else host.url
    first, second = new_visitor(), new_visitor()
    first.open(url)
    assert first.tab.js("isSecureContext") != plain_http
    first.tap("new", "start")
    second.open(url, "other-tab")
    first.tap("throw")
    assert first.moves() == 1

    second.tab.js("document.getElementById('remedy').click()")
    until(lambda: (first.state, second.state) == ("moved", "playing"), "the game to move")
    assert second.moves() == 1


def test_a_tab_that_has_lost_the_store_unawares_writes_and_shows_nothing(visitor):
    visitor.tap("new", "start")
    visitor.tab.js(
        "import(document.getElementById('main').src.replace('main', 'store')).then((m) => new m.Store().open())"
    )
    before = visitor.stored()
    visitor.tab.tap(visitor.find("throw"))
    until(lambda: visitor.state == "moved", "the tab to stop")
    assert visitor.stored() == before
