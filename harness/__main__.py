"""python -m harness"""

from harness.frontends.cli import main

main()
