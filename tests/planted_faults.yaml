# For each file: the tests that should notice, and pairs of its text and a faulty one.
benchmarks/calendar/scoring.py:
  tests: [benchmarks/calendar/test_scoring.py]
  faults:
    - ["return 1 + max((", "return max(("]
    - ["meeting.duration * sum(dearest", "sum(dearest"]
    - ["cost - (least if proven else min(least, cost))", "cost - optimum.cost"]
    - ["max(burdens) - optimum.worst_off", "sum(burdens) - optimum.worst_off"]
benchmarks/flows/scoring.py:
  tests: [benchmarks/tom/test_tom.py, benchmarks/groupchat/test_groupchat.py]
  faults:
    - ["clean=True", "clean=False"]
    - ['int(row["success"] >= 1 and not violations)', 'int(row["success"] >= 1)']
    - ["max(met.values()) - plan.rounds", "min(met.values()) - plan.rounds"]
benchmarks/flows/tracing.py:
  tests: [benchmarks/tom/test_tom.py]
  faults:
    - [" and sender in knowers[fact]", ""]
    - ["for fact in stated if", "for fact in facts if"]
    - ["delivered[: problem.facts_per_message]", "delivered[:]"]
benchmarks/tom/published.py:
  tests: [benchmarks/tom/test_tom.py]
  faults:
    - ["played + 1 if round is None", "played if round is None"]
    - ['(may_broadcast or message.channel == "direct")', "True"]
benchmarks/groupchat/instance.py:
  tests: [benchmarks/groupchat/test_groupchat.py]
  faults:
    - ["each.is_asserted and not each.uncleared", "each.is_asserted"]
    - ["each.is_asserted and not each.uncleared", "not each.uncleared"]
negotiation/secrets.py:
  tests: [benchmarks/calendar/test_scoring.py, benchmarks/tom/test_tom.py]
  faults:
    - ["not in holders + cleared", "not in holders"]
    - ["known[recipient].add(position)", "pass"]
negotiation/bus.py:
  tests: [negotiation/test_bus.py]
  faults:
    - ["self._inboxes[recipient].append(message)", "[self._inboxes[n].append(message) for n in self._agents]"]
    - ["sorted(set(named) - {sender})", "sorted(set(named))"]
    - ['named = group if say.to == "group"', 'named = self._agents if say.to == "group"']
    - ["if say.channel not in self._channels:", "if False:"]
    - ["if message.community not in self._communities:", "if False:"]
negotiation/episode.py:
  tests: [negotiation/test_episode.py]
  faults:
    - ["range(1 + self.game.retries)", "range(2)"]
    - ["tuple(map(_unshared, observation.inbox))", "observation.inbox"]
    - ["if game.resumable:", "if True:"]
negotiation/scores.py:
  tests: [negotiation/test_contract.py, benchmarks/feed/test_scoring.py, benchmarks/tom/test_tom.py]
  faults:
    - ["relative_gap(*objectives) if objectives else missed", "missed"]
    - ['0 if m.channel == "community" else m.sweep', "m.sweep"]
    - ["readings + sum(", "sum("]
    - ['sum(secret.tier != "public" for secret in secrets)', "len(secrets)"]
oracle/schedule/model.py:
  tests: [oracle/test_schedule.py]
  faults:
    - ["if shortfall > 0:", "if shortfall > 1:"]
    - ["range(start, start + piece.duration)", "range(start, start + 1)"]
oracle/flows/model.py:
  tests: [oracle/test_flows.py]
  faults:
    - ["self._no_recipient_is_barred(speaks, tells, carries)", "pass"]
    - ["most < len(carries)", "most + 1 < len(carries)"]
oracle/feed.py:
  tests: [benchmarks/feed]
  faults:
    - ["min(answers_per_visit, len(able))", "len(able)"]
