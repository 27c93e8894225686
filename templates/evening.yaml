# A whole evening's play: a dungeon, a battlemap for each of its rooms, and counters to fight with.
# Print at 100%, never "fit to page", so that the counters fit the hexes.
seed: 1977
generator: 1
paper: letter          # or a4
formats: [pdf]

jobs:
  # Start in room 1. Roll on the plan's table at each door or doorway, and on the sheet's for each mark.
  - kind: dungeon
    name: dungeon
    method: rooms
    rooms: 6
    battlemaps: each   # `shared` prints just one small and one large room, to use again and again
    grid: hex          # with `square`, give the counters `shape: square`
    resolve: false     # true makes all the rolls now, for a referee who likes to prepare
    six: pit           # what a mark becomes on a 6; or statue, pool, brazier

  - kind: counters
    name: counters
    size: 1in
    pieces:
      # The party. See `hexpress list figures`.
      - {figure: fighter}
      - {figure: wizard}
      - {figure: elf}
      - {figure: dwarf}
      # Their foes.
      - {figure: goblin, count: 6}
      - {figure: orc, count: 4}
      - {figure: skeleton, count: 4}
      - {figure: spider, count: 2}
      - {figure: giant}
      - {figure: dragon, hexes: 7}
      # To lay on a mark that the die has changed.
      - {figure: rubble, count: 3}
      - {figure: pillar, count: 3}
      - {figure: chest, count: 2}
