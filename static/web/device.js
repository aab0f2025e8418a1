// What makes the page behave as an app: a screen that stays awake, full screen, and storage that is kept.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let wanted = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renewWakeLock();
}

/** The browser lets go of the lock whenever the page is hidden, and Safari may give it only on a gesture. */
async function renewWakeLock() {
  const before = wakeLock;
  wakeLock = (async () => {
    const held = await before;
    if (held && !held.released) {
      if (wanted) return held;
      await held.release();
    }
    return wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  })();
}

/** @param {HTMLElement} game */
export function behaveAsApp(game) {
  document.addEventListener("visibilitychange", renewWakeLock);
  addEventListener("pointerup", renewWakeLock);
  const installed = matchMedia("(display-mode: fullscreen), (display-mode: standalone)").matches;
  // Once only, so that whoever leaves full screen is left in peace.
  const enlarge = (/** @type {PointerEvent} */ { pointerType }) => {
    if (pointerType !== "touch" || installed) return;
    setTimeout(() => document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {}));
  };
  game.addEventListener("pointerup", enlarge, { once: true });
}

let asked = false;

/**
 * Ask the browser not to clear the saves when it is short of room. Never in full screen: Firefox leaves it to put
 * the question to the user, and the picture would jump under their finger.
 */
export function keepStorage() {
  if (asked || document.fullscreenElement) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * The page's messages come before Python, so they can't look the language up in the settings.
 * @param {string} language
 */
export function setLanguage(language) {
  if (document.documentElement.dataset.language === language) return;
  document.documentElement.lang = document.documentElement.dataset.language = language;
  try {
    localStorage.setItem("ferjekoen-language", language);
  } catch {
    // The messages then follow the browser's language.
  }
}
