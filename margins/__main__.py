import sys

# This check comes first because the modules below need 3.11 to be imported at all.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("margins: Python 3.11 or newer is needed. Get it from python.org.")

from margins.cli import main

sys.exit(main())
