# Dungeons seen from the side, with ladders, ropes and stairs.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  # Two maps. Lettered doors lead sideways from one to the other.
  - kind: dungeon
    name: delve
    title: The Long Way Down
    view: side
    columns: 2
    rows: 3
    levels: 2

  # Tiles to cut out and lay yourself. Keep them the right way up.
  - kind: geomorphs
    name: vertical-tiles
    view: side
    count: 6
