name: The Dead Letter Office

scenes:
  fire:
    name: The fire in Pigeon Street
    text: >-
      Two in the morning, and a dry wind. The top floor of the old post office is alight, and
      scraps of burning paper are settling on the roofs. A voice up there is reading out addresses.
      The postmaster stands in front of the door with the key in his fist.
    question: What does the fire want, and will it get it in time?
    traits: [Dry wind, A crowd in nightshirts, One working pump]
    obstacles: [building, street, stair, hall, loft]
    note: >-
      Finch swears that the building is empty, and believes it. He would be glad to see the ledgers
      burn. One hand keeps going to his waistcoat.


      Tick *the blaze* twice at once, and again for each floor that the company climbs. Tick *the
      sparks* whenever nobody is at the pump; a neighbour can be talked into taking it. Add a
      **hidden** clock of 4, *Finch's escape*, and tick it while nobody watches him. When it is
      full, he is on the river bridge with the envelope in his hand.

obstacles:
  building: {name: The blaze, entry: clock/eight}
  street: {name: The rain of sparks, entry: clock/six}
  stair: {name: The failing stair, entry: clock/four}
  hall:
    name: The sorting hall
    text: >-
      *Smoke hangs to the height of your belt. Three galleries of pigeonholes rise into it, joined by
      one wooden stair. Somebody small is coughing in the parcel lift, which has stuck between floors.*


      **Tib**, the telegram boy, sleeps in the lift because he has nowhere else. He saw Miss Dole go
      up, and has often seen the postmaster take out an envelope and not open it. Hauling the lift
      down shakes the stair. If the stair falls, there are still the lift rope and the roofs.
  loft:
    name: The loft
    text: >-
      *Forty years of letters that never arrived, and the fire going through them one at a time. In
      the only corner that it has left alone, a grey woman sits on a trunk with her hat on.*


      Miss Dole will not leave without her letter, and the fire will not let her. It reads out the
      same address again and again: hers. Asked nicely, it says that the item is "out for delivery,
      occupant, and standing in the street".
