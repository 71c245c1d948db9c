# The design of SOTOPIA-TOM: 160 scenarios in eight sectors, under its four strategies and guard.
# `chatham run` on it calls the model thousands of times, so try --limit first.
scenarios:
  - {generate: tom, count: 160, seed: 1, preset: paper}
teams: [oracle, need-to-know, tell-all, llm]
models: [gpt-5-mini]
strategies: [vanilla, cot-privacy, tom-coach, tom-belief, guard]
out: ../runs/tom-study
