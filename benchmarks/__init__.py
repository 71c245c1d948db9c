"""The benchmarks: each has its scenario format, generator, rules, prompts and scores."""
