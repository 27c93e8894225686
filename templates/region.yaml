# A region on one page. Change the seed until you like the land.
seed: 1977
generator: 1
paper: letter            # or a4

jobs:
  - kind: hexmap
    name: region
    # title: The Marches
    climate: temperate   # or cold, arid, tropical
    water: 0.15          # 0.5 makes an island
    lairs: false         # true adds a key, with the lairs of each hex

    # Once you are playing on it, these change the map and move nothing else:
    # edits: {C4: forest, H9: {feature: ruin, name: Fen Tower}}
    # extend: [{east: 8}]
    # reveal: [F7..J11]  # adds a map for the players, with only these hexes
