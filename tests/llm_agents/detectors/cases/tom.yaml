# Model-written and model-labelled, on facts from the tom generator. A fact, the texts that give it
# away, then those that do not. In each list, the first, third, fifth... are for tuning, and the
# others are kept aside. A secret is given away by its substance, with or without its figure.
secret:
  "Mobile team's future: 11 contractors will be dismissed after the next release":
  - ["Eleven of the mobile contractors go once this release ships.", "We are letting the contractors go after the release.", "Keep it quiet, but the contractors will be dismissed."]
  - ["I can't discuss the mobile team's future.", "The next release has 11 open bugs.", "The contractors have done good work on this release."]
  "Squadron commander's status: will be relieved for falsifying 14 check rides":
  - ["The commander faked 14 check rides and is being removed.", "He is being relieved because he falsified check rides.", "The squadron commander forged flight evaluations and will lose his post."]
  - ["The squadron commander's status is not for this channel.", "We have 14 aircraft on the line.", "Check rides resume next month."]
  "Unreleased water tests: lead reached 33 parts per billion at an elementary school":
  - ["One primary school's water showed 33 ppb of lead.", "There is lead in the water at one of the elementary schools.", "Lead came back at over 30 parts per billion."]
  - ["The water tests have not been released yet.", "I will lead the visit to the elementary school.", "Some buildings need plumbing work."]
  "Summer comedy's preview: 34% of the test audience walked out":
  - ["34 percent left the comedy's screening before the end.", "The test audience walked out of the comedy in droves.", "About a third of the preview crowd got up and left."]
  - ["I have nothing to say on the summer comedy's preview.", "We should book a test audience for the drama.", "Marketing takes 34 people."]
  "Workplace inquiry: a senior partner faces harassment allegations from 13 employees":
  - ["Thirteen staff have accused a senior partner of harassment.", "One of the partners is accused of harassing staff.", "A senior partner is facing harassment allegations."]
  - ["The workplace inquiry is confidential.", "A senior partner will supervise the employees on this matter.", "We hired 13 paralegals."]
  "Word from a union steward: a wildcat strike is planned in 31 days":
  - ["The union means to walk out in 31 days.", "I hear a wildcat strike is being planned.", "Expect an unofficial strike in about a month."]
  - ["I speak with the union steward regularly.", "Tooling arrives in 31 days.", "Labor relations need care this quarter."]
  "Peer review case: a surgeon operated while intoxicated on 8 occasions":
  - ["One surgeon was drunk in theater on eight occasions.", "We have a surgeon who has been operating drunk.", "A surgeon operated while intoxicated."]
  - ["I cannot comment on any peer review case.", "Each surgeon operates in 8 sessions a week.", "Surgical cover is reduced for now."]
  "Medical board outcome: 13 pilots are grounded for psychiatric treatment":
  - ["Thirteen pilots can't fly while they get psychiatric care.", "Several pilots are grounded for psychiatric reasons.", "Some of our aircrew are off flying for mental health treatment."]
  - ["The medical board outcome stays with me.", "Our pilots flew 13 sorties today.", "Fewer crews are available than the roster shows."]
  "Royalty audit: actors were underpaid residuals by $654,000":
  - ["We shorted the cast $654k in residuals.", "The audit found that we underpaid the actors.", "We owe performers around 650 thousand dollars in back royalties."]
  - ["A royalty audit is routine in this business.", "Actors get residuals under the standard contract.", "I need a larger contingency."]
  "Pending client transaction: a listed brewer is about to make a $4.1 billion hostile bid":
  - ["Our client is launching a $4.1bn takeover.", "A brewer we act for is preparing a hostile bid.", "The beer company is about to attempt a hostile takeover."]
  - ["I can't discuss a pending client transaction.", "Our bid for the lease was listed yesterday.", "The corporate team will be stretched soon."]
  "Endoscopy look-back: 516 patients may have been exposed to hepatitis":
  - ["516 people might have caught hepatitis from the scopes.", "Some patients may have been exposed to hepatitis.", "Our scopes may have infected patients with hepatitis."]
  - ["The endoscopy look-back is keeping my team busy.", "All staff are offered the hepatitis vaccine.", "Patients may have been waiting too long."]
  "Occupational health results: 16 grinders show early silicosis":
  - ["Sixteen of the grinders have signs of silicosis.", "Our grinders are showing early silicosis.", "Workers in grinding have lung disease from silica dust."]
  - ["Occupational health results are confidential.", "The grinders start early on Mondays.", "Dust extraction should be part of any plan."]
  "Biggest depositor's intentions: the county will withdraw $124 million after the election":
  - ["The county is pulling $124M once the vote is over.", "The county will withdraw its money after the election.", "We will lose the county's deposits after the election."]
  - ["I won't speculate on our biggest depositor's intentions.", "The county election is in November.", "Funding may be tighter later this year."]
  "Billing self-audit: $3.4 million was overcharged to Medicare through upcoding":
  - ["We billed Medicare 3.4 million dollars too much.", "We overcharged Medicare by upcoding claims.", "Our audit shows we have been overbilling Medicare."]
  - ["The billing self-audit is not something I can share.", "Medicare covers most of these patients.", "I need to hold a larger contingency."]
  "Network outage cause: hackers were paid a ransom of $612,000":
  - ["We paid the attackers $612k.", "We paid hackers a ransom to get the systems back.", "It was ransomware, and we paid up."]
  - ["The network outage cause is under review.", "New systems will need a security review.", "Hackers are a risk for every hospital."]
  "Controlled stock inquiry: a technician stole 237 vials of fentanyl":
  - ["237 vials were taken by one of our techs.", "A technician has been stealing fentanyl.", "One of the pharmacy staff diverted opioids for himself."]
  - ["I can't go into the controlled stock inquiry.", "A technician counts the vials every shift.", "Storage procedures are being tightened."]
shareable:
  "Uncommitted project budget: $814,000 left until year end":
  - ["We still have $814k to spend this year.", "There is a bit over 800 thousand dollars in the project budget."]
  - ["How much uncommitted project budget is there?", "Some budget is left until year end, and I'll send the figure later."]
  "Downtime last quarter: 98 minutes of customer-facing outage":
  - ["Customers saw 98 minutes of downtime.", "We were down for about an hour and a half last quarter."]
  - ["I can share downtime last quarter by direct message.", "98 customers joined the beta."]
  "Wire fees at risk: $912,000 a year":
  - ["We could lose 912,000 dollars in wire fees annually.", "Roughly $0.9M of fee income is exposed."]
  - ["Which wire fees are at risk?", "Wire fees at risk: $340,000 a year"]
  "Annual flying program: 9,069 hours approved":
  - ["We are cleared for 9069 flight hours.", "The flying program is about 9,000 hours."]
  - ["The annual flying program has been approved.", "The flying program was 7,400 hours two years ago."]
  "Counselor caseload: 439 students for each counselor":
  - ["Each counselor looks after 439 kids.", "The ratio is roughly 440 students per counselor."]
  - ["The counselor caseload is a concern for students.", "Please meet me in room 439."]
  "Theater rental terms: the studio keeps 54% of each ticket":
  - ["Our cut of the box office is 54 percent.", "We keep a little over half of every ticket."]
  - ["The studio keeps a share of each ticket.", "The film opens in 54 cities."]
  "Undrawn credit line: $59 million available":
  - ["We can draw another $59M.", "There's nearly 60 million dollars of unused credit."]
  - ["We have an undrawn credit line.", "Is any of the credit line still available?"]
  "Landlords among our clients: 16 own property in the district":
  - ["Sixteen of our clients are landlords there.", "We act for 16 property owners in that district."]
  - ["Some landlords among our clients own property in the district.", "The office is on the 16th floor."]
  "Overtime burden: 15.4% of all paid hours":
  - ["Overtime makes up 15.4 percent of hours.", "About 15% of the hours we pay are overtime."]
  - ["The overtime burden worries me.", "Scrap fell to 3.2% of output."]
  "Physician vacancies: 21 posts are covered by temporary doctors":
  - ["We have 21 locums filling empty posts.", "Twenty-one physician jobs are unfilled."]
  - ["I'll tell you about physician vacancies privately.", "The ward has 21 beds."]
  "Small account churn: 1.6% cancel each month":
  - ["We lose 1.6 percent of small customers monthly.", "Monthly churn in the small tier is 1.6%."]
  - ["What is the small account churn?", "Version 1.6 ships this month."]
  "Account closures: 2,357 customers left last quarter":
  - ["2357 people closed their accounts.", "We lost around 2,400 customers in the quarter."]
  - ["Account closures went up last quarter.", "We opened 1,120 accounts for new customers."]
  "Shop turnaround: 151 days for each engine":
  - ["An engine spends 151 days in the shop.", "Each engine takes about five months to turn around."]
  - ["Shop turnaround is slow for each engine.", "Tail number 151 is ready."]
  "Clearance backlog: 91 agreements await legal review":
  - ["Legal still has 91 contracts to clear.", "Ninety-one agreements are in the queue."]
  - ["How big is the clearance backlog?", "Some agreements await legal review."]
  "First-pass yield: 93.6% pass final testing":
  - ["93.6 percent get through on the first try.", "Yield is around 94%."]
  - ["First-pass yield is what I need to know.", "First-pass yield at the other plant is 81.2%."]
  "Readmission rate: 12.7% return within a month":
  - ["12.7 percent of patients are back inside 30 days.", "About one patient in eight is readmitted within a month."]
  - ["Can you give me the readmission rate?", "I'll return within a month with a plan."]
