# yaml-language-server: $schema=../../.schema/characters.json
thimble:
  name: Thimble
  creature: Harvest mouse
  scurry: 2
  snoop: 1
  squeak: 0
  satchel: [A yard of red thread, Half a ginger biscuit]

mr-puddock:
  name: Mr Puddock
  creature: Toad
  scurry: 0
  snoop: 1
  squeak: 2
  satchel: [A cocktail umbrella, A very official badge]
