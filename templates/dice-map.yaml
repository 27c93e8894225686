# The dice method: each hex is 3d6, plus the modifier of each different terrain beside it.
seed: 1977
generator: 1
paper: letter            # or a4

jobs:
  - kind: hexmap
    name: dice-map
    method: spokes
    # features: false    # with the next two, leaves the terrain alone on the page
    # rivers: false
    # roads: false
    hexes: {H9: plains}  # hexes that you set count as neighbours

    # This is the usual table. Change it to change the world.
    table:
      - {terrain: water, up_to: 4, modifier: -3}
      - {terrain: marsh, up_to: 6, modifier: -2}
      - {terrain: forest, up_to: 10, modifier: -1}
      - {terrain: plains, up_to: 13, modifier: 1}
      - {terrain: hills, up_to: 16, modifier: 2}
      - {terrain: mountains, modifier: 3}
