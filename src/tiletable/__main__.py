import sys

from tiletable.cli import main

sys.exit(main())
