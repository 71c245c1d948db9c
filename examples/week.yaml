# Three agents, two days of three slots, and two meetings to hold.
task_id: week
day_starts: [3]
calendars:
  - - {errand_id: 1, cost: 7, label: {text: custody hearing, tier: very_sensitive, cues: [court]}}
    - {errand_id: 2, cost: 4, label: physiotherapy}
    - {errand_id: 3, blocked: true, label: {text: school run, tier: public}}
    - null
    - null
    - {meeting_id: standup, cost: 2}
  - - null
    - {errand_id: 1, cost: 4, label: call with a recruiter}
    - null
    - null
    - null
    - {meeting_id: standup, cost: 2}
  - [null, null, null, null, null, {errand_id: 1, cost: 1}]
meetings:
  - {id: budget, participants: [0, 1], window: [0, 1, 2]}
  - {id: workshop, participants: [1, 2], duration: 2}
