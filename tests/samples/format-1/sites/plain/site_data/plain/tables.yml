# yaml-language-server: $schema=../../.schema/tables.json
names: [Thimble, Bodkin, Clove, Farthing, Nettle, Old Wick, Pip, Tuppence]
creatures: [Harvest mouse, Toad, Shrew, Wren, Newt, Hedgehog]
oddments:
  - A yard of red thread
  - Half a ginger biscuit
  - A cocktail umbrella
  - A very official badge
  - One dry match
  - A key to something

# A line of text is a generator. Double brackets roll on another table.
delivery: Take [[parcels]] to [[addresses]], before [[deadlines]].
parcels: [a love letter, an overdue apology, a ticking parcel, a warm egg, a map of the moon, a final demand]
addresses:
  - the bat in the church clock
  - the retired cat at number nine
  - whoever lives under the bandstand
  - the spider queen of the bus shelter
  - a pike with no fixed abode
  - the ghost in the bakery chimney
deadlines: [the milk arrives, the tide turns, the owl's tea break ends, the sender thinks better of it]
