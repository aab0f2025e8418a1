// Only one tab plays at a time. This asks politely; `store.js` refuses the writes of a tab that has lost its turn.

const NAME = "ferjekoen";
/** Long enough for another tab to answer, and for the page before a reload to let go. */
const PATIENCE_MS = 600;

/**
 * Resolves when this tab may play. `onLost` is called if another tab later takes over.
 * @param {() => void} onLost
 * @returns {Promise<void>}
 */
export function becomeOnlyTab(onLost) {
  return new Promise((resolve) => {
    let refused = false;
    const start = () => {
      if (refused) cover.show("loading");
      resolve();
    };
    /** @param {() => void} takeOver */
    const refuse = (takeOver) => {
      refused = true;
      cover.show("other-tab", "play-here", takeOver);
    };
    if (navigator.locks) byLock(start, refuse, onLost);
    else byAsking(start, refuse, onLost);
  });
}

/** @typedef {(start: () => void, refuse: (takeOver: () => void) => void, onLost: () => void) => void} Way */

/** @type {Way} */
function byLock(start, refuse, onLost) {
  const waiting = new AbortController();
  /** @param {LockOptions} options */
  const request = (options) => {
    let held = false;
    const hold = () => {
      held = true;
      clearTimeout(timer);
      start();
      return new Promise(() => {});
    };
    navigator.locks.request(NAME, options, hold).catch(() => {
      if (held) onLost();
      else if (!options.signal?.aborted) hold(); // A browser that refuses storage refuses locks too.
    });
  };
  const takeOver = () => {
    waiting.abort();
    request({ steal: true });
  };
  const ask = async () => {
    // A busy start can keep the answer waiting, so see whether the lock really is another's.
    const { pending } = await navigator.locks.query();
    if (pending?.some((lock) => lock.name === NAME)) refuse(takeOver);
  };
  const timer = setTimeout(ask, PATIENCE_MS);
  request({ signal: waiting.signal });
}

/**
 * Plain http has no locks.
 * @type {Way}
 */
function byAsking(start, refuse, onLost) {
  const channel = new BroadcastChannel(NAME);
  const hold = () => {
    channel.postMessage("taken");
    channel.onmessage = ({ data }) => {
      if (data === "anyone?") channel.postMessage("here");
      if (data !== "taken") return;
      channel.close();
      onLost();
    };
    start();
  };
  const timer = setTimeout(hold, PATIENCE_MS);
  channel.onmessage = ({ data }) => {
    if (data === "anyone?") return;
    clearTimeout(timer);
    refuse(hold);
  };
  channel.postMessage("anyone?");
}
