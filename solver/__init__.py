"""Decentralised baselines. Each agent works from its own view and the bus alone."""
