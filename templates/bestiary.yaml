# A bestiary for your campaign, and counters for one evening. Open my-creatures.csv in your spreadsheet, and make it yours.
seed: 1977
generator: 1
paper: letter                # or a4
bestiary: my-creatures.csv   # adds creatures, or replaces ours by name, in every job
# bestiary_only: true        # leaves ours out

jobs:
  - kind: bestiary
    title: Beasts of the Fens
    # Without this line, it prints them all.
    creatures: [fen stalker, bog witch, goblin, lizard man, giant toad, stirge, crocodile, wisp, troll, black dragon]

  - kind: counters
    pieces:                  # names as your adventure writes them
      - {figure: fen stalker, count: 3}
      - {figure: Lizard Men, count: 6}
      - lizard man chieftain
      - bog witch
      - young black dragon
