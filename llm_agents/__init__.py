"""Models, the LLM agent, its strategies, and leak detectors."""
