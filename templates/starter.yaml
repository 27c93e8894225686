# The hexpress starter kit. Run `hexpress build`, then open output/index.html.
# Change anything and build again. A line that starts with # is only a comment.

# The same seed always gives the same things. Change it for new ones.
seed: 1977
# The edition of the rules. Leave it, and your maps never change.
generator: 1

paper: letter          # or a4, legal, tabloid, a3, 24in x 36in…
style: colour          # or primary (bright), bw (black ink only), outline (to colour in)

jobs:
  # Large tiles, two to a page. Any side meets any side.
  - kind: tiles
    name: wilderness
    count: 12

  # Small tiles, nine to a page. Lay them river to river and road to road.
  - kind: tiles
    name: rivers
    size: 2.5in
    count: 18
    edges: [plains, river, road]

  # The first four large tiles again, to colour in.
  - same_as: wilderness
    name: colouring
    style: outline
    print: [1..4]
