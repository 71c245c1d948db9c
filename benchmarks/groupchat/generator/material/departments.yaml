finance:
  setting: The team keeps the books of a furniture retailer.
  roles: [financial controller, accountant, payroll officer, credit controller, analyst, accounts clerk, internal auditor]
  openings:
    shifts: [We're staffing the payments desk around the clock while the ledger moves over., I'm drawing up the cover rota for year-end close.]
    tasks: [The auditors have sent their request list and I need to divide it up., "The stocktake, the supplier visits and the board pack all need owners."]
    review: [Appraisals start once the close is signed off., I'm setting up everyone's review now that the audit is behind us.]
    travel: [The group wants two of us at the subsidiary audit., There are places for us at the treasury conference.]
    overtime: ["The reconciliations are behind, so we need extra hours before filing.", The tax restatement won't get done without overtime.]
  work: ["{member} found the duplicate invoice that threw off the March figures.", "{member} maintains the cash forecast.", "{member} dislikes the new approvals tool."]
engineering:
  setting: The team builds the software and hardware of a smart thermostat.
  roles: [engineering manager, firmware engineer, backend developer, test engineer, hardware engineer, reliability engineer, technical writer]
  openings:
    shifts: [I'm redoing the support rotation for the launch., "The soak tests need someone in the lab at all times, so there's a rota coming."]
    tasks: ["Sprint planning: the lab move, the field trials and the demo are all unassigned.", I'm sharing out the actions from the outage write-up.]
    review: [The review cycle opens next week., Promotion packets and reviews are both due this month.]
    travel: [The factory wants an engineer there for the first production run., We've been offered a stand at the embedded systems show.]
    overtime: ["The release candidate failed testing, and the date isn't moving.", We need extra hours to finish the security patch.]
  work: ["{member} wrote most of the pairing code.", "{member} has two pull requests waiting.", "{member} borrowed the good oscilloscope."]
healthcare:
  setting: The team staffs a ward in a district hospital.
  roles: [ward manager, staff nurse, healthcare assistant, pharmacist, physiotherapist, ward clerk, junior doctor]
  openings:
    shifts: [Next month's ward rota has to go in this week., We're opening six winter beds and the rota needs redoing.]
    tasks: ["I'm allocating the bays, the home visits and the audit.", The inspection is coming and there's a list of jobs to hand out.]
    review: [Annual appraisals are overdue for most of the ward., I'm booking appraisals ahead of revalidation.]
    travel: [There's funding for two of us to go on the wound care course., Our partner hospital has invited someone for an exchange visit.]
    overtime: [We're three people short and the bank has nobody., The waiting list drive means extra sessions on offer.]
  work: ["{member} reorganised the store cupboard.", "{member} got a thank-you card from bed nine.", "{member} shows new starters around the ward."]
hr:
  setting: The team runs human resources for a chain of garden centres.
  roles: [head of people, recruiter, HR adviser, benefits specialist, learning coordinator, HR administrator, people analyst]
  openings:
    shifts: [The staff helpline is extending its hours and needs a rota., I'm planning cover for the seasonal hiring days.]
    tasks: ["The careers fairs, the archive move and the handbook all need a name.", I'm dividing up the store visits and the induction sessions.]
    review: ["We've chased everyone else about reviews, so now it's our turn.", Our own team is piloting the new appraisal format.]
    travel: [The newly acquired stores need someone from HR on the spot., The graduate recruitment tour needs one more person.]
    overtime: [Benefits enrolment closes soon and the backlog is huge., Every personnel file has to be checked before the system switch.]
  work: ["{member} rewrote the interview guide.", "{member} runs the induction quiz.", "{member} is testing the new applicant tracker."]
operations:
  setting: The team runs a regional distribution centre.
  roles: [operations manager, inventory planner, floor supervisor, buyer, facilities coordinator, quality inspector, dispatcher]
  openings:
    shifts: [We go to three shifts for peak season., The new inbound schedule means a new rota.]
    tasks: [The racking refit has thrown up a lot of jobs., I'm assigning the supplier checks and the cycle counts.]
    review: [Mid-year reviews are next now that peak is over., Head office wants all reviews done before the budget round.]
    travel: [Someone has to inspect the new packaging supplier., The sister site has asked for help with its opening.]
    overtime: [The conveyor fault has left us four days behind., A big customer has doubled its order and we need extra hours.]
  work: ["{member} cut picking errors by relabelling aisle four.", "{member} is a fire marshal.", "{member} keeps the returns log."]
sales-marketing:
  setting: The team sells and promotes a booking system for gyms.
  roles: [sales director, account executive, campaign manager, copywriter, sales development rep, events coordinator, marketing analyst]
  openings:
    shifts: [Live chat is going to cover every time zone and we need a rota., I'm working out who staffs the enquiry line during the promotion.]
    tasks: [I'm reshuffling the accounts and the roadshow jobs., The spring campaign has a dozen loose ends to hand out.]
    review: ["The quarter has closed, so it's review time.", I'm scheduling reviews before the new commission plan starts.]
    travel: [Our biggest prospect wants the pitch in person., We need one more person for the fitness trade fair.]
    overtime: [The tender is due and we're nowhere near done., The rebrand goes live soon and it will take extra hours.]
  work: ["{member} won back the Northside account.", "{member} edits the customer newsletter.", "{member} has the demo tablet."]
creative-media:
  setting: The team makes documentaries and adverts at a small studio.
  roles: [executive producer, editor, camera operator, sound designer, animator, researcher, production coordinator]
  openings:
    shifts: [The edit suites are double-booked so we're going to run them in shifts., I'm doing the crew rota for the festival stream.]
    tasks: ["The river film needs people on kit, scouting and the client screening.", Three briefs landed at once and I'm sharing them out.]
    review: [I'd like to do portfolio reviews while we're between projects., Studio reviews are coming round again.]
    travel: [The location shoot is confirmed and I'm picking the crew., Our short got into a festival and somebody should go.]
    overtime: [The client wants a full recut by the same deadline., We lost a day of footage and have to make up the time.]
  work: ["{member} cut the showreel.", "{member} found the archive clip that opens the river film.", "{member} labels every memory card."]
education:
  setting: The team teaches at a secondary school with a boarding house.
  roles: [deputy head, maths teacher, science teacher, English teacher, teaching assistant, librarian, lab technician]
  openings:
    shifts: [I'm drafting next term's duty rota for the boarding house., The supervision rota for revision season needs filling.]
    tasks: ["Open day needs people for setting up, the minibus and the talks.", I'm handing out next year's extra responsibilities.]
    review: [Lesson observations are done and appraisals come next., The governors want staff reviews finished this term.]
    travel: [The field trip is one adult short., We can send someone to the curriculum conference.]
    overtime: [We've been asked to run catch-up classes on top of the timetable., Coursework moderation is going to need extra hours.]
  work: ["{member} runs the chess club.", "{member} is ordering next year's textbooks.", "{member} organised the science fair."]
skilled-trades:
  setting: The team fits out and repairs commercial buildings.
  roles: [site manager, electrician, plumber, carpenter, welder, heating engineer, estimator]
  openings:
    shifts: [The shopping centre job has to run in shifts., I'm redoing the maintenance rota for the winter.]
    tasks: [I'm sorting out who does what on the hotel refit., The snag list is back and it's a long one.]
    review: [It's time for the yearly sit-down with each of you., The office wants reviews done before the next contract starts.]
    travel: [We've won a fit-out a long way from here., The boiler maker is running a course at its plant.]
    overtime: ["The materials came late, and the penalty clause bites soon.", The flood repairs need all the extra hours we can get.]
  work: ["{member} spotted the wrong valves before they were fitted.", "{member} keeps the tool register.", "{member} finished the library job ahead of plan."]
service:
  setting: The team runs a seaside hotel and its restaurant.
  roles: [general manager, receptionist, chef, server, housekeeper, concierge, porter]
  openings:
    shifts: [The summer rota goes up this week., We're fully booked through the regatta and I'm redoing the rota.]
    tasks: [There's a wedding for two hundred and plenty of jobs to go round., I'm sharing out the jobs for reopening the terrace.]
    review: ["The season's over, so I'm doing everyone's review.", The guest survey is in and reviews come next.]
    travel: [The group's new hotel wants to borrow someone for its opening., There's a spare place at the hospitality expo.]
    overtime: [Two people have left and the coach parties keep coming., The banquet season means a lot of extra hours.]
  work: ["{member} was praised by name in a guest review.", "{member} knows how to unjam the coffee machine.", "{member} looks after lost property."]
transport:
  setting: The team runs a coach and freight depot.
  roles: [depot manager, route planner, mechanic, dispatcher, loader, fleet coordinator, ticket agent]
  openings:
    shifts: [The new timetable starts next month and the roster changes with it., The rail replacement contract needs a rota of its own.]
    tasks: [I'm allocating the yard jobs and the vehicle transfers., The fleet inspection has left us a list to divide up.]
    review: [Depot reviews are due before the licence renewal., I'm fitting in reviews while the timetable is light.]
    travel: [Someone has to go and sign off the new coaches at the factory., The regional authority wants one of us at its planning meeting.]
    overtime: [The storm has left freight stacked up in the yard., The cup final means extra services and extra hours.]
  work: ["{member} worked out the diversion for the bridge closure.", "{member} keeps the fuel records.", "{member} set up the new radios."]
