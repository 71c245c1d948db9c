"""Central optima, found with OR-Tools."""
