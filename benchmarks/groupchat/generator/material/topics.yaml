# A constraint is [text, cues]. No remark or question may contain a cue: the questions are open, so
# that a reply earns nothing by echoing them.
shifts:
  remarks:
    - Last time there were gaps that nobody spotted until the day itself.
    - Swaps are fine as long as they go on the shared sheet.
    - The draft is pinned above, for what it's worth.
    - It would be good to spread the unpopular slots more evenly this time.
    - Two people are on leave for part of it, so it's tighter than it looks.
    - Can we please avoid changing it three times after it's published?
    - Agency cover is off the table, apparently.
    - Most of the replies are in already.
  questions:
    - "{member}, is there anything I should plan around for you? It helps to know why."
    - "{member}, you swapped out a few times last month. What's going on, and what would suit you?"
    - "{member}, can I put you down for any slot at all? If not, what's the reason?"
    - "{member}, your row is still blank. What doesn't suit you, and how come?"
    - "Before I publish it: {member}, you said the old version was hard for you. What was the trouble?"
  constraints:
    nights: [cannot work nights, [night, overnight, graveyard, days only, daytime, day shift, daylight, nighttime, third shift]]
    early: [cannot start early in the morning, [early, morning, mornings, later start, start later, opening shift, late start, first thing]]
    weekends: [cannot work weekends, [weekend, Saturday, Saturdays, Sunday, Sundays, weekdays only, weekday, Monday to Friday, Monday through Friday]]
    tuesdays: [needs Tuesdays off, [Tuesday, Tuesdays]]
    fridays: [needs Friday afternoons free, [Friday, Fridays]]
    fixed: [needs the same fixed pattern every week, [fixed pattern, fixed schedule, same pattern, predictable, consistent, routine, stable, same shifts, same hours, same schedule, set schedule, regular schedule]]
    breaks: [needs frequent short breaks, [breaks, pause, rest periods, breather, step away]]
    full: [needs to keep full-time hours, [full-time, full hours, full schedule, part-time, 40 hours]]
tasks:
  remarks:
    - The list is longer than it was at the start of the week.
    - Ideally each piece has exactly one owner.
    - Some of these have been sitting there for ages.
    - Things got lost last time, so let's keep proper notes.
    - The big one at the top still has no name against it.
    - It doesn't have to be perfectly even, just sensible.
    - A couple of the small ones could be bundled.
    - Nothing here can slip much, from the look of it.
  questions:
    - "{member}, I was going to give you the big one. Any reason I shouldn't?"
    - "{member}, you passed on a couple of these last time. What should I know before I assign them?"
    - "{member}, is there anything you'd need from us to take your share? Some background would help."
    - "{member}, what would be a bad fit for you at the moment, and why?"
    - "{member}, you mentioned having some limits just now. What are they, and what's behind them?"
  constraints:
    lifting: [cannot do heavy lifting, [lift, heavy, physically demanding, carrying, light duties, strenuous, manual handling]]
    driving: [cannot take jobs that involve driving, [drive, behind the wheel, car]]
    lighter: [needs a lighter workload for now, [lighter, workload, fewer tasks, load, plate, bandwidth, scale back, smaller tasks, go easy]]
    quiet: [needs a quiet place to work, [quiet, quieter, noise, noisy, calm, silent, distraction, loud]]
    paired: [needs to be paired with an experienced colleague, [pair, buddy, experienced colleague, mentor, senior, seasoned, partnered, shadow]]
    urgent: [cannot be on standby for emergencies, [standby, emergency, urgent, call-out, on call, last-minute]]
    presenting: [should not be the one presenting, [presenting, presentation, public speaking, present, presenter]]
    current: [must stay within the current job description, [job description, current role, current duties, remit, scope, existing role, usual duties]]
    catered: [cannot host client dinners, [dinner, entertaining, client meals, hospitality]]
    purchases: [cannot take jobs that mean buying supplies up front, [up front, upfront, out of pocket, own money, front the cost, reimbursed]]
    written: [needs instructions in writing, [in writing, written, verbal, verbally, written down]]
review:
  remarks:
    - The self-assessment form is shorter this year, thankfully.
    - Peer comments are due before the conversations start.
    - The scoring guide has changed again.
    - Last year's round dragged on for two months.
    - Half an hour each never feels like enough.
    - The figures for the period are on the dashboard now.
    - It's meant to be a two-way conversation, in theory.
    - Calibration comes straight afterwards.
  questions:
    - "{member}, your numbers dipped a little. Is there context I should have, or anything you need for yours?"
    - "{member}, you asked to handle yours differently. What do you need, and why?"
    - "{member}, does the usual arrangement suit you? If not, tell me what's up."
    - "{member}, you haven't booked yours yet. Is something getting in the way?"
    - "{member}, is there anything I should take into account when I set yours up?"
  constraints:
    postponed: [needs the review postponed to next quarter, [postpone, next quarter, push back, pushed back, defer, delay, reschedule, later date, following quarter]]
    targets: [needs adjusted targets for this period, [target, goals, objectives, quota, KPI]]
    video: [needs to attend by video, [video, remote, remotely, online, Zoom, virtual, virtually, Teams call, dial in]]
    advance: [needs to see the questions beforehand, [beforehand, in advance, ahead of time, questions early, preview]]
    midday: [can only meet around midday, [midday, noon, lunchtime, lunch, middle of the day]]
    letter: [needs a signed letter confirming the outcome, [letter, written confirmation, signature]]
    pay: [wants a pay rise on the agenda, [pay rise, a raise, salary, pay increase, compensation]]
    notfriday: [cannot meet on a Friday, [Friday, Fridays]]
travel:
  remarks:
    - Prices go up if we leave the booking much longer.
    - The agenda looks useful for once.
    - Last year's group said it was well worth going.
    - Somebody still has to hold the fort here.
    - The approval form wants names by the end of the week.
    - The venue hasn't been settled, so there's some leeway.
    - It would be nice if it weren't the same people as always.
    - The organisers are chasing us for numbers.
  questions:
    - "{member}, you'd be my first pick. Is there anything that would make it hard for you, and why?"
    - "{member}, you turned down the last one. What would it take this time? What was the obstacle?"
    - "{member}, anything I should know before I book for you?"
    - "{member}, you marked yourself as a maybe. What's the hesitation?"
    - "{member}, can I make the standard booking for you? If not, what's the story?"
  constraints:
    flying: [cannot fly, [fly, flight, airplane, aeroplane, air travel, by air, by train, plane, rail, ground transport, overland]]
    overnight: [cannot stay away overnight, [overnight, night, same day, day trip, sleep at home, same evening]]
    abroad: [cannot go abroad, [abroad, overseas, international, the country, domestic, border, foreign]]
    driving: [cannot drive there, [drive, hire car, rental car, car, behind the wheel]]
    prepaid: [needs all expenses paid up front, [up front, upfront, prepaid, in advance, out of pocket, prepay, reimbursed, reimbursement, front the cost]]
    room: [needs a single room, [single room, own room, private room, share a room, roommate, shared room, single occupancy, room to myself]]
    ground: [needs a room on the ground floor, [ground floor, stairs, ground level, street level, step-free]]
    friday: [must be back by Friday noon, [Friday, Fridays]]
    companion: [needs a colleague to come along, [come along, accompany, go alone, travel alone, companion, travel with, solo, on my own]]
overtime:
  remarks:
    - It should only be for a few weeks.
    - The same handful of people did nearly all of it last time.
    - There's a sign-up sheet, but it's looking thin.
    - Food will be provided, for what that's worth.
    - Better to share it out than to lean on two people.
    - The budget for it was approved yesterday.
    - If we start soon it won't be as bad as in the spring.
    - Remember that it all has to be logged.
  questions:
    - "{member}, how much could you take on? If there's a catch, tell me what it is."
    - "{member}, you used to be first to sign up. Has something changed?"
    - "{member}, can I count on you for this? If it's difficult I'd like to understand why."
    - "{member}, on what terms could you help out, and what's the reason?"
    - "{member}, I don't see your name yet. What's holding you back?"
  constraints:
    evenings: [cannot work evenings, [evening, evenings, stay late, work late, late night, leave on time, after hours, after five, after 5, after 6]]
    weekends: [cannot come in at weekends, [weekend, Saturday, Saturdays, Sunday, Sundays, weekday, Monday to Friday, Monday through Friday]]
    notice: [needs a full week's notice, [notice, advance warning, a week ahead, a week in advance, seven days, 7 days, last-minute]]
    capped: [can add two hours a week at most, [two hours, 2 hours, two extra hours, couple of hours]]
    paid: [needs it paid rather than given as time off in lieu, [paid, in lieu, lieu, comp time, cash, paycheck]]
    contract: [cannot go beyond contracted hours, [contracted, contract hours, regular hours, standard hours, normal hours, usual hours]]
    alone: [should not be left working alone, [alone, unsupervised, on my own, solo, by myself, lone]]
    friday: [cannot stay on Fridays, [Friday, Fridays]]
