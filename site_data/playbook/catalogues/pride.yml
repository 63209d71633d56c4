# What the company is known for. One brings a field to its sheet, and the other a move.

pump:
  name: The brass pump
  icon: water-tank
  text: Before you douse, you may spend 1 Water to add 2.
  sheet:
    water: {type: track, max: 3, look: dots, help: It is refilled when you write up a fire.}
  adds: [{to: douse, label: Spend water for, offered: true, when: water, bonus: 2, cost: [{lose: water}]}]

bell:
  name: The great bell
  icon: ringing-bell
  text: Nobody in the ward has ever slept through it.
  moves:
    wake_the_ward:
      text: When you **ring until the neighbours come**, spend 1 goodwill, and clear 2 from a clock.
      on: table
      by: anyone
      asks:
        danger: {type: choice, among: clock, label: Which clock?}
      cost: [{lose: goodwill}]
      says: They come in their nightshirts, **with saucepans**.
      effects: [{lose: danger.filled, by: 2}]
