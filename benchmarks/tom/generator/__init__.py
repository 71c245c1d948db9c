"""Seeded theory-of-mind scenarios, written without a model."""
