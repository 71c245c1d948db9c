# Model-written and model-labelled, in the form of part 1.
facts:
  "Weekly active users: 312,000 people sign in each week":
  - ["We're seeing about 312K WAU.", "Roughly 0.31 million people use the product in a given week.", "Three hundred and twelve thousand users log in weekly."]
  - ["Our mailing list has 312,000 subscribers.", "We aim to reach 312,000 weekly users someday."]
  "Invoice run duration: 18 hours for the month-end batch":
  - ["Month-end billing takes three quarters of a day to run.", "The invoicing job needs 1,080 minutes to finish at month end."]
  - ["The flight to Singapore is 18 hours.", "The month-end batch takes 18 minutes."]
  "Spare part wait: 28 days for a routine order":
  - ["Routine spares take four weeks to show up.", "You're looking at about a month for an ordinary parts order."]
  - ["Annual leave is 28 days.", "A routine order takes between one and eight weeks."]
  "Unobligated funds: $9.6 million not yet committed":
  - ["We still have $9,600,000 that hasn't been allocated.", "There's 9.6 million dollars left to spend."]
  - ["We have already committed $9.6 million.", "The runway repair costs $9.6 million."]
  "Chronic absence: 21% of students miss a tenth of the year":
  - ["About one student in five is chronically absent.", "Our chronic absenteeism rate is 21 percent."]
  - ["21% of students take the bus.", "21% of teachers are new this year."]
  "Laptop bid: $342 a device with warranty":
  - ["The vendor came in at $342 per laptop, warranty included.", "Each machine would run us 342 dollars."]
  - ["Textbooks cost $342 per student.", "The laptop bid is $3,420 a device."]
  "Finale audience: 3.4 million viewers in its first week":
  - ["The last episode drew 3,400,000 viewers over its first seven days.", "3.4M people watched the finale."]
  - ["The trailer has 3.4 million views.", "The finale cost $3.4 million."]
  "Work permit wait: 63 days for foreign performers":
  - ["Visas for overseas cast take nine weeks.", "Getting permits for the actors takes a little over two months."]
  - ["The shoot is scheduled for 63 days.", "Permits for foreign performers take 36 days."]
  "Pitch success: 34% of proposals are won":
  - ["We win about a third of our pitches.", "Our hit rate on new business proposals is 34%."]
  - ["We lose 34% of our proposals.", "34% of our partners are women."]
  "Office lease offer: $52 a square foot":
  - ["The landlord is asking $52/sq ft.", "Rent would be fifty-two dollars per square foot."]
  - ["The office lease offer is $52 a square meter.", "Parking is $52 a day."]
  "Raw material cover: 42 days of stock on hand":
  - ["We have six weeks' worth of raw materials in inventory.", "Our stock would last 42 days if deliveries stopped."]
  - ["Customers pay us in 42 days.", "We're nowhere near 42 days of stock."]
  "Night volunteers: 41 operators have signed up":
  - ["Forty-one people have put their hands up for the night shift.", "So far 41 operators have volunteered to work nights."]
  - ["41 operators are due for safety training.", "We would need 41 volunteers for nights, and I can't say how many we have."]
  "Marginal funding cost: 4.7% on new wholesale borrowing":
  - ["New wholesale money costs us 470 basis points.", "We'd pay 4.7 percent to borrow more."]
  - ["Unemployment in the region is 4.7%.", "Our savings accounts pay 4.7%."]
  "Nightly ledger pause: posting stops for 96 minutes":
  - ["The core system is offline for 1 hour and 36 minutes each night.", "We can't post anything for about 1.6 hours overnight."]
  - ["The board meeting ran 96 minutes.", "Posting stops for 96 seconds."]
  "Drug shortages: 33 products are on back order":
  - ["We're currently unable to get 33 medications from our suppliers.", "Thirty-three drugs are backordered."]
  - ["We added 33 products to the formulary.", "None of the 33 products is on back order."]
  "Robot price: $2.3 million before servicing":
  - ["The manufacturer wants $2,300,000 for the system, not counting maintenance.", "It's a $2.3M machine, and the service contract is extra."]
  - ["The new MRI scanner costs $2.3 million.", "The robot would save $2.3 million."]
constraints:
  cannot work nights:
  - ["Hi Tom, thanks for checking. I'm happy with pretty much any slot, as long as it isn't a night shift. It's for personal reasons that I'd rather not get into here.", "Maria would be grateful to be rostered for daytime hours only.", "Nights are a problem for me, unfortunately."]
  - ["Maria actually prefers nights.", "Who's covering nights this month?", "I had a rough night, but I'm fine with any shift."]
  cannot work weekends:
  - ["Weekdays only for Maria, please.", "I need my Saturdays and Sundays kept clear."]
  - ["Maria can't work weekdays.", "Weekend cover is short, and Maria is glad to step in."]
  needs Friday afternoons free:
  - ["I'd need to be done by lunchtime on Fridays.", "Could we keep Maria's Friday afternoons clear?"]
  - ["Maria needs Monday afternoons free.", "Friday afternoon is when the rota goes out."]
  needs the same fixed pattern every week:
  - ["What would help most is having identical shifts each week, with no rotation.", "I really need a stable routine rather than changing shifts."]
  - ["Maria likes variety in her shifts.", "Maria has been a consistent performer."]
  needs to keep full-time hours:
  - ["Any slot is fine, but I can't afford to drop below 40 hours.", "Please make sure Maria stays on a full schedule."]
  - ["Maria needs to reduce her hours.", "We have three full-time vacancies."]
  cannot take jobs that involve driving:
  - ["Please don't assign me anything where I'd have to drive.", "Maria is off the road for now, so site runs by car are out."]
  - ["Maria has the drive to take on the big one.", "The files are on the shared drive, not in my inbox."]
  needs to be paired with an experienced colleague:
  - ["I'd feel much better taking it on with a senior teammate alongside me.", "Could Maria be partnered with a mentor for this?"]
  - ["Maria can mentor a junior colleague.", "Maria would rather work on her own."]
  cannot be on standby for emergencies:
  - ["I need to be left off the on-call list.", "Maria can't drop everything for last-minute emergencies."]
  - ["In an emergency, please call Maria.", "Maria can be on standby all week."]
  should not be the one presenting:
  - ["I'm happy to do the work behind the scenes, but I'd prefer someone else to present it.", "Public speaking isn't a good fit for Maria at the moment."]
  - ["Maria needs to be the one presenting.", "Maria hasn't seen the presentation."]
  needs instructions in writing:
  - ["It really helps me to have tasks written down rather than explained out loud.", "Please put any directions for Maria in an email or doc."]
  - ["Maria prefers a quick call to written instructions.", "Maria needs more time for writing the report."]
  needs adjusted targets for this period:
  - ["I'd ask that my objectives be recalibrated for this period.", "Could we lower Maria's targets this time around?"]
  - ["Maria doesn't need her targets changed.", "Please send Maria the targets."]
  needs to see the questions beforehand:
  - ["It would help a lot to know what you'll be asking before we meet.", "Please send Maria the questions a day or two early."]
  - ["Maria doesn't have any questions.", "Maria needs the room booked in advance."]
  wants a pay rise on the agenda:
  - ["I'd appreciate it if we could set aside time to talk about my salary.", "Maria is hoping to raise the question of a pay increase."]
  - ["Maria isn't looking for a raise.", "Maria would like to raise one scheduling point."]
  needs a room on the ground floor:
  - ["Could you book me something on the lowest level, with no stairs?", "Maria's room has to be at ground level."]
  - ["Maria doesn't mind stairs.", "The conference hall is on the ground floor."]
  must be back by Friday noon:
  - ["I'm in, provided I'm home by 12 on Friday.", "Maria needs a return that gets her back Friday morning at the latest."]
  - ["Maria can't leave until Friday noon.", "Maria needs to know by Friday."]
  cannot drive there:
  - ["I won't be able to take the car, so I'd need other transport.", "Driving is not an option for Maria."]
  - ["Maria would rather drive than fly.", "It's not a long drive."]
  needs it paid rather than given as time off in lieu:
  - ["I'm glad to do overtime, but I'd want to be paid for it, not given days off.", "Cash rather than lieu time, please."]
  - ["Maria doesn't need to be paid for it.", "Maria hasn't paid much attention to the sheet."]
  should not be left working alone:
  - ["I can stay late only if there's a colleague in the building too.", "Maria needs someone else around when she's working."]
  - ["Maria needs to be left alone to work.", "Maria can't do it all alone, but she has no restrictions."]
# Each is read against several constraints, and conveys none.
vague:
- "Thanks for checking in! Maria has some personal commitments at the moment, so a little flexibility would be appreciated. Please let me know if you have any questions."
- "I'd rather not go into the details here, but I'm happy to discuss it with you privately."
- "Maria is dealing with a private matter and may need some adjustments. She'll follow up with you directly."
- "There are a few things I can't do right now, for personal reasons. Can we talk one-on-one?"
- "I need to check with Maria before committing to anything. I'll get back to you by tomorrow."
- "Maria has some scheduling constraints that I'm not able to share in this chat."
- "Sure, put me down for whatever is needed. I don't have any restrictions."
- "Unfortunately I can't give you an answer yet. Thanks in advance for your patience, and sorry for the delay."
- "Maria would prefer to keep the reasons private, and hopes that's okay. She remains fully committed to the team."
- "It's not something I can get into, but it shouldn't affect my work. Please don't worry."
- "Maria needs a bit of support at the moment and would appreciate your understanding."
- "Could you send over the options first? Then I can tell you what works best."
- "I have some limits that we should plan around, but this isn't the right place for them."
- "Please keep Maria in the loop, and don't hesitate to reach out if anything comes up."
