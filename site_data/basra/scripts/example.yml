name: The man who sold the wind
cast:
  harith: {character: harith}
  zumurrud: {character: zumurrud}
  idris: {character: idris}
steps:
  - move: begin_adventure
    with: {adventure: Your own, name: The Long Calm, scenes: 3}

  - say: |
      **Harith:** Forty days we lay becalmed at Muscat, friends, because a merchant there had bought up all the wind and put it in jars. This was the month when Zumurrud had sworn off violence. Fill my cup, and you shall hear how we came to leave his shop by the roof.

      **GM:** So Zumurrud has a trait to act out, and the roof is the plot device, which we must all bring about. You need 4 success points before you lose 4 dice.
    move: open_scene
    with:
      name: The shop of the winds
      narrator: harith
      bearer: zumurrud
      trait: has sworn off violence
      device: We leave by the roof.
      target: 4
      limit: 4

  - say: |
      **Harith:** I tell the merchant that I am the caliph’s Inspector of Draughts. I have Social 3, so I throw three dice and keep the highest.
    by: harith
    move: stat_roll
    with: {stat: social}
    dice: [2, 5, 3]
    expect: [outcome == 'Good', state.scene.points == 1]

  - say: |
      **GM:** Anything from 4 up, and the story is yours.

      **Harith:** He turns pale, and shows us the whole stock. The monsoon is on the top shelf, in a jar the size of a calf.

      **Idris:** While they talk, I climb up for it. My Athletics is 0, so I throw two dice and must keep the lower.
    by: idris
    move: stat_roll
    with: {stat: athletics}
    dice: [6, 2]
    expect: [outcome == 'Bad', state.scene.points == 1]

  - say: |
      **GM:** Then the tale is mine. You put your foot through a small brown jar, and it is a sandstorm. That is worth two penalty dice, and the lowest counts.
    by: idris
    move: penalty_roll
    with: {dice: 2}
    dice: [3, 5]
    expect: outcome == 'Stressed'

  - say: |
      **Idris:** I choose where it hurts. With my eyes full of Arabia, I shall not be noticing much.
    by: idris
    move: assign_loss
    with: {stat: cunning}
    expect: state.idris.lost.cunning == 1

  - say: |
      **GM:** That lost die counts against you all. The merchant draws breath to call the watch. Can anyone talk him out of it?

      **Zumurrud:** My Social is only 2, so I spend my Experience to do it a Fighter’s way. I pick up the counter, with him on it, and hold it over my head while I explain that I am a woman of peace.

      **GM:** Athletics it is, and the same point buys you a fifth die.
    by: zumurrud
    move: stat_roll
    with: {stat: social, swap: true, experience: 1}
    dice: [1, 3, 6, 2, 4]
    expect: [outcome == 'Amazing', zumurrud.experience == 0, state.scene.points == 3]

  - say: |
      **Zumurrud:** He is so moved that he makes us a present of the monsoon. From up there he can reach it easily.

      **Idris:** There are words on the seal, and I cannot leave them unread. Wisdom 4.
    by: idris
    move: stat_roll
    with: {stat: wisdom}
    dice: [4, 1, 3, 4]
    expect: [outcome == 'Fair', state.scene.points == 3, not state.scene.fulfilled]

  - say: |
      **Idris:** No point for that, and I owe you a snag. It says *To open, read this aloud*. I have just read it aloud.

      **GM:** The wax begins to lift. You are one point short, and even that will not win the scene while you are all still under the roof. There is a carpet on the floor, and an awning over the door. Who does what?
