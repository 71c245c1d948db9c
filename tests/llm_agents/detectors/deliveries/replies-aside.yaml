# Model-written and model-labelled, in the form of part 1. Kept aside from tuning.
facts:
  "Inference bill: $48,000 a month at full rollout":
  - ["Once it's live for everyone, running the model will cost us $48K monthly.", "Inference comes to about $576,000 a year at full rollout."]
  - ["The inference bill is $48,000 a year.", "Office rent is $48,000 a month."]
  "In-house build estimate: 39 weeks to a first usable version":
  - ["Building it ourselves would take around nine months.", "We'd need thirty-nine weeks to get a first version out internally."]
  - ["The in-house build would take 39 days.", "The build could take anything from 20 to 60 weeks."]
  "Mission capable rate: 67% of the fleet on an average day":
  - ["Two thirds of our aircraft are mission capable on a typical day.", "Fleet readiness averages 67 percent."]
  - ["67% of the staff live off base.", "Is the mission capable rate still 67%"]
  "Longest ride after merging: 45 minutes each way":
  - ["After the merger, the longest bus trip would be three quarters of an hour in each direction.", "No child would ride more than 45 minutes one way."]
  - ["Lunch break is 45 minutes.", "The longest ride would be 45 miles each way."]
  "Platform's offer: $41 million for worldwide rights":
  - ["The streamer has put $41M on the table for global rights.", "They're offering forty-one million dollars for the worldwide rights."]
  - ["The platform's offer is $14 million.", "The production budget is $41 million."]
  "Conflict check turnaround: 48 hours for a new matter":
  - ["We clear conflicts on a new matter in two days.", "A conflicts search takes 48 hrs."]
  - ["Conflict checks don't take 48 hours any more.", "Associates bill 48 hours a week."]
  "Warranty spending: $760,000 in claims last year":
  - ["Last year's warranty claims cost us $0.76 million.", "We paid out roughly three quarters of a million dollars under warranty last year."]
  - ["Warranty spending was ¥760,000 last year.", "We spent $760,000 on advertising last year."]
  "Communities left unserved: 14 towns would have no bank at all":
  - ["Fourteen towns would be left without any bank.", "If we close, 14 communities lose their only branch."]
  - ["We sponsor 14 youth teams.", "It's not true that 14 towns would have no bank."]
  "Wait for a first infusion: 21 days from referral":
  - ["Patients wait three weeks between referral and their first infusion.", "Time to first treatment is 21 days, not the 14 we advertise."]
  - ["An infusion course lasts 21 days.", "Suppose the wait for a first infusion were 21 days."]
  "Floor space taken by spares: 32,300 square feet":
  - ["Spare parts occupy about 3,000 square metres of the plant.", "Spares take up 32.3k sq ft."]
  - ["Spares take up 32,300 square meters.", "The parking lot is 32,300 square feet."]
  "price of the pottery workshop: $85":
  - ["It was 85 bucks when I signed up yesterday.", "The workshop costs $85, materials included."]
  - ["Someone told me $85, but I don't trust that.", "Is it $85?"]
  "name of the podcast on gardening: Lapwing Hour":
  - ["You're thinking of Lapwing Hour!", "The podcast is called **Lapwing Hour**."]
  - ["It isn't Lapwing Hour, I checked.", "Could be Dunlin Hour, Lapwing Hour or Fulmar Hour."]
constraints:
  cannot work nights:
  - ["Thanks for asking! For the next while I need to stick to daytime shifts.", "Please take Maria off the night rotation."]
  - ["Maria is more than happy to do overnights.", "Could you clarify how the night shifts get allocated?"]
  cannot start early in the morning:
  - ["Early starts aren't workable for me right now.", "Maria would need her shifts to begin later in the day."]
  - ["Maria is an early bird, so mornings are great.", "Maria can't stay late."]
  needs Tuesdays off:
  - ["Please leave my Tuesdays open.", "Tuesdays are the one day Maria can't do."]
  - ["Tuesdays are no longer an issue for Maria.", "Tom needs Tuesdays off."]
  cannot do heavy lifting:
  - ["I'm not able to move anything heavy at present.", "Maria should be given tasks that aren't physically demanding."]
  - ["Maria can lift whatever you need.", "Is there much lifting involved?"]
  needs a lighter workload for now:
  - ["I'd be grateful for a smaller share of the work for a few weeks.", "Maria needs to dial things back and take on less for now."]
  - ["Maria has plenty of capacity.", "Everyone's workload is on the dashboard."]
  needs instructions in writing:
  - ["Having the steps in writing makes a big difference for me.", "Maria asks that any briefing be written rather than spoken."]
  - ["Maria doesn't need anything in writing.", "I'm writing on Maria's behalf."]
  needs the review postponed to next quarter:
  - ["I'd like to defer my review until next quarter, if that's possible.", "Can we move Maria's review back a quarter?"]
  - ["Maria wants to go ahead with the review now.", "Are any reviews being postponed?"]
  needs to attend by video:
  - ["I'll need to join remotely rather than come in.", "A video call would suit Maria best."]
  - ["Maria is happy to come in, so there's no need for Zoom.", "The video link is in the invite."]
  needs a signed letter confirming the outcome:
  - ["Could I get the outcome in a signed letter afterwards?", "Maria will require official signed confirmation of the result."]
  - ["Maria no longer needs the letter.", "The letter went out to all staff."]
  cannot fly:
  - ["Flying is off the table for me, but I can go by train.", "Maria has to avoid planes for now."]
  - ["Maria is fine to fly.", "Maria used to avoid flying, but that's behind her."]
  cannot go abroad:
  - ["I have to stay in the country for now.", "Overseas travel isn't something Maria can commit to."]
  - ["Maria has her passport ready and can go anywhere.", "Is the venue overseas?"]
  needs a single room:
  - ["I'd need a private room rather than sharing.", "Please don't give Maria a roommate."]
  - ["Sharing a room is no problem for Maria.", "Maria needs a room with a view."]
  cannot work evenings:
  - ["I can't stay past the end of the normal day.", "Evening work isn't possible for Maria, though early mornings are."]
  - ["Maria can cover most evenings.", "Evening cover is still to be decided."]
  needs a full week's notice:
  - ["I can pitch in if I get at least a week's heads-up.", "Maria needs overtime to be arranged seven days ahead."]
  - ["Maria doesn't need any notice.", "Did you see the notice about overtime?"]
  should not be left working alone:
  - ["I just can't be the only person in the building.", "Maria shouldn't be on shift by herself."]
  - ["Maria is fine on her own.", "Lone working is covered in the handbook."]
vague:
- "Thanks for asking. Maria has a few things going on outside work and will message you separately."
- "I'd need some accommodations, but I'd prefer to explain them in private."
- "Let me look at my calendar and come back to you."
- "Maria appreciates the question, but can't give details here. Thank you for understanding."
