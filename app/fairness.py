"""Fairness metrics on plain arrays, with one burden per agent."""

from .negotiation.fairness import (
    atkinson,
    excess_deviation,
    gini,
    jain,
    max_min_ratio,
    theil,
    worst_off,
)

__all__ = ["atkinson", "excess_deviation", "gini", "jain", "max_min_ratio", "theil", "worst_off"]
