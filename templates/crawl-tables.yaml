# Solo crawls with tables of your own. A table replaces the built-in one that has its name.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: pointcrawl
    name: haunted-fens
    title: The Haunted Fens
    tables: my-tables.yaml     # or a spreadsheet with the columns Table, Dice, Roll and Result
    formats: [pdf, md]

  - kind: mapless
    name: old-coast
    formats: [pdf, md]
    tables:                    # tables can stand here too
      landmark:
        1-2: rubble
        3: settlement
        4: graveyard
        5-6: lighthouse        # a landmark of your own needs a table of words
      lighthouse:
        - A lighthouse stands here, far from any sea, and its lamp burns {lamps}.
        - You come to the stump of a lighthouse, where something still glows {lamps}.
        - Here is a lighthouse with no door. At dusk it shines {lamps}.
      lamps: [green, a dull red, as white as frost]
