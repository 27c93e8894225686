# Ground to fight on, with one cell to a counter. Print at 100%, never "fit to page".
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: battlemap
    name: chamber
    scene: room        # or cave, tavern, street, kitchen, crypt, or any of `hexpress list terrains`
    grid: hex          # or square
    cell: 1in          # the same as your counters' size
    exits: [north, east]

    # When someone comes upon a mark, roll a d6: it may be rubble, a pillar, or what `six` says.
    marks: {blood: 3, char: 1, claw: 1}
    six: pit           # or statue, pool, brazier
    resolve: false     # true makes those rolls now, and draws the results

  # Two pages that join: lay the crosses of one on those of the other.
  - kind: battlemap
    name: ambush
    scene: forest
    pages: 2           # for any other size, give `columns` and `rows` instead
    marks: none

  # For playing online: cavern/map.dd2vtt has its walls already traced.
  - kind: battlemap
    name: cavern
    scene: cave
    grid: square
    formats: [pdf, vtt]
