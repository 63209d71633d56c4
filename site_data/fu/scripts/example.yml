name: The harbour office
cast:
  tennessee: {character: tennessee-smith}
  jimmy: {character: jimmy-sweet}
  october: {character: october-jones}
steps:
  - say: |
      **Narrator:** Midnight, on the roof of the harbour office. Through the skylight you can see the shipping ledger, and a watchman asleep with his boots beside it. You need to know where the *Marigold* has gone.
    move: set_scene
    with: {name: The harbour office, question: "Can you learn where the Marigold has gone?"}

  - say: |
      **Jimmy:** I try the skylight.

      **Narrator:** Ask it so that *yes* is what you want. Nothing helps or hinders you, so that is one die. Even numbers say yes and odd ones no, and higher is better within each.
    by: jimmy
    move: beat_the_odds
    with: {question: "Does it open?"}
    dice: [2]
    expect: outcome == 'Yes, but'

  - say: |
      **Narrator:** Every *but* puts a new fact into the story. Any offers?

      **October:** Nobody has oiled it since the war.
    by: jimmy
    move: add_twist
    with: {text: Shrieking hinge, place: scene}

  - say: |
      **Tennessee:** I lean in, and fish for the ledger with my whip. I have the whip and I know how to use it, so that’s two bonus dice.

      **Narrator:** It’s a long way down, Professor.

      **Tennessee:** I was trying not to look. All right, that cancels one. With the die that I always get, I throw two, and keep the one I like.
    by: tennessee
    move: beat_the_odds
    with:
      question: Do I hook the ledger?
      sheet: {Use Bull Whip: helps, Bull Whip: helps, Afraid of Heights: hinders}
    dice: [5, 1]
    expect: outcome == 'No, but'

  - say: |
      **Tennessee:** I don’t like either. I’ll spend one of my two FU points, and throw the 1 again.
    by: tennessee
    move: reroll
    dice: [4]
    expect: [outcome == 'Yes', tennessee.points == 1]

  - say: |
      **Narrator:** Any yes beats any no, so that 4 is better than your 5. The ledger rises past the watchman’s nose and into your arms. You could all go home now.

      **October:** We could. But you said that there was one drawer with a padlock on it.

      **Narrator:** I said nothing of the kind.

      **October:** Is there?

      **Narrator:** There is now.

      **Jimmy:** She’s Curious, and she’s going to get us all arrested. Give her a point.
    move: award
    with: {who: october}
    expect: october.points == 3

  - say: |
      **October:** I squeeze through the skylight, very slowly.

      **Narrator:** Past Jimmy’s hinge. That’s a penalty die, and I see nothing on your sheet to cancel it. Throw two, and take the worse. I never roll for the watchman: this settles it for both of you.
    by: october
    move: beat_the_odds
    with: {question: "Do I get down without waking him?", scene: {Shrieking hinge: hinders}}
    dice: [6, 1]
    expect: outcome == 'No, and'

  - say: |
      **October:** I could pay to throw that 1 again, but I want to see what happens.

      **Narrator:** The *no* is that he wakes. The *and* is that the skylight drops shut on your coat, and leaves you turning gently above his desk. Write it down, because it will cost you a die until somebody gets you loose.
    by: october
    move: add_twist
    with: {text: Trapped, place: october}
    expect: ["'Trapped' in october.conditions", october.points == 3]

  - say: |
      **Narrator:** The watchman looks at October, and then at the place where the ledger was. He feels about for his whistle. October, you are Witty, and have three points. Jimmy, you have a pocket full of firecrackers, and you are sitting next to his chimney. Who wants to ask the next question?
    expect: [october.mind == 'Witty', "'Noisy Firecrackers' in jimmy.gear"]
