"""What the flow benchmarks share: tracing facts, scoring deliveries, and playing a plan."""
