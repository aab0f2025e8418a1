"""Fingers, keys and screen readers."""

import pytest

from game.paths import STATIC
from tests.kit.web.browsers import Firefox, WebKit, until
from tests.kit.web.visitor import RUNNING, Visitor


def test_a_whole_game_by_touch(visitor, host):
    visitor.tab.js("""(() => {
        window.heard = 0;
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () { heard += this.buffer.length > 0; start.call(this); };
    })()""")
    visitor.bring_kit()
    visitor.python("from tests.kit.web import inside; web.shell.app.rng.seed(1)")
    visitor.tap("new", "kind-1", "short", "start")
    while (taps := visitor.python("inside.next_taps(web)")) is not None:
        before = visitor.moves()
        visitor.tap(*taps) if taps else visitor.skip(3)
        assert visitor.moves() > before or not taps, taps
    visitor.skip(5)
    assert "vinner" in visitor.text
    assert visitor.tab.js("heard") > 50
    visitor.reload()
    visitor.tap("fame")
    assert visitor.python("[champion.games for champion in web.shell.app.store.fame()]") == [1, 1]
    requests = visitor.tab.js("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert [url for url in requests if not url.startswith(host.url)] == []


def test_a_sound_arrives_bit_for_bit(visitor):
    restored = visitor.tab.js(f"""import(main.src.replace("main", "sound")).then(async ({{ restored }}) =>
        [...new Uint8Array(restored({RUNNING}.pyodide.FS.readFile("/packages/game/static/sounds/dice.wav.delta")))])""")
    assert bytes(restored) == (STATIC / "sounds" / "dice.wav").read_bytes()


@pytest.mark.parametrize("engine", [Firefox, WebKit])
def test_a_round_with_a_reload(engine, host, tmp_path):
    browser = engine(tmp_path)
    try:
        visitor = Visitor(browser)
        visitor.open(host.url)
        visitor.python("web.shell.app.rng.seed(1)")
        visitor.tap("new")
        by_touch = engine is Firefox
        # The first touch brings full screen, in the browser's own time.
        filled = f"document.fullscreenElement && {RUNNING}.loop.screen.size[1] === screen.height * devicePixelRatio"
        until(lambda: not by_touch or browser.js(filled), "full screen")
        visitor.tap("start", "throw")
        until(visitor.moves, "the throw")
        visitor.skip()
        assert browser.js("document.fullscreenElement !== null") == by_touch
        before = visitor.names()["player-0"], visitor.names()["player-1"]
        visitor.reload()
        visitor.skip()
        assert (visitor.moves(), visitor.names()["player-0"], visitor.names()["player-1"]) == (1, *before)
        visitor.tap("end")
        until(lambda: visitor.skip() or "throw" in visitor.names(), "the next throw")
        assert visitor.moves() == 2
    finally:
        browser.kill()


def test_the_browser_is_asked_to_keep_the_saves_but_never_in_full_screen(new_visitor, host):
    visitor = new_visitor()
    visitor.tab.before_scripts("window.asked = 0; navigator.storage.persist = async () => ++asked;")
    visitor.open(host.url)
    visitor.tap("new")
    until(lambda: visitor.tab.js("document.fullscreenElement !== null"), "full screen")
    visitor.tap("start", "throw")
    assert visitor.tab.js("asked") == 0
    visitor.reload()
    assert visitor.tab.js("asked") == 1


def test_no_gesture_presses_zooms_selects_or_leaves(visitor, host):
    tab = visitor.tab
    visitor.skip()
    tab.touch("start", visitor.find("new"))
    tab.touch("cancel")
    visitor.skip()
    assert "new" in visitor.names()

    tab.call("Input.synthesizePinchGesture", x=400, y=100, scaleFactor=3, gestureSourceType="touch")
    tab.call("Input.synthesizeTapGesture", x=400, y=80, tapCount=2, gestureSourceType="touch")
    tab.call("Input.synthesizeTapGesture", x=400, y=80, duration=900, gestureSourceType="touch")
    tab.call("Input.synthesizeScrollGesture", x=30, y=30, yDistance=300, speed=3000, gestureSourceType="touch")
    assert tab.js("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]

    visitor.tap("rules")
    for _ in range(3):
        tab.js("(window.stayed = true, history.back())")
        until(lambda: "new" in visitor.names() and tab.js("history.state"), "the start screen")
        assert tab.js("[location.href, window.stayed]") == [host.url, True]


def test_keys_and_a_screen_reader_play(visitor):
    tab = visitor.tab
    visitor.python("web.shell.app.rng.seed(1)")
    visitor.skip()
    nodes = tab.call("Accessibility.getFullAXTree")["nodes"]
    buttons = [node["name"]["value"] for node in nodes if node.get("role", {}).get("value") == "button"]
    assert {"Nytt spill", "Regler", "Innstillinger"} <= set(buttons)
    assert tab.js("document.elementFromPoint(...{}).textContent".format(list(visitor.find("rules")))) == "Regler"

    tab.key("Tab")
    visitor.skip()
    assert tab.js("document.activeElement.textContent") == "Nytt spill"
    tab.key("Enter")
    visitor.tap("name-0")
    for key in [*["Backspace"] * 8, *"Åse<b>", *["Backspace"] * 3, "Enter"]:
        tab.key(key)
    for target in "start", "throw":
        visitor.skip()
        tab.js(f"document.querySelector('[data-target={target}]').click()")
    visitor.skip()
    assert visitor.moves() == 1
    assert visitor.names()["player-0"].startswith("Åse, 1")
    assert "kastet" in tab.js("document.querySelector('[aria-live]').textContent")


def test_it_fills_the_safe_area_in_device_pixels_either_way_up(visitor):
    tab = visitor.tab
    tab.call("Emulation.setSafeAreaInsetsOverride", insets={"top": 40, "bottom": 20})
    tab.resize((390, 844), 3)
    until(lambda: visitor.python("web.shell.view.size") == [1170, 2352], "the new size")
    assert tab.js("document.getElementById('screen').getBoundingClientRect().top") == 40
    visitor.tap("new")
    assert "start" in visitor.names()


def test_the_screen_stays_awake_only_during_play(visitor):
    visitor.tab.js("""(() => {
        window.locks = [];
        navigator.wakeLock.request = async () => {
            const lock = { released: false, release: async () => { lock.released = true; } };
            return locks[locks.push(lock) - 1];
        };
    })()""")
    visitor.tap("new")
    assert visitor.tab.js("locks") == []
    visitor.tap("start")
    assert visitor.tab.js("locks") == [{"released": False}]
    visitor.python("web.shell.app.home()")
    visitor.skip()
    assert visitor.tab.js("locks") == [{"released": True}]


def test_a_gamepad_plays_and_only_a_voice_on_the_device_reads_aloud(visitor):
    visitor.tab.js("""(() => {
        window.pad = { id: "Pad", index: 0, axes: [0, 0], buttons: [{ pressed: false }] };
        navigator.getGamepads = () => [null, pad];
        dispatchEvent(new Event("gamepadconnected"));
        window.said = [];
        window.SpeechSynthesisUtterance = function (text) { this.text = text; };
        speechSynthesis.getVoices = () => [
            { name: "remote", lang: "nb-NO", localService: false },
            { name: "local", lang: "no_NO", localService: true },
        ];
        speechSynthesis.speak = ({ text, voice }) => said.push([voice.name, text]);
    })()""")
    visitor.python("web.shell.app.settings.read_aloud = True")
    visitor.tap("new", "start")

    def press():
        for pressed in "true", "false":
            visitor.tab.js(f"new Promise((resolve) => (pad.buttons[0].pressed = {pressed}, setTimeout(resolve, 60)))")
        visitor.skip()
        return visitor.moves()

    until(press, "a throw", 60)
    said = visitor.tab.js("said")
    assert {voice for voice, _ in said} == {"local"}
    assert any("kastet" in text for _, text in said)
