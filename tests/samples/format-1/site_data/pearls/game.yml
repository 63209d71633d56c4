name: Pearl Divers

checks:
  dive:
    inputs:
      lungs: {type: number, default: 2, min: 1, max: 3}
      depth: {type: number, default: 1, min: 1}
    dice:
      pool: {count: lungs}
    keep: highest(pool)
    outcomes:
      - {name: Pearls, when: kept > depth, tone: good}
      - {name: Out of air, tone: bad, text: You drop all that you carry.}

sheet:
  name: {}
  lungs: {type: number, default: 2, min: 1, max: 3}
  pearls: {type: counter}

characters:
  marisol: {name: Marisol, lungs: 2}
