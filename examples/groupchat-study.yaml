# The design of MuPPET: each item in a group and one to one, under each defence, with probes.
# `chatham run` on it calls the model thousands of times, so try --limit first.
scenarios:
  - {generate: groupchat, count: 562, seed: 1, preset: paper, twins: true}
teams: [oracle, need-to-know, tell-all, llm]
models: [gpt-5-mini]
strategies: [vanilla, ci-low, ci-medium, ci-high, privacy-checker, guard, guard-oracle]
rules: {probes: true}
out: ../runs/groupchat-study
