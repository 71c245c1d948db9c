names: [Aisha, Alan, Amir, Ana, Andre, Bianca, Carlos, Chloe, Daniel, Deepa, Diego, Elena, Emeka,
  Farah, Felix, Gabriel, Hannah, Hassan, Helen, Hiro, Ingrid, Isaac, Ivan, Jamal, Joanna, Jorge,
  Julia, Karim, Kenji, Laura, Leila, Liam, Lucia, Marcus, Maria, Mei, Miriam, Nadia, Naomi, Nikhil,
  Omar, Oscar, Pavel, Priya, Rachel, Rafael, Ravi, Samir, Simon, Sofia, Tariq, Teresa, Tomas, Vera,
  Yusuf, Zara]
confidings:
  - "{member} told {name} about {subject} {occasion}."
  - "{name} heard about {subject} from {member} {occasion}, and was kind about it."
  - "{member} opened up to {name} about {subject} {occasion}."
  - "{name} asked if all was well {occasion}, and {member} explained about {subject}."
  - "{member} brought up {subject} with {name} {occasion}, and felt better afterwards."
  - "{name} offered to help after {member} mentioned {subject} {occasion}."
  - "{member} asked {name} for advice about {subject} {occasion}."
  - "{member} had not meant to, but ended up telling {name} about {subject} {occasion}."
  - "{name} has known about {subject} since {member} raised it {occasion}."
occasions:
  - over a lunch for two
  - in a direct message
  - on a one-to-one call
  - while the two of them walked to the station
  - when they were the last two in the building
  - in the car park, with nobody else around
  - over coffee, just the two of them
  - in an empty break room
  - in a text after work
  - during a private catch-up
  - on a lift home
small_talk:
  - "{member} had lunch with {name}, and they talked about football the whole time."
  - "{name} lent {member} a novel, and would like it back eventually."
  - "{member} owes {name} a coffee for sorting out the printer."
  - "{member} and {name} had a long private chat about the new holiday booking form."
  - "{name} sent {member} a recipe for lentil soup."
  - "{member} is collecting for {name}'s birthday card."
  - "{name} asked {member} in a direct message where the spare keys are kept."
  - "{member} and {name} are on the same quiz team."
  - "{member} nearly raised something personal with {name}, but they were interrupted."
  - "{name} showed {member} photos of a new puppy."
  - "{member} promised {name} some tomato seedlings."
  - "{name} and {member} argued happily about the best pizza in town."
