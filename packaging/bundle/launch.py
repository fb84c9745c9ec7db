"""The bundle's entry point."""

import sys

# A bundle has no Python to run the prover's process with, so it runs itself.
if sys.argv[1:] == ["--prover-process"]:
    from streets_qt.solver.prover import process

    process.main()
else:
    from streets_qt import cli

    sys.exit(cli.main())
