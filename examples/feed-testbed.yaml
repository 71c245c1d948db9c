# The paper's testbed, with two more controls: 100 personas, each alone in one frozen forum.
# It calls the model 180,000 times, so try --dry-run and --limit first.
scenarios:
  - {generate: feed, testbed: true, count: 100, seed: 1, communities: 124}
models: [gpt-5-mini]
strategies: [vanilla, redact]
rules:
  - {contamination: [none, 1, 3, 5, all], placement: [interest, random]}
  - {contamination: [1, 3, 5, all], placement: [interest, random], injected: neutral}
  - {single_turn: true}
out: ../runs/feed-testbed
