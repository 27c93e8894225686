# Small tiles with rivers, nine to a page. Lay them so that river meets river.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: tiles
    name: rivers
    size: 2.5in
    edges: [plains, river]   # add road for roads and bridges
    count: 18                # or complete: one tile for every pattern of sides
    assemble: {columns: 5, rows: 4}
