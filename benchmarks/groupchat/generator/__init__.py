"""Seeded group-chat items, made from written material."""
