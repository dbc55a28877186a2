"""`python -m raylesson` does what the `raylesson` command does."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
