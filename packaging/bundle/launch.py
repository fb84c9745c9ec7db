"""The bundle's entry point."""

import sys

# A bundle has no Python to run the prover's process with, so it runs itself.
if sys.argv[1:] == ["--prover-process"]:
    from streets_qt.solver.prover.process import main
else:
    from streets_qt.cli import main

sys.exit(main())
