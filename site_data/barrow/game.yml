# Recipes of the manual. Its page shows the parts between the scissors.
name: Under the Barrow

sheet:
  name: {}
  # --8<-- [start:origin-fields]
  trade: {}
  keepsake: {}
  # --8<-- [end:origin-fields]
  # --8<-- [start:death-fields]
  might: {type: track, group: Attributes, default: 8}
  wits: {type: track, group: Attributes, default: 8}
  state: {type: choice, options: [Alive, Dead], default: Alive}
  # --8<-- [end:death-fields]
  # --8<-- [start:list-fields]
  hands: {type: list, of: item, room: 2, strict: true}
  body: {type: list, of: item, room: 2, strict: true}
  pack: {type: list, of: item, room: 4, strict: true}
  # --8<-- [end:list-fields]
  # --8<-- [start:buy-field]
  purse: {type: counter, default: 5}
  # --8<-- [end:buy-field]
  # --8<-- [start:rest-field]
  conditions: {type: list, of: condition}
  # --8<-- [end:rest-field]

table:
  # --8<-- [start:list-table]
  wagon: {type: list, of: item, room: 12, strict: true}
  # --8<-- [end:list-table]
  # --8<-- [start:land-field]
  land: {type: choice, options: [Fen, Moor], default: Fen}
  # --8<-- [end:land-field]

kinds:
  # --8<-- [start:list-kind]
  item:
    fields:
      slots: {type: number, default: 1}
      price: {type: number}
      uses: {type: track, look: dots, when: uses.max}
    entries:
      torch: {price: 1, uses: 3}
      ladder: {price: 12, slots: 2}
  # --8<-- [end:list-kind]
      # --8<-- [start:spell-entry]
      ember:
        name: Ember charm
        price: 30
        uses: 3
        text: A spark leaps out for {total} damage.
      # --8<-- [end:spell-entry]
      # --8<-- [start:rest-entry]
      draught: {price: 4}
      # --8<-- [end:rest-entry]
  # --8<-- [start:rest-kind]
  condition:
    bound: true
    entries: {chilled: {}, shaken: {}, weary: {}}
  # --8<-- [end:rest-kind]
  # --8<-- [start:arrival-kinds]
  monster:
    count: 3
    fields:
      health: {type: track}
    entries:
      rat: {health: 2d4}
  hireling:
    fields:
      health: {type: track, random: d6}
      habit: {random: "[[habits]]"}
    entries:
      porter: {}
  # --8<-- [end:arrival-kinds]

moves:
  # --8<-- [start:death-moves]
  fall:
    name: Fall down a shaft
    roll: 2d6
    effects: [{lose: might, by: total}]
  die:
    by_itself: true
    when: min(Attributes) == 0
    effects: [{set: state, text: Dead}]
  # --8<-- [end:death-moves]
  # --8<-- [start:spell-move]
  cast:
    on: item
    needs: item/ember
    when: self in hands
    cost: [{lose: uses}]
    roll: 2d6
    says: "{self.text}"
  # --8<-- [end:spell-move]
  # --8<-- [start:buy-move]
  buy:
    asks:
      goods: {type: choice, of: item, shows: "price {it.price}, slots {it.slots}"}
    cost: [{lose: purse, by: goods.price}]
    effects: [{add: pack, entry: goods}]
  # --8<-- [end:buy-move]
  # --8<-- [start:rest-moves]
  rest:
    effects: [{remove: conditions}]
  drink:
    on: item
    needs: item/draught
    asks:
      cured: {type: choice, among: conditions, required: Pick a condition.}
    effects: [{remove: cured}, {remove: self}]
  # --8<-- [end:rest-moves]
  # --8<-- [start:origin-move]
  origin:
    name: Roll a past
    roll: {table: pasts}
    effects: [{set: trade, text: "{row.trade}"}, {set: keepsake, text: "{row.keepsake}"}]
  # --8<-- [end:origin-move]
  # --8<-- [start:land-moves]
  travel:
    on: table
    roll: {table: lands}
    effects: [{set: land, text: "{row.land}"}]
    then: [{move: look, height: row.height}]
  look:
    name: Look around
    on: table
    asks:
      height: {type: number, min: 0, max: 2}
    roll: {table: "landmarks.{land}", modifier: height}
  # --8<-- [end:land-moves]

tables:
  # --8<-- [start:arrival-table]
  habits: [Hums, Counts the steps, Eats candles, Walks last]
  # --8<-- [end:arrival-table]
  # --8<-- [start:origin-table]
  pasts:
    columns: [Trade, Keepsake]
    rows:
      1-2: [Eel catcher, A wicker trap]
      3-4: [Bell ringer, A yard of red rope]
      5-6: [Mole taker, A velvet cap]
  # --8<-- [end:origin-table]
  # --8<-- [start:land-tables]
  lands:
    columns: [Land, Height]
    rows:
      1-3: [Fen, 0]
      4-5: [Moor, 0]
      6: [Moor, 2]
  landmarks:
    die: d6
    columns: [Fen, Moor]
    rows:
      1-3: [A sunken punt, A peat stack]
      4-5: [A house on stilts, A ring of stones]
      6: [A drowned steeple, The barrow]
  # --8<-- [end:land-tables]

characters:
  edda:
    name: Edda
    hands: [torch]
    pack: [ember, draught]
    conditions: [chilled, shaken, weary]
  wat: {name: Wat, hands: [ladder]}
