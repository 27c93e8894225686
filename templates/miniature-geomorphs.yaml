# Geomorphs with one-inch squares, for miniatures. Each tile is spread over pages: trim them and tape them together.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: geomorphs
    name: floor-plans
    cell: 1in
    count: 2
    theme: halls       # or crypts, caves, labyrinth, mixed
    rock: none         # saves ink; try hatch
