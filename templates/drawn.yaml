# A dungeon drawn in a text file. Open barrow.txt in any editor, with a font whose letters are all one width.
# Use # for rock, . for floor, + for a door, S for a secret door, < and > for stairs, ^ for a trap and ~ for water.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: dungeon
    source: barrow.txt
    numbering: margin
    edits:                 # what the signs cannot say
      things:
        I2: statue
        O2: statue
        J3: pillar
        N3: pillar
        J5: pillar
        N5: pillar
        V4..V5: sarcophagus
        C10..C11: coffin
        E10..E11: open coffin
        B13..C13: urns
        L11: altar
        Z13: mushrooms
        U15: bones
