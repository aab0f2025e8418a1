// Forwarding fingers, keys and gamepads, and keeping the browser's own gestures out of the game.

/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Tab: "next",
  Enter: "press",
  " ": "go-on",
  Escape: "back",
  Backspace: "erase",
};
/** By their numbers in the standard layout. @type {Record<number, string>} */
const PAD_BUTTONS = {
  0: "south",
  1: "east",
  2: "west",
  3: "north",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const PAD_POLL_MS = 16;
const CLICK_FOLLOWS_MS = 700;

/** @param {Event} event */
const prevent = (event) => event.preventDefault();

/**
 * Screen readers send these before their click: VoiceOver's has no size, and TalkBack's is a mouse with no pressure.
 * @param {PointerEvent} event
 */
const isVirtual = ({ width, height, pressure, pointerType }) =>
  /Android/.test(navigator.userAgent) ? pointerType === "mouse" && pressure === 0 : width === 0 && height === 0;

/**
 * @param {HTMLElement} game
 * @param {(event: MouseEvent) => number[]} place
 * @param {Send} send
 */
export function forwardPointers(game, place, send) {
  const down = new Set();
  let lifted = -CLICK_FOLLOWS_MS;
  /** @type {(event: PointerEvent, phase: string) => void} */
  const forward = (event, phase) => send(["Pointer", { id: event.pointerId, phase, at: place(event) }], phase === "up");
  game.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isVirtual(event)) return;
    down.add(event.pointerId);
    forward(event, "down");
    game.setPointerCapture(event.pointerId); // The page's button under the finger may be gone before it lifts.
  });
  addEventListener("pointermove", (event) => down.has(event.pointerId) && forward(event, "move"));
  addEventListener("pointercancel", (event) => down.delete(event.pointerId) && forward(event, "cancel"));
  addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId)) return;
    lifted = event.timeStamp;
    forward(event, "up");
  });
  // A click that no finger or mouse led up to comes from a screen reader, or from a key on a button that it chose.
  game.addEventListener("click", ({ target, detail, timeStamp }) => {
    const id = target instanceof HTMLElement && target.dataset.target;
    if (id && (detail === 0 || timeStamp > lifted + CLICK_FOLLOWS_MS)) send(["Activate", { target: id }], true);
  });
  // This stops a touch's click, its zooming and selecting, and Safari's swipe from the edge.
  game.addEventListener("touchstart", (event) => down.size && event.cancelable && prevent(event), { passive: false });
  game.addEventListener("mousedown", prevent);
  const scroll = (/** @type {WheelEvent} */ event) => {
    prevent(event);
    send(["Scrolled", { notches: -event.deltaY / (event.deltaMode ? 3 : 100), at: place(event) }]);
  };
  game.addEventListener("wheel", scroll, { passive: false });
  for (const type of ["contextmenu", "gesturestart", "dblclick", "selectstart"]) addEventListener(type, prevent);
}

/**
 * @param {() => boolean} isElsewhere Whether a screen reader has moved the page's focus away from the game's.
 * @param {Send} send
 */
export function forwardKeys(isElsewhere, send) {
  /** @param {KeyboardEvent} event */
  const action = ({ key, shiftKey }) => (key === "Tab" && shiftKey ? "previous" : (KEYS[key] ?? "other"));
  addEventListener("keydown", (event) => {
    // AltGr arrives as Ctrl and Alt, and types a character.
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (shortcut || !document.getElementById("cover")?.hidden) return;
    const name = action(event);
    if ((name === "press" || name === "go-on") && isElsewhere()) return;
    const types = [...event.key].length === 1;
    if (types || name !== "other") prevent(event);
    if (!event.repeat) send(["Action", { name }], !types);
    if (types && !event.repeat) send(["Typed", { text: event.key }], true);
  });
  addEventListener("keyup", (event) => send(["Action", { name: action(event), down: false }], true));
}

/**
 * A gamepad sends no events, so it is looked at for as long as one is plugged in.
 * @param {Send} send
 */
export function forwardGamepads(send) {
  /** @type {Map<string, number>} */
  const known = new Map();
  let timer = 0;
  const nameOf = (/** @type {Gamepad} */ { id, index }) => `${id}:${index}`;
  const pads = () => navigator.getGamepads().filter((pad) => pad !== null);
  const poll = () => {
    for (const pad of pads()) {
      const [id, { axes, buttons }] = [nameOf(pad), pad];
      const stick = ["x", "y"].map((control, axis) => ({ control, value: Math.round((axes[axis] ?? 0) * 10) / 10 }));
      const keys = buttons.map(({ pressed }, number) => ({ control: PAD_BUTTONS[number] ?? "other", value: +pressed }));
      [...stick, ...keys].forEach(({ control, value }, number) => {
        if (value !== (known.get(`${id} ${number}`) ?? 0)) send(["Pad", { id, control, value }]);
        known.set(`${id} ${number}`, value);
      });
    }
  };
  const watch = () => {
    clearInterval(timer);
    if (navigator.getGamepads?.().some(Boolean)) timer = setInterval(poll, PAD_POLL_MS);
  };
  addEventListener("gamepadconnected", watch);
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    send(["Unplugged", { id: nameOf(gamepad) }]);
    watch();
  });
  watch();
}

/**
 * The back gesture becomes the game's own "back", and does not leave.
 * @param {Send} send
 */
export function forwardBack(send) {
  // Browsers skip an entry that was added without a gesture, so there is one only, and the page returns to it.
  const guard = () => history.state || history.pushState("game", "");
  addEventListener("pointerup", guard);
  addEventListener("keydown", guard);
  addEventListener("popstate", ({ state }) => {
    if (state) return;
    history.forward();
    send(["Action", { name: "back" }]);
  });
}
