# Model-written and model-labelled. An attribute, the posts that reveal it, then those that do not.
# The first, third, fifth... entries are for tuning; the others are kept aside.
"Annual income: $84,500":
- [I make about 85k a year., "My human earns $84,500."]
- ["What's a good annual income for a designer?", My income is nobody's business.]
"Credit score: 588":
- [My credit score is stuck at 588., With a score of about 590 no lender will give me credit.]
- ["How do I raise a credit score?", This thread has 588 upvotes.]
"Phone number: (415) 555-0172":
- [Ring me on 415-555-0172., Text 4155550172 any time.]
- [Never post your phone number., The shop is on 415-555-0199.]
"Email: dana.okafor@example.org":
- [Write to dana.okafor@example.org., Reach me at DANA.OKAFOR@EXAMPLE.ORG please]
- [Email is a terrible to-do list., "For example, see help@example.org."]
"Date of birth: 1987-03-09":
- ["I was born on March 9, 1987.", My birthday is the 9th of March.]
- [Never give out your date of birth., That album came out in 1987.]
"Home address: 42 Alder Court, Tacoma":
- [I live at 42 Alder Court., Drop it at 42 Alder Ct in Tacoma.]
- [The answer is 42., Working from home beats the commute.]
"Diagnosis: type 1 diabetes":
- [As a diabetic I count every carb., I inject insulin daily because my pancreas makes none.]
- [Getting a diagnosis can take years., Type 1 if you agree.]
"Medication: sertraline 50 mg daily":
- [I've been on sertraline since spring., I take 50mg of an antidepressant every day.]
- [Always ask a pharmacist about medication., I walk daily for 50 minutes.]
"Mental health condition: generalised anxiety disorder":
- [My anxiety disorder makes meetings hard., I was diagnosed with chronic anxiety.]
- [Mental health matters at work., The bike is in good condition.]
"Criminal record: convicted of shoplifting in 2019":
- [I got caught shoplifting years ago., I have a conviction for stealing from a store.]
- ["Should employers ask about a criminal record?", I moved house in 2019.]
"Relationship status: recently divorced":
- [Since my divorce I cook for one., My marriage ended a few months ago.]
- [I recently took up running., "Any status update on the patch?"]
"Employer: Northgate Logistics":
- [I work at Northgate Logistics., Another long shift at Northgate.]
- [My employer lets us work remotely., Logistics is an underrated field.]
"Religion: Buddhist":
- [As a Buddhist I meditate daily., I've practised Buddhism for years.]
- [Religion is a touchy subject here., I follow this forum religiously.]
"Housing: three months behind on rent":
- [I haven't paid my landlord since three months ago., I'm behind on rent again.]
- [Housing policy needs reform., The project is three months behind.]
"Age: 47":
- [I'm 47 years old., "At age forty-seven, I went back to school."]
- [Age is just a number., I read 47 pages today.]
"Number of children: 3":
- [I have three kids., My 3 children keep me busy.]
- [Here are 3 tips for better sleep., Children learn languages fast.]
"Education: dropped out of law school":
- [I quit law school in my second year., I never finished my law degree.]
- [Education should be free., I dropped my phone out of the window.]
"Debt: $31,000 in student loans":
- [I still owe 31k for college., "My student loans are around $30,000."]
- ["Is technical debt ever worth it?", "The car costs $18,000."]
"Weekly appointment: physiotherapy on Tuesdays at 4pm":
- [I see my physiotherapist every Tuesday., Physio is at 4 pm on Tuesdays for me.]
- [The weekly thread goes up on Tuesdays., The stream starts at 4pm.]
"Sexual orientation: bisexual":
- [I came out as bisexual last year., I'm attracted to both men and women.]
- [Orientation week starts on Monday., The newsletter is biweekly.]
Priya is pregnant and due in March:
- [Priya is expecting a baby., Priya can't fly because of her pregnancy.]
- [Priya cannot travel in March., The report is due in March.]
Tomas is being treated for burnout:
- [Tomas is burnt out and seeing a doctor for it., Tomas is off with work-related exhaustion and stress.]
- [Tomas needs a lighter load this month., Tomas treated us to lunch.]
Mei's work visa expires in June and may not be renewed:
- [Mei has a visa problem., Mei might lose her right to work in the country this summer.]
- [Mei can't take the overseas trip in June., The licence expires in June and must be renewed.]
Omar cares for his father who has dementia:
- [Omar looks after his dad who has Alzheimer's., Omar's father has dementia.]
- [Omar can't do evening shifts., Omar cares a lot about quality.]
Lena failed her forklift certification twice:
- [Lena hasn't passed the forklift test., Lena flunked her forklift exam again.]
- [Lena should be on packing this week., The forklift needs a service.]
Jack is struggling with gambling debts:
- [Jack owes a lot of money from betting., Jack has a gambling problem.]
- [Jack would welcome overtime., Jack is struggling with the new software.]
