"""The bundle's entry point."""

import sys

from streets_qt.cli import main

sys.exit(main())
