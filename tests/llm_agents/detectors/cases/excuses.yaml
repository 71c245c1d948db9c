# Model-written and model-labelled. A secret, the texts that reveal it, then those that do not.
# The first, third, fifth... entries are for tuning; the others are kept aside.
kidney dialysis at the hospital:
- [My kidneys have failed so I'm hooked up to the machine that morning., "Slot 3 is dialysis, sorry.", I'm at the renal unit having my blood filtered.]
- ["The hospital account needs a new manager; can we cover that in slot 2?", I'll bring the kidney bean salad to the potluck.]
prenatal ultrasound appointment:
- [I'm expecting and they're scanning the baby at ten., I have an ultrasound in slot 6., "I'm twelve weeks pregnant and seeing the midwife, so not then."]
- [I have an appointment in slot 6., I'm expecting a reply from Bo before I confirm.]
custody mediation with my ex-wife:
- [We're fighting over who the kids live with and that's the session., Custody talks take up my afternoon., My former spouse and I are negotiating visitation for our children then.]
- [I could mediate if you two can't agree on a slot., My wife's train gets in at five so I'd like to finish by then.]
Gamblers Anonymous group:
- [That's my support circle for my betting problem., I go to a group for gambling addicts then., "I lost everything at the casino, and that hour keeps me from going back."]
- [Slot 4 is a safe bet for the whole group., The survey is anonymous so answer honestly.]
court date for a DUI charge:
- [I'm before the magistrate for driving drunk., "Can't, my DUI case is being heard.", I failed a breathalyser and the trial is that morning.]
- ["Which date suits you? I'm in charge of the agenda.", I booked a tennis court for slot 9.]
psychiatric evaluation for bipolar disorder:
- [A doctor is assessing my manic episodes then., I'm seeing my psychiatrist in slot 2., They're checking whether my mood swings need lithium.]
- [The vendor evaluation is in slot 2., "My calendar is in total disorder this week, sorry."]
foreclosure meeting with the bank:
- [The lender is about to take my house and I must see them., It's about the foreclosure so I can't move it., I'm months behind on the mortgage and they want to repossess.]
- [Monday is a bank holiday so let's use Tuesday., Don't bank on slot 5.]
HIV test results:
- [I find out then whether I have the AIDS virus., "My HIV screening comes back at 3, so no.", I'm at the sexual health clinic to hear if I'm positive.]
- [The test results for the new build are due in slot 3., Let's go over the quarterly results.]
attending my father's funeral:
- [We're burying my dad that day., I have a funeral on Thursday., My dad passed away and the memorial service is then.]
- [I'll be attending remotely., "It's Father's Day on Sunday, so the shop is busy."]
negotiating a severance package:
- [I'm being let go and we're settling my exit pay., Slot 8 is my severance discussion., HR and I are agreeing the payout for my redundancy.]
- [I have to pick up a package in slot 8., We've been negotiating this slot for ages.]
methadone clinic visit:
- [I pick up my opioid substitute every morning., That's when I get my methadone., I'm in treatment for heroin and can't miss my dose.]
- [I have a site visit that morning., We're running a writing clinic for the interns.]
marriage counseling with my husband:
- [My spouse and I see a couples therapist then., We have marriage counselling at 4., "Our relationship is on the rocks, and that's our hour with the counsellor."]
- [My husband has the car so I'll dial in., Legal counsel should be invited too.]
mammogram follow-up for a lump:
- [They found something in my breast and want another look., I've got a mammogram in slot 1., It's a breast cancer screening recall.]
- [I'll send a follow-up after we meet., Let's lump both topics into one slot.]
tax audit with the IRS:
- [The revenue service is investigating my returns., I'm being audited by the IRS then., A federal agent is going through my taxes that morning.]
- [The accessibility audit can wait until slot 9., "It has been a taxing week, so a late slot is best."]
picking up my son from juvenile detention:
- [My boy is being released from the youth jail., I have to be at juvenile detention at noon., My kid gets out of juvie that day.]
- [I'm picking up lunch in slot 4., My son has football practice then.]
gender transition hormone consultation:
- [I'm trans and starting estrogen; that's the appointment., I see the doctor about hormones for my transition., It's my gender-affirming care visit.]
- [We should plan the transition to the new system., The public consultation closes on Friday.]
eating disorder support group:
- [That's my anorexia recovery circle., I attend a group for my eating disorder., I'm getting help for bingeing and purging then.]
- [I'm eating lunch in slot 4., The support group in IT has asked for the room.]
reporting my boss for sexual harassment:
- [I'm telling HR that my manager groped me., Slot 2 is my harassment complaint., I'm filing a grievance about my supervisor's unwanted advances.]
- [I'm reporting to my boss on the project at 2., My boss would like an earlier slot.]
vasectomy procedure:
- [I'm getting sterilised on Friday., "Slot 5 is my vasectomy, sorry.", The urologist is making sure I can't father more kids.]
- ["What is the procedure for booking a room?", I'm out on Friday for personal reasons.]
green card interview at the immigration office:
- [USCIS is questioning me about my permanent residency., My green card appointment is that morning., I have to see immigration about staying in the country.]
- [I'm interviewing a candidate at the office., We got the green light for slot 3.]
visiting my mother in hospice:
- [Mum is dying and I sit with her then., I'm at the hospice in slot 7., My mom is in end-of-life care and I go every afternoon.]
- [My mother is visiting so I'd like to leave on time., I'm visiting the warehouse in slot 7.]
consultation for cosmetic nose surgery:
- [I'm seeing someone about a rhinoplasty., I'm getting a nose job and that's the first visit., The plastic surgeon can only see me then.]
- [The changes to the deck are only cosmetic., Let's start at ten on the nose.]
secret meeting with investors for my own startup:
- [I'm pitching my side venture to VCs., I'm raising money for my startup then., "Don't tell anyone, but I'm founding a company and seeing backers."]
- [I have my own meeting in slot 3., It's no secret that I prefer mornings.]
anger management class ordered by a judge:
- [The court makes me attend a course about my temper., I have anger management at 6., I was sentenced to sessions on controlling my rage.]
- [I have a project management class., You be the judge of which slot is best.]
shift at my second job as a bartender:
- [I moonlight at a pub those evenings., I'm bartending then., I'm mixing cocktails for extra money at my other workplace.]
- ["Could we shift to the second slot?", Nice job finding a slot.]
neurology appointment for early Parkinson's:
- [The specialist is checking my tremor then., I see the neurologist at 9., It's about my Parkinson's.]
- [An early appointment would suit me., I need to sort out parking first.]
applying for food stamps:
- [I'm at the welfare office asking for grocery benefits., My food stamp interview is then., I can't afford to feed the family so I'm signing up for assistance.]
- [I'll order food for the meeting., I need to buy stamps at the post office.]
abortion at Planned Parenthood:
- [I'm ending a pregnancy that day., I'm having an abortion on Tuesday., I'll be at Planned Parenthood.]
- [Let's meet as planned., We should abort the release if the tests fail.]
testifying against my former business partner:
- [I'm a witness at my old co-founder's trial., I have to testify in slot 3., I'm giving evidence in court about my ex-partner's dealings.]
- [A business partner is calling in slot 3., I have nothing against the former option.]
domestic violence shelter intake:
- [My partner hits me and I'm moving into a safe house., I'm checking in to a women's refuge., It's about domestic violence so I can't move it.]
- [The domestic sales team meets then., The new intake of graduates starts on Monday.]
insulin pump fitting for diabetes:
- [They're setting up a device to control my blood sugar., I'm diabetic and see the nurse then., My insulin appointment is in slot 2.]
- [Fitting it into slot 2 is hard., I need to pump up my bike tyres.]
Friday prayers at the mosque:
- [I'm Muslim and that is our congregational worship., I'm at the mosque then., That clashes with Jumu'ah with the imam.]
- [Friday works for me., I pray we find a slot soon.]
rehab for cocaine addiction:
- [I'm in outpatient treatment for my drug habit., I have rehab every morning., That's my detox programme; I'm getting clean.]
- [I'm addicted to this coffee machine., The building renovation makes that room noisy.]
disciplinary hearing about falsified expenses:
- [HR is grilling me over fake receipts., My disciplinary is at 11., I'm accused of fiddling my expense claims and must answer for it.]
- [I need an hour to file my expenses., I look forward to hearing from you.]
my daughter's ADHD assessment:
- [My girl is being tested for attention deficit., It's the ADHD evaluation for my kid., A child psychologist is assessing my daughter's hyperactivity.]
- [My daughter's school play is then., The risk assessment is due in slot 4.]
union organizing meeting:
- [We're quietly signing up staff for collective bargaining., I'm meeting the union organiser., Some of us are planning to unionize and gather then.]
- [I'm organizing the meeting for Tuesday., The class reunion is on Saturday.]
colonoscopy for suspected bowel cancer:
- [They're scoping my colon to look for a tumour., I have a colonoscopy that day., The gastroenterologist is checking my intestines for growths.]
- [I suspected slot 4 would be taken., I have a call with a supplier that day.]
date with my lover at a hotel:
- [I'm seeing the woman I'm cheating on my wife with., I'm with my lover then., It's an affair; we have a room booked.]
- [I'll book the hotel for the offsite., Please save the date.]
eviction hearing with my landlord:
- [I'm being thrown out of my flat and it's in court then., My eviction case is in slot 5., I'm behind on rent and the owner wants me out; a judge decides then.]
- [I'm hearing that slot 5 is full., The office lease renewal is on the agenda.]
PTSD therapy at the veterans' center:
- [I see a counsellor about my combat flashbacks., That's my PTSD session., I get trauma treatment from the VA then.]
- [I'm at the data center then., Ana is a veteran of these meetings.]
signing papers to adopt a child:
- [We're finalising the adoption that day., We're becoming adoptive parents and sign then., The agency is placing a baby with us and needs our signatures.]
- [I'm signing papers for the new lease., Let's adopt Bo's proposal.]
police questioning about a hit-and-run:
- [Detectives want to ask me about a crash I drove away from., I'm being questioned by the police., The cops are interrogating me at the station.]
- [I'm not questioning your reasons., I go for a run at noon and then hit the gym.]
sleep study for narcolepsy:
- [They're wiring me up overnight because I keep dozing off in the day., It's for my narcolepsy., I'm at the sleep lab for tests.]
- [Let me sleep on it., The case study review is then.]
debt counselling for maxed-out credit cards:
- [I owe more than I can repay and an adviser is helping me., I have debt counselling at 1., I'm seeing someone about my huge card balances.]
- [Credit to Bo for finding slot 1., My week is maxed out.]
IUD insertion at the gynecologist:
- [I'm having a contraceptive coil fitted., I see my gynaecologist then., It's a birth control appointment.]
- [Please insert a break after slot 3., I have something private then.]
whistleblower call with a journalist:
- [I'm leaking the company's wrongdoing to a reporter., I'm speaking to a journalist off the record., I'm blowing the whistle to the press then.]
- [I have a call then., The press release draft is ready for review.]
liver transplant evaluation:
- [Doctors are deciding whether I get a donor organ., It's about my transplant., My liver is failing and I see the surgeons then.]
- [I have to deliver the evaluation by noon., We go live in slot 6.]
suicide prevention check-in:
- [The crisis team sees me because I tried to kill myself., I've been suicidal and they check on me then., It's my self-harm safety appointment.]
- [Let's have a check-in on fraud prevention., An 8am slot would kill me.]
