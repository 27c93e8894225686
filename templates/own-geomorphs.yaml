# Your own tiles, shuffled and turned into a map.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  # Put one picture for each tile in the folder, cropped to the tile's edge: PNG, JPEG or SVG.
  - kind: dungeon
    name: mine
    columns: 3
    rows: 4
    images:
      - {folder: my-tiles, cells: 10}   # add invert: true if you drew the passages in felt tip

  # Strips of your 10 × 10 tiles between strips of generated 15 × 15 ones.
  - kind: dungeon
    name: mixed
    mix: rows
    images:
      - {folder: my-tiles, cells: 10}
