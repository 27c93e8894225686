# The hexpress starter kit. Run `hexpress build`, then open output/index.html.
# Change anything and build again. A line that starts with # is only a comment.

# The same seed always gives the same things. Change it for new ones.
seed: 1977
# The edition of the rules. Leave it, and your maps never change.
generator: 1

paper: letter          # or a4, legal, tabloid, a3, 24in x 36in…
style: colour          # or primary (bright), bw (black ink only), outline (to colour in)

jobs:
  # Large wilderness tiles, two to a page. Any side meets any side.
  - kind: tiles
    name: wilderness
    count: 12

  # Small tiles, nine to a page. Lay them river to river and road to road.
  - kind: tiles
    name: rivers
    size: 2.5in
    count: 18
    edges: [plains, river, road]

  # A region on one page.
  - kind: hexmap
    name: region
    climate: temperate   # or cold, arid, tropical

  # Dungeon tiles, two to a page. Any side meets any side.
  - kind: geomorphs
    name: dungeon-tiles
    count: 12

  # Ground to fight on, with one-inch hexes.
  - kind: battlemap
    name: battlemap
    scene: room          # or cave, or a terrain such as forest

  # A party, its foes, markers, and a dragon whose head swivels.
  - kind: counters
    name: counters
    set: starter         # or heroes, monsters, markers, all

  # The first four wilderness tiles again, to colour in.
  - same_as: wilderness
    name: colouring
    style: outline
    print: [1..4]
