# A dungeon laid from geomorphs: the referee's maps, a key, and maps for the players.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: dungeon
    name: dungeon
    title: The Sunken Abbey
    columns: 2         # in tiles of 15 × 15 squares
    rows: 3
    levels: 2          # stairs join them
    theme: mixed       # or halls, crypts, caves, labyrinth
    mix: none          # try rows or embedded, which mix in 10 × 10 tiles
    rock: hatch        # or solid, blue, none
    cell: fit          # one page a map; 1/4in or 1in is true size, over several pages
    formats: [pdf, md] # add vtt for a virtual tabletop
