# How many lairs there are in each hex of a map that you already have.
seed: 1977
generator: 1
paper: letter            # or a4

jobs:
  - kind: lairs
    columns: 52
    rows: 34
    hex_miles: 5
    rate: 4              # lairs in 100 square miles of wild forest
    # terrains: [forest, hills]
    # population: [wild]
    formats: [pdf, csv, md]
