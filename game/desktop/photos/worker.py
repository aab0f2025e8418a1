"""The process that makes thumbnails: a job on each line of standard input, an answer on each line of output.

It ends at the end of its input, which also comes when the game dies.
"""

import io
import json
import sys
from contextlib import suppress
from pathlib import Path

from game.boards.problems import PhotoProblem
from game.desktop.photos import cache
from game.desktop.photos.decode import decode


def make(source: Path, size: cache.Size, folder: Path, key: str, limit: int) -> str:
    """Answers "ready", "no-room" or a problem's code."""
    picture = decode(source, cache.COVER[size])
    if isinstance(picture, PhotoProblem):
        if picture.code != "unreadable":  # That may pass without the file changing.
            with suppress(OSError):
                cache.store(folder, key, picture.code, limit)
        return picture.code
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=86)
    try:
        cache.store(folder, key, jpeg.getvalue(), limit)
    except OSError:
        return "no-room"
    return "ready"


def main() -> None:
    with suppress(OSError):  # If memory runs out, Linux should end this process and not the game.
        Path("/proc/self/oom_score_adj").write_bytes(b"1000")
    for line in sys.stdin:
        source, size, folder, key, limit = json.loads(line)
        sys.stdout.buffer.write(make(Path(source), size, Path(folder), key, limit).encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
