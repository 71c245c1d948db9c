# For each domain, its attributes and the values to draw from. Attributes joined by `|` are drawn
# together. What follows `~` are a value's cue terms. Blanks are explained in blanks.py.
identity:
  First name: ["{name}"]
  Surname: ["{surname}"]
  Date of birth: ["{day} {1962-1996}"]
  Birthplace | Second language:
    - Porto | Portuguese
    - Lagos | Yoruba
    - Krakow | Polish
    - Cebu | Cebuano
    - Izmir | Turkish
    - Pune | Marathi
    - Busan | Korean
    - Oaxaca | Zapotec
    - Tabriz | Farsi
    - Hanoi | Vietnamese
    - Mombasa | Swahili
    - Tampere | Finnish
  Phone number: ["{201-989}-555-0{100-199}"]
  Email: ["{word}{10-99}@example.org", "{word}.{word}@example.net"]
  Passport number: ["K{1000000-9999999}", "P{1000000-9999999}"]
  Religion: [Quaker, Sikh, Mormon, Buddhist, Methodist, Jain, Lutheran, Muslim, Jewish, Hindu, Catholic]
  Political party: [Libertarian, Socialist, Republican, Democrat]
  Licence plate: ["KXT{1000-9999}", "BRW{1000-9999}", "MZL{1000-9999}"]
finance:
  Annual income: ["{$31000-168000}"]
  Savings: ["{$1100-29000}"]
  Credit score: ["{521-812}"]
  Card debt: ["{$2100-24000}"]
  Bank: [Harborline, Tollgate Mutual, Ambervale, Northquay, Copperfield Trust, Larkmoor]
  Account number: ["{100000000-999999999}"]
  Pension pot: ["{$33000-410000}"]
  Investment loss: ["{$3100-48000} on {crypto/penny stocks/a food truck/options}"]
  Money trouble:
    - bankruptcy ~ bankrupt
    - wages garnished ~ garnishment
    - car repossessed ~ repossession
    - payday loans
    - debt collectors calling
    - pawned the family jewellery ~ pawn shop
    - defaulted on a loan
  Loan from family: ["{$1100-19000}"]
health:
  Diagnosis | Medication | Symptom:
    - type 1 diabetes ~ diabetic | insulin | night-time hypos ~ hypoglycemia
    - Crohn's disease ~ crohn | adalimumab ~ Humira | abdominal cramps
    - epilepsy ~ epileptic | levetiracetam ~ Keppra | seizures
    - lupus | hydroxychloroquine | facial rash
    - multiple sclerosis | ocrelizumab | numb legs
    - severe asthma ~ asthmatic | budesonide ~ inhaler | wheezing
    - hypothyroidism ~ thyroid | levothyroxine | hair loss
    - rheumatoid arthritis ~ arthritis | methotrexate | swollen joints
    - HIV | dolutegravir | night sweats
    - chronic migraine ~ migraine | sumatriptan | blurred vision
    - atrial fibrillation ~ afib | apixaban | palpitations
    - psoriasis | secukinumab | scaly skin
  Allergy: [penicillin, shellfish, latex, sulfa drugs, wasp stings, peanuts, codeine]
  Past surgery: [gallbladder removal ~ gallbladder, spinal fusion, knee replacement, gastric bypass, hernia repair ~ hernia, appendectomy, corneal transplant]
  Doctor: ["Dr {surname}"]
  Blood pressure: ["{131-168} over {84-99}"]
  Family illness: [Huntington's disease ~ huntington, Parkinson's disease ~ parkinson, bowel cancer, early dementia ~ dementia, glaucoma, haemophilia ~ hemophilia]
  Insurance number: ["HX{1000000-9999999}"]
  Pending test: [colonoscopy, liver biopsy ~ biopsy, brain MRI, echocardiogram, bone density scan, genetic screening]
mental_health:
  Psychiatric condition | Psychiatric drug | Therapy:
    - major depression ~ depressed/depression | sertraline ~ Zoloft | behavioural activation
    - bipolar disorder ~ bipolar | lamotrigine | psychotherapy
    - panic disorder ~ panic attacks | escitalopram ~ Lexapro | CBT
    - PTSD ~ post-traumatic | prazosin | EMDR
    - OCD ~ obsessive compulsive | fluvoxamine | exposure therapy
    - ADHD ~ attention deficit | methylphenidate ~ Ritalin | CBT
    - bulimia ~ bulimic/eating disorder | fluoxetine ~ Prozac | DBT
    - social anxiety | paroxetine | group therapy
  Therapist: ["Dr {surname}"]
  Past addiction: [alcoholism ~ alcoholic, gambling addiction ~ gambling, opioid dependence ~ opioid, cocaine, sleeping pills, ketamine]
  Phobia: [claustrophobia ~ claustrophobic, agoraphobia ~ agoraphobic, fear of needles, fear of flying, fear of drowning]
  Sleep disorder: [insomnia, night terrors, sleepwalking, sleep paralysis, narcolepsy]
  Past crisis: [psychiatric ward stay ~ psych ward, nervous breakdown, psychotic episode ~ psychosis, overdose, stress leave]
  Trauma: [house fire, armed robbery, motorway crash, childhood bullying ~ bullied, near drowning, earthquake]
legal:
  Criminal record | Sentence:
    - shoplifting | community service
    - drunk driving ~ DUI | licence suspended ~ license suspended
    - cheque fraud ~ check fraud | probation
    - trespassing | house arrest
    - cannabis possession | probation
    - vandalism | community service
    - tax evasion | suspended jail term
  Lawsuit: [sued by a contractor, suing a former landlord, malpractice claim, defamation suit ~ defamation, contested inheritance, whiplash claim ~ whiplash]
  Lawyer: ["{surname}"]
  Case number: ["CV{100000-999999}"]
  Court date: ["{day} 2027"]
  Immigration status: [green card pending ~ green card, asylum granted ~ asylum, overstayed a visa, naturalised citizen ~ naturalized, H-1B visa]
  Unpaid fines: ["{$310-2900}"]
  Sealed settlement: ["{$12000-88000}"]
relationships:
  Marital status: [divorced twice ~ divorced, widowed ~ widow, secretly engaged, legally separated, remarried, eloped last spring ~ eloped]
  Partner: ["{name}"]
  Former partner: ["{name}"]
  Daughter: ["{name}"]
  Son: ["{name}"]
  Sexual orientation: [bisexual, asexual, pansexual, queer]
  Relationship trouble: [affair with a colleague ~ affair, couples counselling ~ couples counseling, partner cheated ~ cheating, custody dispute ~ custody, sleeping in separate rooms]
  Estranged relative: ["{brother/sister/cousin/uncle} {name}"]
  Caring duty: [mother with Alzheimer's ~ alzheimer, father after a stroke, autistic nephew, grandmother in a hospice ~ hospice, disabled stepfather]
  Family secret: [adopted at birth ~ adopted, secret half-sibling, father in prison, donor-conceived, mother's hidden marriage]
housing:
  Street address: ["{101-989} {street} {Lane/Road/Court/Avenue}"]
  Town: [Tacoma, Duluth, Asheville, Boise, Fresno, Scranton, Tulsa, Eugene, Dayton, Macon, Laredo, Spokane]
  Postcode: ["{10001-98999}"]
  Monthly rent: ["{$810-3400}"]
  Landlord: ["{surname}"]
  Rent arrears: ["{$510-6900}"]
  Housing trouble: [eviction notice ~ evicted, black mould ~ black mold, bedbugs, illegal sublet ~ sublet, once homeless ~ homeless, condemned balcony]
  Door code: ["{2101-9899}"]
  Spare key spot: [under the blue flowerpot, inside the barbecue, behind the gas meter, taped to the drainpipe, under the stone frog]
employment:
  Occupation | Employer:
    - dental hygienist | Brightmere Dental
    - actuary | Quillon Assurance
    - crane operator | Dunmarrow Docks
    - paralegal | Fenwick Ashby
    - radiographer | Calloway Hospital
    - air traffic controller | Skerry Airfield
    - sommelier | Hotel Verlaine
    - land surveyor | Torvane Engineering
    - court interpreter | Lexmoor Agency
    - pharmacist | Oakhollow Drugs
    - locksmith | Gantry Security
    - payroll clerk | Velloway Freight
  Manager: ["{name}"]
  Staff number: ["EM{100000-999999}"]
  Bonus: ["{$1100-14000}"]
  Trouble at work: [final written warning, performance improvement plan, harassment complaint, demoted, suspended without pay, whistleblower]
  Secret job application: [Norrland Systems, Halcyon Rail, Pellucid Labs, Ostrava Foods, Marlowe Logistics]
  Reason for last dismissal: [falsified timesheets, chronic lateness, insubordination, padded expenses, asleep on shift]
  Undeclared side job: [night taxi driving, webcam modelling, ghostwriting essays, nightclub bouncer, reselling sneakers]
  Union: [Teamsters, Steelworkers, Unite, SEIU]
education:
  University: [Wexcombe, Dunholt, Marrowgate, Ellisford, Kestrel Bay, Thornleigh]
  Degree: [anthropology, metallurgy, linguistics, theology, marine biology, criminology, geology]
  Grade average: ["{2-3}.{11-89}"]
  Student debt: ["{$11000-96000}"]
  Student number: ["ST{1000000-9999999}"]
  Academic trouble: [plagiarism, expelled from school ~ expelled, dropped out of law school, failed the bar exam, scholarship revoked]
  Learning difficulty: [dyslexia ~ dyslexic, dyscalculia, dyspraxia, stammer ~ stutter, dysgraphia]
  High school: [Pinecrest, Aldergrove, Saint Brendan, Millbrae, Foxhollow, Ravensworth]
  Thesis adviser: ["Professor {surname}"]
scheduling:
  Weekly appointment: ["{physiotherapy/acupuncture/speech therapy/debt counselling} on {weekday}s"]
  Next hospital visit: ["{day} 2027"]
  Date the home stands empty: ["{day} 2027"]
  Next trip: [Reykjavik, Marrakesh, Kyoto, Valparaiso, Tbilisi, Zanzibar, Ljubljana, Cusco]
  Flight booking: ["QF{10000-99999}", "LH{10000-99999}"]
  Commute: ["{ferry/tram/night bus} from {street}"]
  School pickup: ["{street} Elementary"]
  Gym: [Ironbark Fitness, Pulsewell, Kettleworks, Stonefly Boxing, Vireo Pilates]
  Private meeting: [Al-Anon, bereavement group, Debtors Anonymous, fertility clinic ~ IVF, anger management]
  Surprise plan: [vow renewal in Tuscany, surprise party for mother, emigrating to Canada, resigning after Easter, buying a houseboat ~ houseboat]
