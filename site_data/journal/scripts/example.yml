name: Five days with Duchess
cast:
  ines: {character: ines}
steps:
  - say: |
      Ines sold the tickets, and the elephant is called Duchess. Her player shuffles, and turns up the first day. She will answer each card as Ines, in about three sentences.
    by: ines
    move: walk
    dice: [2D]
    expect: ines.road == 1

  - say: |
      *Drizzle. The man at Orle bridge went down his list twice with a wet finger. We settled on “cattle, one, with hay wagon”, fourpence. Duchess ate the list.*
    by: ines
    move: walk
    dice: [3H]
    expect: [ines.trust == 2, ines.road == 1]

  - say: |
      Diamonds are people, and hearts are Duchess. Hearts get them no further south, but decide how the story ends.

      *I explained about winter for an hour, from the bank. Then she filled my hat. I have not been swimming since I was nine, and never in my boots.*
    by: ines
    move: walk
    dice: [QS]
    expect: ines.winter == 2

  - say: |
      A spade lets the winter gain on them, and a queen counts double. The card asks who comes, so the player looks back through her pages for somebody.

      *It was the toll keeper, of all people, with six neighbours and the gate off his own bridge. It took until dusk. He said that he had come about the list.*

      Three days have gone, for 1 Road of the 12, and Winter has 2 of its 6. Ines could let Duchess sleep. She decides to spend 1 Trust on a night’s march.
    by: ines
    move: march
    dice: [2]
    expect: [ines.trust == 1, ines.road == 2, ines.road.max == 12, ines.winter.max == 6]

  - say: |
      *Oranges, I told her. She was still grey with mud to the shoulder, and she stood and smelled that straw for as long as I let her. Then she came. I wish that she had argued.*
    by: ines
    move: walk
    dice: [2C]
    expect: ines.road == 4

  - say: |
      Clubs are open country, and make the best time.

      *Dry, flat, poplars. She walked on the other side of the road all day. I thought about how many people I have told that there were no seats left, when there were.*

      Ines needs Trust 3 by the end, if they are to part as friends. Tonight they sleep.
    by: ines
    move: walk
    dice: [AD]
    expect: [ines.road == 5, ines.trust == 1]

  - say: This one is yours.
