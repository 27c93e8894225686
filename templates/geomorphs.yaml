# Dungeon geomorphs: cut them out, shuffle them, and lay them any way round.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: geomorphs
    name: geomorphs
    count: 12          # raise it later, and the tiles that you have stay the same
    theme: mixed       # or halls, crypts, caves, labyrinth
    rock: hatch        # or solid, blue, none
    caps: 10           # edge pieces to close a dungeon of 2 × 3 tiles; four corners come with them

    # Don't like tile 7? Roll it again, and print only that one:
    # reroll: [7]
    # print: [7]

  # The common 10 × 10 tile, which mixes with those above and with other people's.
  - kind: geomorphs
    name: small
    cells: 10
    count: 6
