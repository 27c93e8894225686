# A party, its foes, markers and a dragon whose head swivels, for a one-inch hex battlemap.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: counters
    name: counters
    set: starter       # or heroes, monsters, markers, all
    shape: hex         # or square, round
    size: 1in          # one cell of your battlemap

    # Add your own after the set. See `hexpress list figures`.
    # pieces:
    #   - {figure: dwarf, label: Brunhild, sex: female, weapon: crossbow, colour: darkgreen}
    #   - {figure: orc, count: 6, weapon: spear, shield: true}
    #   - {art: portrait.jpg, label: Tom, fit: fill}

    # Put the fallen figure on each back, and print on both sides of the paper:
    # backs: slain
    # duplex: long-edge  # or short-edge; or fold, if your printer prints on one side only
