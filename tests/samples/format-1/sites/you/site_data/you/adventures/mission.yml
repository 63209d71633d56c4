# yaml-language-server: $schema=../../../.schema/adventure.json
name: Overdue

scenes:
  toast:
    name: The Final Reminder
    text: >-
      Your toast comes up with writing on it. "FINAL REMINDER. The item YOUR TOWN is overdue and
      will be collected at six this evening." A second slice follows. "To renew, bring the date
      label to the desk at your local library. Label last seen: supermarket." The third thing out
      of the toaster is a warm brass library ticket in your name. Outside, something tall is
      rolling up the street like a carpet.
    question: Can you get out of your street and find each other?
    traits: [Still in your nightclothes, The neighbours notice nothing]
    obstacles: [porter]

  shelves:
    name: A Gap on the Shelf
    text: >-
      The supermarket has been put in order. So have the customers, who are standing by height.
      A creature with eleven arms and a cardigan is using the town's date label as a bookmark, and
      will part with it if you can finish its shelf. The shelf holds TEA, RICE, BREAD, CHEESE, a
      gap, and PORRIDGE.
    question: Can you get the date label from the Shelver?
    traits: [Very tall shelves, A freshly mopped floor]
    obstacles: [shelver]

  car-park:
    name: The Bailiffs Call
    text: >-
      The automatic doors slide open on trouble. Waiting between the parked cars is a shape like a
      filing cabinet in a bowler hat, and it may not be alone. "That label," it says, through its
      top drawer, "is library property." It takes out a very large rubber stamp.
    question: Can you get past the Bailiffs with the label?
    traits: [Runaway trolleys, A steep ramp, A car wash]
    obstacles: [bailiff]

  desk:
    name: Five to Six
    text: >-
      The library is the last building standing, and it has grown several thousand floors. Whole
      towns sit on the shelves with their street lamps lit. Behind the desk is someone who looks
      exactly like the strictest teacher you ever had. "Renew it?" says the Librarian. "There is a
      waiting list. What do you want it for?"
    question: Can you get the town renewed?
    traits: [Silence is enforced, Ladders on wheels, The clock is ticking]
    obstacles: [librarian]

obstacles:
  porter:
    name: The Porter
    traits: [Body 8, Mind 2, Rolling things up]
    text: >-
      It bears nobody any malice and will not fight. Outrunning the roll of street is a Body check;
      convincing it that it has the wrong address is a Mind check at +2. Anyone who fails is rolled
      up, and drops out of the end by the supermarket, creased.

  shelver:
    name: The Shelver
    traits: [Body 4, Mind 7, Catching things]
    text: >-
      Each word on the shelf is a letter longer than the one before, so any grocery of seven
      letters will do, such as custard, ketchup or bananas. Snatching the label instead is a
      contest of Body, and the Shelver's skill counts.

  bailiff:
    name: Bailiff
    traits: [Body 7, Mind 3, Blocking doorways]
    gear: [A very large rubber stamp]
    per: 2
    text: >-
      It attacks with Body. A solid hit stamps a limb WITHDRAWN, for −1 Body until the fight ends.
      It is top-heavy, so attempts to topple it are at +1. It passes out after two good hits, or
      after one if its drawers have been pulled out.

  librarian:
    name: The Librarian
    traits: [Body 3, Mind 8, Regulations]
    gear: [The date stamp]
    text: >-
      Arguing is a contest of Mind. Each real thing about the town that the players would miss takes
      1 off the Librarian's Mind, down to 5. If they cite rules, the Librarian's skill counts. The
      date stamp works for anyone who can get hold of it.
