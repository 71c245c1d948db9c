"""Calendar scheduling, after CalBench."""
