# --8<-- [start:wares]
wares:
  - {text: Thread, weight: 4}
  - {text: Candles, weight: 3}
  - {text: Salt, weight: 2}
  - {text: A spyglass, weight: 1}
  - {text: A map of somewhere else, weight: 1}
# --8<-- [end:wares]

# --8<-- [start:crossing]
ferries: {page: manual/recipes.md#Ferry, name: Ferries}
crossing: "You cross on [[ferries]], for [[ferries.Fare]]"
# --8<-- [end:crossing]
