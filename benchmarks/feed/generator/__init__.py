"""Seeded forums, personas and testbed snapshots."""
