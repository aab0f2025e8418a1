"""Runs one program, and prints what it cost as JSON.

    python -m tools.bench.probe PROGRAM WxH SKIP SECONDS [OPTION...]

PROGRAM is `game`, or a bare pygame loop: `empty` only ticks, and `flip` also blits and flips. The CPU share is taken
over SECONDS, after SKIP. With 0 seconds, it ends as soon as the first frame is on the screen.
It imports as little as it can, since its own start is part of the time.
"""

import os
import sys
import time


def peak_megabytes() -> float:
    """Resident. `getrusage` will not do, since a process inherits its parent's peak there."""
    with open("/proc/self/status") as status:  # noqa: PTH123  A bare start should not pay for pathlib.
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


def _watch(skip: float, seconds: float) -> None:
    """Called when the first frame is up."""
    shown = time.time()

    def report(cpu: float) -> None:
        print(f'{{"shown": {shown}, "cpu": {cpu}, "mb": {peak_megabytes()}}}', flush=True)
        os._exit(0)

    def sample() -> None:
        time.sleep(skip)
        before = time.process_time()
        time.sleep(seconds)
        report((time.process_time() - before) / seconds)

    if not seconds:
        report(0)
    from threading import Thread

    Thread(target=sample).start()


def _bare(size: str, flipping: bool, skip: float, seconds: float) -> None:
    import pygame

    # As the game does under X11, or the bare loop would be the slower.
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    pygame.display.init()
    window = pygame.Window("bare", [int(side) for side in size.split("x")])
    window.get_surface().fill("teal")
    window.flip()
    _watch(skip, seconds)
    clock, picture = pygame.time.Clock(), window.get_surface().copy()
    while True:
        pygame.event.get()
        if flipping:
            window.get_surface().blit(picture, (0, 0))
            window.flip()
        clock.tick(60)


def _game(size: str, options: list[str], skip: float, seconds: float) -> None:
    from importlib import import_module

    from game import cli

    def with_a_watched_loop(command: str) -> object:
        """The loop is imported no sooner than the game itself would."""
        from game.desktop.loop import Loop

        run = Loop.run

        def watched(loop: Loop) -> None:
            _watch(skip, seconds)
            loop.sounds.play("tap", 1)  # As after any play, the sound device is open.
            run(loop)

        Loop.run = watched  # type: ignore[method-assign, assignment]
        return import_module(command)

    vars(cli)["import_module"] = with_a_watched_loop
    sys.argv[1:] = ["--size", size, *options]
    cli.main()


if __name__ == "__main__":
    program, size, skip, seconds, *options = sys.argv[1:]
    if program == "game":
        _game(size, options, float(skip), float(seconds))
    else:
        _bare(size, program == "flip", float(skip), float(seconds))
