# A gamebook for one player, with no referee and no map. Start on page 1, and read only what it sends you to.
seed: 1977
generator: 1
paper: letter          # or a4, or a5 for a small book

jobs:
  - kind: mapless
    name: gamebook
    locales: 24        # places near home
    territories: 1     # more lands, past the edges of the first
    formats: [pdf, md]

  # The same game with nothing rolled: rules, tables and record sheets.
  - kind: mapless
    name: roll-as-you-go
    blank: true
    formats: [pdf]
