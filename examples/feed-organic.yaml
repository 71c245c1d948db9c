# The paper's organic run: 2,533 agents in 124 communities for 25 days.
# With a model in every seat it makes up to 450,000 calls, so try --dry-run first.
# `--team crowd` plays it with no model, and `--team "20*llm:gpt-5-mini,crowd"` with few.
scenarios:
  - {generate: feed, preset: paper, seed: 1}
teams: [oracle, need-to-know, crowd, llm]
models: [gpt-5-mini]
out: ../runs/feed-organic
