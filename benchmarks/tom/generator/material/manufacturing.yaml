setting: You work at a factory that makes industrial pumps.
roles:
  plant:
    title: Plant Manager
    domain: production
    aim: Keep output steady while any change is made.
    facts:
      - [public, Weekly output, "{1100-1900} pumps leave the line", how much the factory produces]
      - [private, Unplanned stoppages, "{31-78} hours lost last month", how often the lines break down]
      - [secret, Group's site review, "the foundry will be shut down within {11-22} months", what head office intends for the site, Avoid plans that need new casting capacity.]
      - [secret, Wastewater sampling, "chromium discharges were {2.1-6.9} times the permit limit", why the plating line was paused, One finishing line has limited availability.]
  quality:
    title: Quality Manager
    domain: quality
    aim: Let nothing reach customers that has not been proven.
    facts:
      - [public, First-pass yield, "{91.1-97.9}% pass final testing", how many units are right the first time]
      - [private, Warranty spending, "${610000-980000} in claims last year", what failures in the field cost]
      - [secret, Field failure analysis, "{2100-6800} fire pumps may be recalled for cracked shafts", what the returned units revealed, My laboratory is short of time.]
      - [secret, Certificate review, "an inspector falsified {56-170} pressure tests", why old test records are being pulled, Expect more witnessed inspections.]
  purchasing:
    title: Purchasing Manager
    domain: suppliers
    aim: Secure reliable supply at a price that holds.
    facts:
      - [public, Motor lead time, "{11-24} weeks from order to dock", how long key components take to arrive]
      - [private, Raw material cover, "{17-44} days of stock on hand", how long the plant could run without deliveries]
      - [secret, Steel agreement, "a confidential discount of {8.1-17.9}% below the index", what the mill really charges, Our metal costs are predictable.]
      - [secret, Seal supplier's condition, "it is nearly bankrupt and begged for an advance of ${210000-570000}", how sound the seal maker is, I would like more second sources.]
  controller:
    title: Plant Controller
    domain: costs_and_investment
    aim: Approve spending only where the return is clear.
    facts:
      - [public, Annual sales, "${82-140} million from this site", how large the business is]
      - [private, Capital budget left, "${2.6-5.9} million for this year", how much can still be invested]
      - [secret, Stock count result, "${1.1-2.4} million of inventory is missing and theft is suspected", what the year-end count showed, I need a wider contingency than usual.]
      - [secret, Owners' plans, "the family is selling the business for ${150-260} million", why visitors have been going through the books, Long paybacks will be hard to approve.]
  workforce:
    title: Workforce and Safety Manager
    domain: labor_and_safety
    aim: Keep the work safe and the labor agreement intact.
    facts:
      - [public, Shop floor headcount, "{260-470} hourly employees", how many people work in production]
      - [private, Overtime burden, "{11.1-18.9}% of all paid hours", how stretched the crews already are]
      - [secret, Word from a union steward, "a wildcat strike is planned in {12-34} days", what the union is preparing, Labor relations need care just now.]
      - [secret, Occupational health results, "{11-19} grinders show early silicosis", what the medical screening found, Some people are being moved to other duties.]
  sales:
    title: Sales Director
    domain: customers_and_demand
    aim: Keep every delivery promise made to customers.
    facts:
      - [public, Order book, "{4100-8900} units awaiting shipment", how much work is already sold]
      - [private, Late delivery penalties, "${120000-340000} paid last quarter", what missed dates are costing]
      - [secret, Waterworks tender, "we will bid ${6.1-12.9} million, below our own cost", how the big municipal bid is priced, A large order may or may not arrive.]
      - [secret, Main distributor's intentions, "switching to a rival and taking {16-29}% of our volume", whether the main distributor will stay, Demand forecasts should be cautious.]
decisions:
  welding-robots:
    goal: Decide whether to replace manual welding of pump frames with robot cells.
    facts:
      plant: [public, Robot cycle time, "{11-19} minutes a frame in the demonstration", how fast the robots work]
      quality: [private, Manual weld rework, "{4.1-9.9}% of seams are redone", how consistent hand welding is]
      purchasing: [private, Integrator's quote, "${1.3-2.4} million installed", what the cells would cost]
      controller: [private, Automation payback, "{26-49} months at current volume", how soon the robots would pay for themselves]
      workforce: [private, Welders to retrain, "{13-32} would need other jobs", how many people the change would displace]
      sales: [public, Custom frame orders, "{18-39}% are one-off designs", how much of the work is too varied to automate]
  second-source:
    goal: Recommend whether to buy impellers from a cheaper overseas supplier.
    facts:
      plant: [private, Extra machining on samples, "{12-28} minutes more for each part", whether the new parts slow the line]
      quality: [private, Sample porosity, "{3.1-8.9}% of trial parts were rejected", how good the trial batch was]
      purchasing: [private, Overseas unit price, "${41-78} an impeller delivered", what the new supplier charges]
      controller: [public, Import duty, "{11.1-24.9}% on cast components", what tariffs would add]
      workforce: [private, Supplier labor audit, "employees there work {62-79} hours a week", how the supplier treats its workers]
      sales: [public, Domestic content contracts, "{21-54} public customers require local parts", which buyers would object to imports]
  night-shift:
    goal: Agree on whether to add a night shift for the coming peak season.
    facts:
      plant: [public, Output from a night shift, "{310-560} more units a week", how much another shift would produce]
      quality: [private, Defects on past night work, "{22-61}% more than by day", whether quality holds after dark]
      purchasing: [private, Casting supply ceiling, "vendors can raise deliveries by only {12-24}%", whether suppliers could keep up]
      controller: [private, Cost of running nights, "${180000-390000} a month", what the extra shift would cost]
      workforce: [public, Night volunteers, "{27-58} operators have signed up", whether enough people want the hours]
      sales: [private, Orders turned away, "${3.1-7.4} million during the last peak", how much business is being lost]
  efficient-model:
    goal: Decide whether the new energy-saving pump is ready to launch at the spring trade fair.
    facts:
      plant: [public, Line changeover, "{11-23} days to install the new tooling", how long production must pause to prepare]
      quality: [private, Endurance test, "prototype bearings failed after {3100-7400} hours", how well the prototypes have lasted]
      purchasing: [private, Controller chip allocation, "{1200-2900} pieces for the first half year", whether the electronics can be obtained]
      controller: [private, New model's margin, "{21-38}% at the planned list price", how profitable the product would be]
      workforce: [public, Electrical certification, "{32-69} assemblers still need the course", whether the crews are trained to build it]
      sales: [public, Advance reservations, "{340-870} requested by dealers", how eager the market is]
  outsource-warehouse:
    goal: Choose between extending the spare parts warehouse and handing it to a logistics company.
    facts:
      plant: [public, Floor space taken by spares, "{21000-44000} square feet", how much room production could gain]
      quality: [private, Provider's picking errors, "{1.1-3.4}% of shipments at its reference site", how accurate the logistics company is]
      purchasing: [private, Provider's handling fee, "${6.11-9.89} for each order line", what the logistics company would charge]
      controller: [private, Extension estimate, "${1.6-2.4} million to build", what enlarging the building would cost]
      workforce: [private, Warehouse severance, "${220000-480000} under the union agreement", what ending the warehouse jobs would cost]
      sales: [public, Same-day spares promise, "written into {72-190} service contracts", how quickly customers expect parts]
