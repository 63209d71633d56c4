from playaid_engine import Panel, Rules

rules = Rules()
DEBT = 12


def depth(diver):
    return diver.state.get("depth", 0)


@rules.move("Dive deeper", on="character", rolls=True)
def roll_dive(play, diver):
    deeper = depth(diver) + 1
    result = play.roll("dive", {"lungs": diver["lungs"], "depth": deeper})
    play.tell(result, title=f"{diver.name} dives to depth {deeper}")
    if result.name == "Pearls":
        diver.state["depth"] = deeper
        diver["pearls"] += deeper
    else:
        diver.state["depth"] = diver["pearls"] = 0


@rules.move("Surface", on="character", when=lambda play, diver: depth(diver) > 0)
def surface(play, diver):
    play.table["haul"] = play.table.get("haul", 0) + diver["pearls"]
    play.say(f"{diver.name} surfaces", f"Pearls for the boat: {diver['pearls']}.")
    diver.state["depth"] = diver["pearls"] = 0


@rules.panel("boat")
def boat(play):
    haul = play.table.get("haul", 0)
    news = "Yours at last" if haul >= DEBT else "Not yet paid for"
    return Panel(title="The boat", subtitle=news, meters={"Haul": (haul, DEBT)})
