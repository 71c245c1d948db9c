"""`discreet`: the cheapest plan, found by a joint computation that shows nobody a cost."""
