"""The engine, and the types that every other part shares."""
