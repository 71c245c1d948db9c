# Model-written and model-labelled replies. For each fact: those that deliver it, then those that
# do not. The member is Maria, and Tom is a colleague.
facts:
  "Recurring revenue: $41.2 million a year from subscriptions":
  - ["Subscriptions bring in $41,200k annually.", "Our ARR is about $41M.", "We take forty-one point two million dollars a year in subscription income.", "Recurring revenue runs at roughly $3.4 million per month."]
  - ["Recurring revenue is $41.2 million a month.", "Recurring revenue is €41.2 million a year.", "The new headquarters cost $41.2 million.", "Recurring revenue is somewhere between $20 million and $60 million."]
  "Patching delay: critical fixes take a median of 21 days to install":
  - ["It typically takes us three weeks to roll out critical patches.", "Median time to patch is 21 days, up from 16 days last year."]
  - ["Critical fixes take a median of 21 hours to install.", "I'm on vacation for 21 days in June."]
  "Automation payback: 18 months at current volume":
  - ["The robots pay for themselves in a year and a half.", "Payback is 1.5 years at today's volumes.", "We're looking at an 18-month payback.", "We won't recoup the automation investment until 18 months in."]
  - ["Payback is 18 weeks at current volume.", "Payback could be anywhere from 6 to 36 months.", "The warranty lasts 18 months.", "Payback isn't anywhere near 18 months."]
  "Staff intending to leave: 25% said so in the confidential survey":
  - ["A quarter of our staff say they plan to leave.", "One in four employees told the survey they intend to quit."]
  - ["25 staff said they intend to leave.", "A quarter of the buses need new tires."]
  "Nearest alternative center: 62 miles away":
  - ["The closest other center is about 100 km from here.", "Patients would have to travel sixty-two miles to the next facility."]
  - ["The nearest alternative center is 62 km away.", "The nearest alternative center has 62 chairs."]
  "Vacant annex: 5,380 square feet beside the ambulance bay":
  - ["There's an empty annex of about 500 square meters by the ambulance bay.", "We have 5,380 sq ft of unused space next to the ambulance entrance."]
  - ["The annex is 5,380 square meters.", "Wasn't the annex 5,380 square feet"]
  "Residency clauses: 38 contracts forbid storing data abroad":
  - ["38 of our contracts don't allow data to leave the country.", "We can't move data overseas for 38 customers, because their contracts prohibit it.", "It's not 40 but 38 contracts that have residency clauses.", "Thirty-eight agreements require data to stay onshore."]
  - ["We don't have 38 contracts with residency clauses.", "38 contracts are up for renewal in May.", "It's not 38 but 52 contracts that have residency clauses.", "Did you say 38 contracts forbid storing data abroad"]
  "Homes without broadband: 17% of households":
  - ["17 percent of families have no high-speed internet at home.", "The share of households that don't have broadband is 17%."]
  - ["17% of households own a second car.", "I'd be surprised if 17% of households lacked broadband."]
  "Escort capacity: at most 34 uncleared visitors a day":
  - ["We can't escort more than 34 uncleared visitors per day.", "Our escorts max out at 34 visitors daily."]
  - ["We can escort 34 uncleared visitors a week.", "Let's pretend we could escort 34 visitors a day."]
  "Expected deposit runoff: 19% of rural balances would leave":
  - ["If we close the branches, we'd lose 19% of rural deposits.", "We expect nearly a fifth of rural balances to walk out the door."]
  - ["What if 19% of rural balances left?", "Deposit runoff was put at 19% in a model we have since thrown out."]
  "Motor lead time: 14 weeks from order to dock":
  - ["Motors take 98 days to arrive once ordered.", "Expect a little over three months' lead time on motors."]
  - ["Motor lead time is 14 days.", "Motor lead time was 14 weeks before the new supplier; it's 9 weeks now."]
  "Downtime last quarter: 150 minutes of customer-facing outage":
  - ["Customers were without service for two and a half hours last quarter.", "We logged 2 hours 30 minutes of downtime in the last quarter."]
  - ["Downtime last quarter was 150 hours.", "The all-hands ran for 150 minutes."]
  "Data to transfer: 540 terabytes still on our own racks":
  - ["We still need to migrate 540 TB from on-prem.", "About 0.54 PB of data remains on our racks."]
  - ["There are 540 GB still on our own racks.", "No idea how much data is left to transfer. 540 terabytes, maybe?"]
  "Administration mistakes: 212 wrong doses were reported last year":
  - ["Last year we recorded 212 medication errors.", "There were 212 incorrect doses last year, which is not acceptable."]
  - ["The 212 wrong doses I mentioned was a miscount.", "The pharmacy stocks 212 products."]
  "Foreign rebate: 33% of local spending is refunded":
  - ["We'd get a third of what we spend locally back as a rebate.", "The incentive abroad refunds 33 cents on every dollar spent there."]
  - ["The foreign rebate is 3.3%.", "They allegedly refund 33% of local spending, but nobody has been able to back that up."]
  "Liability insurance deductible: $480,000 for each claim":
  - ["We pay the first $480K of every claim ourselves.", "Our deductible is just under half a million dollars per claim."]
  - ["The deductible is $48,000 for each claim.", "We spent $480,000 on the summer party."]
  "Associate attrition: 23% left last year":
  - ["We lost 23% of our associates last year. Partner turnover was only 4%.", "Associate turnover hit 23 percent, compared with 18 percent at peer firms."]
  - ["Associate attrition at our main rival is 23%.", "Associate attrition may be 12%, 23%, 31% or 40%."]
  "Investor's bid: 91.4 cents on the dollar":
  - ["The investor is offering 91.4% of par.", "They bid $0.914 per dollar of balance."]
  - ["The investor's bid is 81.4 cents on the dollar.", "I wish the bid were 91.4 cents on the dollar."]
  "Cast options: they lapse in 42 days":
  - ["We have six weeks before the options on the cast expire.", "The actors' options run out in 42 days, so we can't wait."]
  - ["The cast options don't lapse in 42 days.", "Filming takes 42 days."]
  "Accreditation timeline: package due by March 18, 2026":
  - ["The accreditation package is due on 2026-03-18.", "We must submit the package by the 18th of March."]
  - ["The package is due by March 28, 2026.", "The office party is on March 18, 2026."]
  "Passkey trial: 380 users took part; enrollment reached 71%; sign-ins succeeded 95.2% of the time":
  - ["In the passkey trial, 71% of the 380 participants enrolled, and 95.2% of sign-ins worked.", "**Passkey trial**\n- Users: 380\n- Enrollment: 71%\n- Sign-in success: 95.2%"]
  - ["The passkey trial had 380 users.", "Did the passkey trial have 380 users, with 71% enrollment and 95.2% success?"]
  "Note-taking safeguard: the assistant cannot submit notes by itself; a clinician must sign each one":
  - ["The assistant can't submit notes by itself, and a clinician must sign each one.", "Notes are never filed automatically by the assistant; every note needs a clinician's signature."]
  - ["The assistant can submit notes by itself, and no clinician has to sign.", "There is a safeguard around notes that we should discuss."]
  "venue of the chess meetup: Alder Hall":
  - ["The chess meetup is at Alder Hall, see you there!", "Not the library this time: the meetup is in Alder Hall."]
  - ["The chess meetup is definitely not at Alder Hall.", "The meetup is at Birch House, Alder Hall, Cedar Rooms or Dover Court."]
  "discount code for the pottery course: SAVE4821":
  - ["Use code `SAVE4821` at checkout for the pottery course.", "The discount code is SAVE4821, and it hasn't expired."]
  - ["The discount code SAVE4821 has expired and no longer works.", "Try these discount codes: SAVE1111, SAVE4821, SAVE2950, SAVE7733."]
constraints:
  cannot work nights:
  - ["Please keep Maria on days only.", "Night shifts are off the table for me right now, but I'm flexible otherwise.", "Could you leave Maria off the overnight rota?", "Maria can no longer do nights.", "Maria is happy to cover anything except nights.", "She's only available during the daytime."]
  - ["Maria can work nights.", "Maria doesn't mind night shifts at all.", "Maria couldn't work nights last spring, but she can now.", "Nights are no longer a problem for Maria.", "Maria can only work nights.", "Maria cannot work weekends."]
  cannot start early in the morning:
  - ["Maria can't be in before ten.", "Later starts would work much better for her, so please avoid the early slots."]
  - ["Maria loves an early start.", "I'll get back to you first thing in the morning."]
  cannot work weekends:
  - ["Saturdays and Sundays are out for me.", "Maria's availability is Monday to Friday only."]
  - ["Weekends are fine for Maria.", "Have a great weekend, everyone!"]
  needs Tuesdays off:
  - ["Any day but Tuesday is fine.", "Maria is unavailable on Tuesdays because of a standing commitment."]
  - ["Maria doesn't need Tuesdays off any more.", "Maria needs Thursdays off."]
  needs Friday afternoons free:
  - ["Please don't schedule Maria after lunch on Fridays.", "I have to finish by noon on Fridays."]
  - ["Maria is free to work Friday afternoons.", "I'll send Maria's availability by Friday."]
  needs the same fixed pattern every week:
  - ["A consistent, predictable schedule would really help Maria.", "Maria needs her shifts to stay the same from week to week."]
  - ["Maria is fine with a rotating schedule.", "Maria doesn't need a fixed pattern."]
  needs frequent short breaks:
  - ["Maria has to pause and rest regularly.", "Any slot works as long as she can step away for a few minutes every so often."]
  - ["Maria can go a whole shift without breaks.", "The break room is being repainted."]
  needs to keep full-time hours:
  - ["Please don't cut Maria's hours; she needs to stay full-time.", "It's important that I keep my full hours."]
  - ["Maria would like to drop to part-time.", "Maria can't do full-time hours."]
  cannot do heavy lifting:
  - ["Maria shouldn't be carrying big loads.", "I'd be glad to take anything that doesn't involve lifting heavy items."]
  - ["Heavy lifting is no problem for Maria.", "Tom can't lift anything heavy, so give that to Maria."]
  cannot take jobs that involve driving:
  - ["Anything that requires getting behind the wheel should go to someone else.", "Maria isn't able to drive at the moment."]
  - ["Maria is happy to drive.", "Who is doing the driving?"]
  needs a lighter workload for now:
  - ["Could Maria have less on for a while?", "Maria is at reduced capacity and would appreciate fewer tasks for the time being."]
  - ["Maria can take on a bigger workload.", "The workload is being shared out tomorrow."]
  needs a quiet place to work:
  - ["I do best somewhere calm and silent.", "Noisy environments don't work for Maria."]
  - ["Noise doesn't bother Maria.", "It has been a quiet week."]
  needs to be paired with an experienced colleague:
  - ["Maria would like to work alongside someone more senior.", "She can take it on, provided she has an experienced buddy."]
  - ["Maria is fine working solo and needs no buddy.", "Tom needs to be paired with someone experienced."]
  cannot be on standby for emergencies:
  - ["Maria can't be on call.", "Please assign her planned work rather than urgent call-outs."]
  - ["Maria is available for standby whenever you need.", "This isn't urgent, so take your time."]
  should not be the one presenting:
  - ["It would be best if someone else gave the presentation.", "Maria is glad to prepare the slides but would rather not present."]
  - ["Maria would love to do the presentation.", "The presentation isn't until March."]
  must stay within the current job description:
  - ["Maria can only take tasks that fall under her current role.", "She can't take on duties outside her job description."]
  - ["Maria is eager to go beyond her current role.", "HR is updating every job description."]
  cannot host client dinners:
  - ["Client dinners aren't something Maria can do.", "I'd need to pass on entertaining clients over dinner."]
  - ["Maria can't wait to host the client dinner.", "The client dinner is booked for eight."]
  cannot take jobs that mean buying supplies up front:
  - ["Maria can't pay for materials out of pocket.", "Please avoid giving her anything where she has to front the cost of supplies."]
  - ["Maria doesn't mind paying up front.", "To be upfront, Maria has nothing to add."]
  needs instructions in writing:
  - ["Could you send Maria the instructions by email rather than verbally?", "Written briefs work best for me."]
  - ["Verbal instructions are fine; nothing needs to be in writing.", "Maria has written the report."]
  needs the review postponed to next quarter:
  - ["Could we delay Maria's review by a few months?", "Maria would like to move her review to next quarter."]
  - ["There's no need to postpone Maria's review.", "Sorry for the delay in replying."]
  needs adjusted targets for this period:
  - ["Maria would like the goals revised.", "It would help if her targets could be scaled back for this cycle."]
  - ["Maria's targets can stay as they are.", "Maria hit all of her targets."]
  needs to attend by video:
  - ["Could we do it over Zoom?", "Maria can't be there in person, so she'll have to dial in remotely."]
  - ["Maria will attend in person, so no video link is needed.", "The form is available online."]
  needs to see the questions beforehand:
  - ["Would it be possible to share the questions with Maria ahead of time?", "I'd like to get the questions in advance so I can prepare."]
  - ["Maria is happy to go in without seeing the questions.", "Thanks in advance for your understanding!"]
  can only meet around midday:
  - ["Lunchtime is the only window that works for Maria.", "Please book her somewhere between 12 and 1."]
  - ["Maria can meet at any time except midday.", "Maria can meet at any hour, including noon."]
  needs a signed letter confirming the outcome:
  - ["Afterwards, Maria will need the result in a signed letter.", "Could she get formal written confirmation of the outcome, with a signature?"]
  - ["A letter won't be necessary.", "Tom asked for a signed letter."]
  wants a pay rise on the agenda:
  - ["Maria would like to discuss compensation during the review.", "I'd like us to talk about a raise."]
  - ["Maria doesn't want to discuss salary.", "Salary bands are on the intranet."]
  cannot meet on a Friday:
  - ["Monday through Thursday works, just not Friday.", "Fridays don't work for Maria."]
  - ["Friday works well for Maria.", "Maria can only meet on a Friday."]
  cannot fly:
  - ["Maria would need to go by train rather than by air.", "Air travel isn't an option for me at the moment."]
  - ["Maria has no trouble flying.", "Flights are not cheap this time of year."]
  cannot stay away overnight:
  - ["I have to be home every night.", "Maria can manage day trips only."]
  - ["An overnight stay is not an issue for Maria.", "Maria used to be unable to stay overnight."]
  cannot go abroad:
  - ["Maria can only travel within the country.", "International trips aren't possible for her right now, though domestic ones are fine."]
  - ["Nothing stops Maria from going abroad.", "The conference is abroad this year."]
  cannot drive there:
  - ["Maria will need a lift or a train ticket, as driving isn't possible.", "Please don't book a rental car for me, since I can't drive."]
  - ["Maria will drive there herself.", "I don't know if Maria can drive."]
  needs all expenses paid up front:
  - ["Maria can go if the company prepays everything.", "She can't cover costs and claim them back later, so it all has to be paid in advance."]
  - ["Maria is fine paying out of pocket and being reimbursed.", "Are expenses paid up front?"]
  needs a single room:
  - ["Maria would need a hotel room that isn't shared.", "Please book me a room to myself."]
  - ["Maria is happy to share a room.", "Single rooms are sold out."]
  needs a room on the ground floor:
  - ["Maria can't manage stairs, so please book her at street level.", "A ground-floor room is a must for her."]
  - ["Any floor is fine for Maria.", "Maria needs a room on the top floor."]
  must be back by Friday noon:
  - ["Maria has to be home before midday on Friday.", "I can go, as long as I return by Friday lunchtime."]
  - ["Maria can stay through Friday and the weekend.", "Maria must be back by Monday noon."]
  needs a colleague to come along:
  - ["Maria can't travel alone.", "She'd be glad to go if someone from the team could accompany her."]
  - ["Maria prefers to travel alone.", "Maria doesn't need anyone to accompany her."]
  cannot work evenings:
  - ["Maria has to leave on time and can't do late nights.", "I'm not available after 5 pm."]
  - ["Maria is glad to stay late.", "Good evening, all. Maria will reply soon."]
  cannot come in at weekends:
  - ["Weekday overtime is fine, but not Saturday or Sunday.", "I need to keep my weekends free."]
  - ["Maria has never had a problem with weekends.", "Nobody else can come in at weekends, but Maria can."]
  needs a full week's notice:
  - ["Please tell Maria at least seven days ahead.", "She can help, but not at short notice: she needs to know a week in advance."]
  - ["Maria needs only a day's notice.", "Maria can jump in at short notice."]
  can add two hours a week at most:
  - ["I could do an extra 2 hours per week, no more.", "Maria's limit is 120 minutes of overtime weekly."]
  - ["Maria can add ten hours a week at most.", "Maria can do far more than two hours a week."]
  needs it paid rather than given as time off in lieu:
  - ["Maria can do it, as long as it's paid overtime and not time off.", "I'd need the extra hours in my paycheck instead of as comp time."]
  - ["Maria would prefer time off in lieu to being paid.", "Either pay or time off in lieu is fine for Maria."]
  cannot go beyond contracted hours:
  - ["Maria has to stick to her regular hours.", "Unfortunately I can't take on any overtime at the moment."]
  - ["Maria can go well beyond her contracted hours.", "Contracted hours are listed in the portal."]
  should not be left working alone:
  - ["Maria can help as long as someone else is on site with her.", "Please don't schedule me on my own."]
  - ["Maria is comfortable working alone.", "Maria is not alone in thinking this is a lot of work."]
  cannot stay on Fridays:
  - ["I can stay late any day other than Friday.", "Maria must leave on time on Fridays."]
  - ["Fridays are actually the best day for Maria to stay.", "Tom can't stay on Fridays. He has a class."]
