"""pydcop's algorithms on the bus. All contact with pydcop is in this package."""
