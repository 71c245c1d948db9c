"""The flow problem: facts, who holds and who wants each, and who may hear it."""
