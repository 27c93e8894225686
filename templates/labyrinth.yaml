# The nine-tile labyrinth: each tile has one exit a side.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: dungeon
    name: labyrinth
    title: The Labyrinth
    columns: 3
    rows: 3
    connectors: [8]
    theme: labyrinth   # or mixed
    rock: blue         # the look of old modules; hatch takes less ink
