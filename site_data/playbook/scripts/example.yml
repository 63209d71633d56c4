name: The dancing school
cast:
  hanne: {character: hanne}
  pim: {character: pim}
  odile: {character: odile}
steps:
  - {move: "place:clock", with: {entry: six, name: The blaze}}
  - {by: clock, set: {filled: 3}}

  - say: |
      **GM:** Madame Orlo’s dancing school is alight upstairs, and the fire is counting: *one* two three, *one* two three. Madame is in the street with her back to it. I’m drawing a clock for the blaze, with three of its six segments filled. When it is full, the roof comes in.

      **Hanne:** I take the hose up the front stairs.

      **GM:** That’s fighting a fire with water, so you *douse*. Roll two dice, and add your Brawn of 2. A total of 10 or more is clean, 7 to 9 has a price, and you don’t want less.
    by: hanne
    move: douse
    dice: [1, 3]
    expect: [outcome == 'Burnt', clock.filled == 4, hanne.experience == 1, hanne.brawn == 2]

  - say: |
      **GM:** It lets you lead, turns you neatly round, and drops the chandelier on you. That’s 2 harm.

      **Hanne:** No, it doesn’t. I’m under the piano.

      **GM:** Then you are. Resisting always works, and the dice only set the price in stress: 6, less the higher. Fill all nine boxes, and you crack.
    by: hanne
    move: resist
    dice: [2, 4]
    expect: [hanne.stress == 2, hanne.stress.max == 9]

  - say: |
      **Odile:** Water won’t finish this. I open my lantern, and send my ember to ask what it wants. A Coaxer needs no roll for that.
    by: odile
    move: playbook/coaxer/send_the_ember
    expect: [odile.favours == 1, odile.edge == 1]

  - say: |
      **GM:** It has told the fire that you can’t dance. The fire wants the end of a waltz. Madame walked out in the middle of one, twenty years ago, and has not been in that room since.

      **Odile:** Then I have to get her up there.

      **Pim:** I’ll *lend a hand*, with Wits. I put my ladder against the ballroom window, and stand on it in the sparks to show her that it’s safe.
    by: pim
    move: lend_a_hand
    with: {comrade: odile}
    dice: [3, 4]
    expect: [outcome == 'Singed', odile.edge == 2]

  - say: |
      **Odile:** “Madame, it has kept your place.” I’m *talking her round*, and my edge goes on top of my Heart of 2. With only two segments left, I’ll push as well. That’s 2 stress, to roll three dice and keep the best two.
    by: odile
    move: talk_them_round
    with: {push: true}
    dice: [1, 2, 3]
    expect: [outcome == 'Singed', odile.heart == 2, odile.stress == 2, odile.edge == 0, clock.filled == 4]

  - say: |
      **GM:** She looks at the ladder, and then at you. “After you,” she says.

      **Odile:** Through a burning window, with Nerve 0. I suppose that I *brave it*.
    by: odile
    move: brave_it
    dice: [4, 3]
    expect: [outcome == 'Singed', odile.nerve == 0]

  - say: |
      **Odile:** I can take harm, drop my lantern or lose the way back. I was never going to use that ladder twice.
    by: odile
    move: choose
    with: {option: The way closes behind you}

  - say: |
      **GM:** Madame steps in after you, and the ladder burns through. What happens to Odile happens to you, Pim, so you’re inside too. The fire stops counting. It has cleared a space in the middle of the floor, and it is waiting to hear your terms. Somebody will have to be her partner, and Hanne is under the only piano. What do you do?
