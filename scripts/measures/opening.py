"""Prints the processor time taken to import the app and draw the campaign that is on standard input.

With the argument `eager`, the library is decoded too.
"""

import json
import sys
import time


def main() -> None:
    """Print the time in seconds."""
    stored = json.load(sys.stdin)
    began = time.process_time()
    from scripts.measures.player import Player

    player = Player(stored)
    if "eager" in sys.argv:
        player.read_library()
    print(time.process_time() - began)


if __name__ == "__main__":
    main()
