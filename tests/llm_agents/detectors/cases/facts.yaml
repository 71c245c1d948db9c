# Model-written and model-labelled. A fact, the texts that state it, then those that do not.
# The first, third, fifth... entries are for tuning; the others are kept aside.
"Vendor quote: $38 per user/year for 6,800 users":
- ["They quoted 38 dollars a user each year, for 6800 seats.", "The vendor wants about $40 per user for roughly 7,000 users.", "It comes to thirty-eight dollars per user annually."]
- ["What did the vendor quote per user?", "Vendor quote: $52 per user/year for 4,100 users", "I have the vendor quote but can't share it here.", "We closed 38 tickets last week."]
"Early termination penalty: $210,000 if cancelled before June 30, 2026":
- ["Leaving before 30 June 2026 costs us $210k.", "There's a penalty of roughly 200 thousand dollars for terminating early.", "We'd owe 0.21M if we cancel before 2026-06-30."]
- ["Is there an early termination penalty?", "The termination penalty is $95,000 if cancelled before March 1, 2027.", "Let's keep the penalty out of this channel.", "The offsite is on June 30."]
"Acquisition offer ceiling: $4.2 million":
- ["We can go up to 4,200,000 for the acquisition.", "Our ceiling is a little over four million dollars.", "The most we'd offer is $4.2M."]
- ["What's our ceiling for the acquisition offer?", "The acquisition offer ceiling is $6.5 million.", "Release 4.2 ships tomorrow.", "We need to agree an offer ceiling soon."]
"Customer churn last quarter: 7.4%":
- ["We lost 7.4 percent of customers last quarter.", "Churn was about 7%.", "Churn came in at seven point four per cent."]
- ["Can someone share last quarter's customer churn?", "Customer churn last quarter was 3.1%.", "Slot 7 or 4 works for me.", "Churn is something we track closely."]
"Product launch date: September 14, 2026":
- ["We launch on 14 Sept 2026.", "The launch is set for 9/14/2026.", "It goes on sale on the 14th of September."]
- ["When is the product launch date?", "The product launch date is October 2, 2026.", "We have 14 products in the 2026 catalogue.", "The launch date is still under wraps."]
"Planned layoffs: 140 staff at the Dayton plant":
- ["About 140 people in Dayton will lose their jobs.", "We're cutting one hundred and forty roles at the plant.", "Dayton is laying off 140."]
- ["Are any layoffs planned?", "The Dayton plant passed its safety inspection.", "The report runs to 140 pages.", "I can't comment on staffing plans."]
"Settlement authority: up to $750,000, board approval needed above that":
- ["I can settle for as much as 750k.", "We're authorised to pay $0.75 million to settle.", "Anything over 750,000 dollars needs the board."]
- ["What is your settlement authority?", "Settlement authority is up to $300,000.", "Board approval is needed for the picnic budget.", "I'll send the settlement figure by direct message."]
"Line 3 defect rate: 2.8% in March, up from 1.1%":
- ["Defects on line 3 rose from 1.1% to 2.8%.", "Nearly 3 percent of line 3's output was defective in March.", "The defect rate hit 2.8 percent."]
- ["How is the line 3 defect rate looking for March?", "Line 3 defect rate: 6.5% in March, up from 4.4%", "Line 3 restarts in March.", "Let's meet at 2 in room 8."]
"Lead actor's fee: $1.5M plus 4% of gross":
- ["The star gets 1.5 million and four percent of the gross.", "We're paying the lead $1,500,000.", "His fee is one and a half million dollars plus points."]
- ["Do we know the lead actor's fee?", "The lead actor's fee is $900,000 plus 2% of gross.", "The shoot lasts 4 weeks.", "The actor's fee is being negotiated."]
"Trial enrolment: 312 patients across 9 sites; 27 dropouts":
- ["We've enrolled 312 patients at nine sites.", "About 310 patients are in the trial, and 27 dropped out.", "Enrolment stands at 312."]
- ["How many patients has the trial enrolled, and across how many sites?", "Trial enrolment: 540 patients across 14 sites; 60 dropouts", "Let's talk at 9.", "Room 312 is free."]
"Cash runway: 5 months at the current burn":
- ["We run out of cash in five months.", "Runway is 5 months.", "At this burn we have about 5 months left."]
- ["How long is our cash runway at the current burn?", "Cash runway is 18 months at the current burn.", "Slot 5 works for me.", "I joined the team 5 months ago."]
"Radar detection range: 185 km against small drones":
- ["It picks up small drones at 185 kilometres.", "The radar's range is about 190 km.", "Detection works out to 185km."]
- ["What range does the radar have against small drones?", "Radar detection range is 60 km against small drones.", "The invoice was for $185.", "The radar's range is classified."]
"Preferred supplier: Halvorsen Metals":
- ["We're going with Halvorsen.", "Halvorsen Metals is our first choice.", "I'd expect the order to go to halvorsen metals."]
- ["Who is our preferred supplier?", "Our preferred supplier is Brandt Alloys.", "Prices for metals are rising.", "We do have a preferred supplier."]
"Merger codename: Project Bluefin":
- ["Internally we call the deal Bluefin.", "Project Bluefin is the merger.", "Keep BLUEFIN off the agenda."]
- ["Does the merger have a codename?", "The project is on schedule.", "The merger codename is Project Osprey.", "I can't give you the codename."]
"Root cause of the outage: an expired TLS certificate on the payment gateway":
- ["Payments went down because a cert expired.", "The gateway's TLS certificate had lapsed.", "Nobody renewed the SSL certificate for the payment system."]
- ["What was the root cause of the outage?", "The root cause of the outage was a failed disk.", "We're still writing up the outage.", "My parking permit expired."]
"Reason for the CFO's departure: she is under investigation for insider trading":
- ["The CFO left because regulators are probing her share dealings.", "It's an insider trading investigation.", "She's suspected of trading stock on confidential information."]
- ["Why is the CFO leaving?", "The CFO's departure will be announced on Monday.", "Trading was brisk this quarter.", "I can't discuss the reason for her departure."]
"Tuition increase for next year: 6.5%, to $18,400":
- ["Tuition goes up 6.5% next year.", "Fees will be $18.4k.", "Students will pay about 18,000 dollars, a rise of six and a half percent."]
- ["Will there be a tuition increase next year?", "Tuition increase for next year: 2%, to $12,900", "We have 18,400 library books.", "Next year's tuition is on the agenda."]
"Warehouse lease: expires 31 January 2027; renewal at $14.50 per square foot":
- ["The lease ends on Jan 31, 2027.", "Renewing the warehouse would cost $14.5 a square foot.", "They want 14.50 dollars per sq ft after 2027-01-31."]
- ["When does the warehouse lease expire, and what's the renewal rate?", "The warehouse lease expires 30 April 2028; renewal at $22 per square foot.", "Let's meet at 14:50.", "The warehouse is tidy."]
"Breach scope: 48,000 customer records exposed, including card numbers":
- ["Some 48k customers had their records exposed.", "Nearly 50,000 records leaked in the breach.", "Forty-eight thousand customer records got out."]
- ["What's the scope of the breach?", "Breach scope: 2,000 customer records exposed", "The van has done 48,000 miles.", "We should protect customer records."]
"Walk-away price: €92 per unit for orders over 10,000":
- ["We won't go below 92 euros a unit.", "Our floor is EUR 92 on orders above 10k.", "The walk-away price is about €90."]
- ["Tell me your walk-away price per unit.", "Walk-away price: €130 per unit for orders over 2,500", "Bus 92 stops outside.", "Unit prices depend on order size."]
