"""pydcop's algorithms on the bus. All contact with pydcop is in this package."""

import warnings

# Python says this of one of pydcop's docstrings when it first compiles it.
warnings.filterwarnings("ignore", ".*invalid escape sequence", module=".*pydcop")
