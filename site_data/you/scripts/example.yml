name: The green man
cast:
  priya: {character: priya}
  owen: {character: owen}
steps:
  - say: |
      **Storyteller:** Tomorrow, ten past eight. Priya, where are you really?

      **Priya:** At the crossing outside the bakery, late. Owen usually goes by about then.

      **Storyteller:** There are sixty people waiting with you. The green man has climbed down out of the light and gone, and until he is back, nobody in town can cross a road. The red man is standing there with his arms folded.

      **Priya:** I ask him, very politely, who his supervisor is.

      **Storyteller:** We agreed that your Mind is 7, and you really are good at Talking to officials, so add 1. But take 2 off, because stopping people is his whole life. Roll the d10, for what is left or less.
    by: priya
    move: check
    with: {attribute: mind, skill: Talking to officials, modifier: -2}
    dice: [6]
    expect: [outcome == 'Success', priya.mind == 7]

  - say: |
      **Storyteller:** Not a point to spare. He glares for a long time, and then mutters that his colleague always wanted to see the park.

      **Owen:** I can get us there without crossing a road. Behind the bakery, along the canal and through the allotments. I really do go that way.

      **Storyteller:** I know you do. Mind, your skill, and 1 for having done it on Tuesday.
    by: owen
    move: check
    with: {attribute: mind, skill: Knowing short cuts, modifier: 1}
    dice: [1]
    expect: outcome == 'Success'

  - say: |
      **Storyteller:** That is as good as it gets. You arrive four minutes before you set off. The green man is on a swing. Between you and him, a parking meter pulls itself out of the ground.
    move: add_extra
    with: {name: The parking meter, body: 6, mind: 2}

  - say: |
      **Storyteller:** It might get in first, so it is one die for each side. This once, you want to be high.
    move: initiative
    dice: [3, 8]
    expect: outcome == 'Foes start'

  - say: |
      **Storyteller:** It swings its head at Owen. I roll for it where you can’t see.

      **Owen:** I hand it off, as I would on a Sunday. Body, with Rugby.
    by: where(character, it not in party)
    move: attack
    with: {attribute: body, block: check, defender: owen, guard: body, guard_skill: true}
    dice: [3, 8]
    expect: outcome == 'Success'

  - say: |
      **Storyteller:** There’s no roll for damage. I go by the dice that we have. Its blow was a good one, but you missed the block by only 1, so you keep your teeth and take it on the knee.
    by: owen
    move: wound
    with: {wound: Dead leg, attribute: body}

  - move: next_turn

  - say: |
      **Priya:** I hook its ankle with my umbrella. Do I get anything for First aid?

      **Storyteller:** Afterwards, perhaps. Plain Body.
    by: priya
    move: attack
    with: {attribute: body}
    dice: [10]
    expect: outcome == 'Failure'

  - say: |
      **Storyteller:** Oh dear. The umbrella opens, the meter takes it for a ticket, and you are being wound into the slot. Owen, it’s your go, with Body 5 until this is over. The meter is strong, but it is not at all bright, and it has started to tick. What have you really got in your pockets?
    expect: [owen.body - state.owen.hurt.body == 5, "'A large umbrella' in priya.equipment"]
