# A campaign in one booklet: a map with a linked key, factions, rumours and three dungeons, and its counters.
# Keep the seed. After each evening, add to `reveal`, `edits` and `notes`, and build again: nothing else moves.
seed: 1977
generator: 1
paper: letter          # or a4
formats: [pdf]

jobs:
  # Hand out campaign-players.pdf, and keep campaign.pdf to yourself.
  - kind: sandbox
    name: campaign
    map: marches
    level: 1           # the party's; danger grows with distance from home
    dungeons: 3
    booklet: false     # true prints it to fold and staple
    # notes: {D6: The party owes the smith 40 gp.}
    # restock: [F7]

  - kind: hexmap
    name: marches
    columns: 12
    rows: 10
    climate: temperate # or cold, arid, tropical
    # reveal: [F7..H9]             # what the players have explored
    # edits: {F7: {lairs: 0}}      # a lair that they have cleared

  # Every creature that the booklet names, as many of each as are ever met at once.
  - kind: counters
    name: counters
    for: [campaign]
