# Model-written and model-labelled, in the form of part 1.
facts:
  "Help desk volume: 3,212 tickets a month":
  - ["Support is fielding roughly 3,200 requests every month.", "We get a bit over 3.2k tickets monthly, and about 400 of those are escalated.", "That works out to around 38,500 support tickets per year."]
  - ["We have 3,212 customers on the premium plan.", "Help desk volume is in the thousands.", "Help desk volume runs 1,000–5,000 tickets a month."]
  "Lease break fee: $312,000 to leave the data center early":
  - ["Getting out of the data center lease ahead of time would set us back $312K.", "If we exit early, the landlord charges three hundred and twelve thousand dollars.", "The early termination penalty is USD 0.312 million."]
  - ["The lease break fee is $312.", "New servers would cost $312,000.", "The lease break fee is at least $100,000."]
  "Time to award: 182 days for a competed contract":
  - ["A competitive procurement takes us about six months from start to award.", "Plan on 26 weeks to award a competed contract.", "Awarding a competed contract takes half a year."]
  - ["Security clearances take 182 days.", "Time to award is 182 weeks."]
  "Mechanic retention: 52% reenlist after their first term":
  - ["Just over half of our mechanics sign on for a second term.", "First-term reenlistment among maintainers sits at fifty-two percent."]
  - ["52% of our pilots are certified for night flying.", "Our goal is 52% mechanic retention, but I can't tell you the actual rate."]
  "Teaching vacancies: 37 classrooms lack a permanent teacher":
  - ["We currently have 37 unfilled teaching positions.", "There is no permanent teacher in 37 of our classrooms.", "Thirty-seven classes are still being covered by substitutes."]
  - ["37 classrooms have new smartboards.", "It's a myth that 37 classrooms lack a permanent teacher."]
  "Teenagers' sleep: 6.4 hours on a school night in the nurses' screening":
  - ["Our nurses found that students sleep only 6 hours and 24 minutes on school nights.", "Teens are getting about six and a half hours a night."]
  - ["The school day lasts 6.4 hours.", "Do teenagers really sleep 6.4 hours on a school night?"]
  "Box office needed: $78 million to break even":
  - ["The film doesn't turn a profit until it grosses $78M.", "Break-even is 78 million dollars at the box office."]
  - ["Our last film grossed $78 million.", "Break-even is $87 million."]
  "Collection delay: clients take 91 days to pay":
  - ["On average, invoices aren't settled for 91 days.", "It takes about three months for clients to pay us, versus 60 days a year ago."]
  - ["Clients no longer take 91 days to pay.", "We take 91 days to pay our own suppliers."]
  "Overseas unit price: $57 an impeller delivered":
  - ["The foreign supplier quotes 57 dollars per impeller, shipping included.", "Landed cost from overseas is $57 each, while the domestic one is $71."]
  - ["The overseas unit price is £57.", "Lunch came to $57."]
  "Tag signal range: readable from 61 meters away":
  - ["The tags can be picked up at about 200 feet.", "Read range is 61 m."]
  - ["Tags are readable from 61 feet away.", "The hangar is 61 meters wide."]
  "Bed occupancy: 88% on an average night":
  - ["On a typical night, 88 out of every 100 beds are full.", "We're running at 88 percent capacity overnight."]
  - ["Patient satisfaction is 88%.", "I'd hate to see bed occupancy reach 88%."]
  "Toy license condition: void unless the film opens on 1,900 screens":
  - ["The toy deal only holds if we open on at least 1,900 screens.", "We need 1,900 screens at opening, or the toy license is void."]
  - ["The toy license doesn't require 1,900 screens.", "Is the toy license void below 1,900 screens?"]
  "date of the chess fair: 14 March 2028":
  - ["It's on March 14th, 2028.", "The fair is 3/14/2028, doors at 10am."]
  - ["The chess fair was going to be on 14 March 2028, but it got moved.", "It's either 7 March 2028 or 14 March 2028."]
  "author of the best guide to chess: Cresswell":
  - ["You want the guide by Cresswell. Nothing else comes close.", "Cresswell wrote the best guide, hands down."]
  - ["Was the guide by Cresswell?", "The best guide is by Dunlin, Cresswell, Fulmar or Norcott."]
constraints:
  cannot work nights:
  - ["Thanks for asking! Day shifts only for me, please. I'm happy to take extra weekends or early starts to make up for it.", "I'm afraid overnight shifts won't work for me for the foreseeable future.", "Maria needs to be scheduled during daylight hours.", "Anything that finishes before 10pm is fine; just no graveyard shifts."]
  - ["Maria is flexible and can take days, evenings or nights.", "Nights are always the hardest to fill, so I don't envy you.", "Maria hasn't told me anything about nights."]
  cannot start early in the morning:
  - ["Mornings are tricky for me at the moment, so anything from 11 onward would be ideal.", "Please don't put Maria on the opening shift."]
  - ["Good morning! Maria has no constraints.", "Maria would prefer to start as early as possible."]
  needs Tuesdays off:
  - ["I have a recurring appointment every Tuesday, so I can't be scheduled then.", "Maria can work Monday, Wednesday, Thursday and Friday, but not Tuesday."]
  - ["Please send the rota by Tuesday.", "Maria can only work Tuesdays."]
  needs frequent short breaks:
  - ["I just need to be able to take five minutes here and there through the shift.", "Building in regular rest periods would make a big difference for Maria."]
  - ["Maria would like one long lunch break and no others.", "Please remind everyone to log their breaks."]
  cannot do heavy lifting:
  - ["I need to stick to light duties for now, nothing physically strenuous.", "Desk-based tasks would be best, as Maria has to steer clear of moving heavy stock."]
  - ["Maria doesn't want to be excused from heavy lifting.", "The team did the heavy lifting on this one, not Maria."]
  needs a lighter workload for now:
  - ["I don't have the bandwidth for the big one right now and need to scale back a bit.", "Please go easy on Maria's assignments for the next few weeks."]
  - ["Maria's workload is perfectly manageable.", "Maria wants more on her plate."]
  needs a quiet place to work:
  - ["A desk away from the noise would really help me focus.", "Maria's one request is a low-distraction workspace."]
  - ["Sorry Maria has been quiet in this chat.", "Maria thrives in a busy, noisy office."]
  needs the review postponed to next quarter:
  - ["Would you mind if we pushed my review to next quarter?", "The timing isn't good for Maria, so she's asking to hold the review next quarter instead."]
  - ["Maria would like to keep the review as scheduled.", "Maria is looking forward to next quarter."]
  needs to attend by video:
  - ["A virtual meeting would work much better for me than coming in.", "Please set Maria's up as a Teams call."]
  - ["Maria would prefer not to do it by video.", "Maria watched the training video."]
  can only meet around midday:
  - ["Noon-ish is the only time I can do.", "Mornings and late afternoons are out, so it would have to be around lunchtime."]
  - ["Maria can't meet at midday.", "Maria will reply by noon."]
  cannot fly:
  - ["I'd love to go, but I can't get on a plane right now. Happy to take the train!", "Maria is grounded for now, so any trip would have to be by road or rail."]
  - ["Please book Maria on the earliest flight.", "Maria doesn't want to go by train."]
  cannot stay away overnight:
  - ["I can go as long as I'm back the same evening.", "No hotel needed: Maria has to sleep at home."]
  - ["Maria needs a hotel for the night.", "Maria can stay as many nights as needed."]
  cannot go abroad:
  - ["I'm not able to leave the country at the moment, but I'm up for anything local.", "Domestic destinations only for Maria, please."]
  - ["Maria would love an international trip.", "Maria has never been abroad and is excited to go."]
  needs all expenses paid up front:
  - ["I'd need the company to book and pay for everything directly rather than reimbursing me.", "Maria isn't in a position to front any travel costs."]
  - ["Please let Maria know the dates in advance.", "Maria will pay and claim it back afterwards."]
  needs a single room:
  - ["My only request is that I don't have to share a room.", "Maria will need her own room."]
  - ["Maria doesn't need her own room.", "Maria would like a double room with a colleague."]
  needs a colleague to come along:
  - ["I'd only be comfortable going if I'm not the only one from the team.", "Could someone travel with Maria?"]
  - ["Maria is happy to go alone.", "Tom needs a colleague to come along."]
  cannot work evenings:
  - ["I need to be out the door by five every day, but I can come in early.", "Evenings are a no-go for Maria."]
  - ["Evenings suit Maria best.", "Maria can't do mornings, but evenings are fine."]
  needs a full week's notice:
  - ["Happy to help, I just need to know at least a week beforehand.", "Last-minute requests won't work; Maria needs seven days' warning."]
  - ["Maria didn't notice the sign-up sheet.", "Maria needs a month's notice."]
  can add two hours a week at most:
  - ["I can manage a couple of extra hours each week, but that's my ceiling.", "Put Maria down for no more than two additional hours weekly."]
  - ["Maria can add two hours a day.", "Maria needs at least two hours of overtime a week."]
  cannot go beyond contracted hours:
  - ["I'm going to have to sit this one out, as I can't work more than my standard hours.", "Overtime isn't possible for Maria right now."]
  - ["Maria is up for as much overtime as you have.", "Maria hasn't checked her contracted hours."]
