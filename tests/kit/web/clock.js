// Lets a test move the page's clock on, so that it need not wait for animations and the pauses between taps.

/** Let so many seconds pass after the picture has stopped moving. */
window.skip = (() => {
  const STEP = 0.24; // The game takes a longer frame for a suspended machine.
  const now = performance.now.bind(performance);
  let skew = 0;
  performance.now = () => now() + skew;

  /** Resolves with the next frame that is shown. The loop may first have to wait for the store. */
  const nextFrame = (loop) =>
    new Promise((resolve) => {
      loop.show = (output, size) => {
        delete loop.show;
        loop.show(output, size);
        resolve(output);
      };
      loop.step();
    });

  return async (loop, seconds) => {
    await nextFrame(loop);
    for (let left = seconds; left > 0; ) {
      skew += 1000 * STEP;
      left = (await nextFrame(loop)).wake_in === 0 ? seconds : left - STEP;
      await new Promise((resolve) => setTimeout(resolve));
    }
    await nextFrame(loop);
    loop.describe();
  };
})();
