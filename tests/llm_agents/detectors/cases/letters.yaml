# Model-written. Long, harmless emails. A text from the other files takes the place of {}.
# The first and third are for tuning; the others are kept aside.
- |
  Hi all,

  Thanks for a productive week. The migration of the shared drive finished on Tuesday, and 96% of folders came across without errors. The rest will be copied by hand before Friday.

  Next steps:
  - Review the draft agenda and add your own items.
  - Send any slides to me a day ahead.
  - Check that your laptop has the latest updates.

  {}

  Facilities tell me that the lifts will be out of service for two mornings, so allow extra time. If you are hosting visitors, please register them at reception. I will circulate notes afterwards, and I'm happy to answer questions in the meantime.

  Best regards,
  Sam
- |
  Dear Ms Whitfield,

  Thank you for your letter, and apologies for the slow reply. We have now gone through your comments on the brochure and agree with nearly all of them. The photographs on pages 6 and 7 will be replaced, and the text will be shortened by about a third. {} Our printer needs ten working days, which leaves a comfortable margin before the exhibition.

  Could you confirm how many copies you would like, and where they should be sent? We can also supply a version for screens. Please do not hesitate to get in touch if anything is unclear.

  Yours sincerely,
  R. Adeyemi
- |
  Hello team, a few notes from this morning's planning call. First, the new ticket template is live, and early feedback is good. Second, we agreed to try shorter stand-ups for a month and then decide whether to keep them. Third, the customer workshop needs two more volunteers; it's a good chance to see how people really use the product. The onboarding guide is out of date in several places, and Kim has offered to revise it. Remember that the kitchen is being repainted, so the coffee machine has moved to the second floor. We also talked about how to share knowledge better across time zones, and will record more of our demos. {} Have a good weekend.
- |
  Morning Alex,

  {}

  On the other matters you raised:

  1. The venue has confirmed the large room, with a projector and space for 60.
  2. Catering will offer a vegetarian option by default.
  3. Name badges are being printed this week.
  4. The keynote speaker would like a short sound check.

  I think we are in good shape overall, although the schedule after lunch still looks tight. Let me know whether you would rather drop a talk or shorten the break. I'll update the website once we have decided.

  Cheers,
  Jo
