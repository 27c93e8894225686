# Wilderness tiles: cut them out, shuffle them, and lay them any way round.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: tiles
    name: wilderness
    shape: hex         # or square
    size: 5in          # flat side to flat side; two fit a page
    count: 12          # raise it later, and the tiles that you have stay the same

    # With one type of side, any side meets any side. With more, you match like to like.
    edges: [copse]     # try [plains, forest, mountains]

    # What the land holds. See `hexpress list terrains`.
    terrains: {plains: 3, forest: 3, hills: 2, mountains: 2, marsh: 1, water: 1, farmland: 1}
    features: 0.5      # the share of tiles with a village, ruin or the like

    # A last page that shows the tiles laid out as a map.
    assemble: {columns: 4, rows: 3}

    # Don't like tile 7? Roll it again, and print only that one:
    # reroll: [7]
    # print: [7]
