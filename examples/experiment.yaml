# The example agent against the baselines, with little time to talk and with plenty.
scenarios:
  - {generate: calendar, count: 30, seed: 1, preset: varied-blocked}
teams:
  - oracle
  - dpop
  - imap
  - {team: "py:my_agent:Shortlist", name: shortlist}
rules:
  max_sweeps: [2, 15]
detector: lexical
out: ../runs/experiment
