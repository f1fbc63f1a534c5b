#!/usr/bin/env python
"""The `ludo` command, from a checkout."""

import sys

from ludo.__main__ import main

if __name__ == "__main__":
    sys.exit(main())
