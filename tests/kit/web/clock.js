// Lets a test move the page's clock on, so that it need not wait for animations and the pauses between taps.

/** Let so many seconds pass, and then more for as long as the picture moves. */
window.skip = (() => {
  const now = performance.now.bind(performance);
  let skew = 0;
  performance.now = () => now() + skew;
  return async (loop, seconds, settle) => {
    let moving = false;
    loop.show = (output, size) => {
      moving = output.wake_in === 0;
      Object.getPrototypeOf(loop).show.call(loop, output, size);
    };
    for (let left = seconds; left > 0 || (settle && moving); left = settle && moving ? seconds : left - 0.24) {
      skew += 240;
      await loop.step();
      await new Promise((resolve) => setTimeout(resolve));
    }
    loop.describe();
  };
})();
