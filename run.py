"""Start Ferjekøen from a checkout. Installed, the same program is the command `ferjekoen`."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
