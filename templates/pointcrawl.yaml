# A wilderness for one player and no referee: a map, a record of each region, and encounter tables.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: pointcrawl
    name: pointcrawl
    columns: 4
    rows: 5
    edges: stop        # or wrap: paths lead off one side of the map and on to the other
    blank: false       # true prints empty records, to roll as you go
    formats: [pdf, md]
