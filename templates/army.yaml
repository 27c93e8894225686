# Two armies of square counters from a table, with backs. Open army.csv in your spreadsheet, and make it yours.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: counters
    name: army
    source: army.csv   # or an xlsx or ods file
    shape: square
    size: 0.75in
    bleed: 1mm         # colour carried past the cut, with marks for a knife and rule

    backs: slain       # or same, none
    duplex: long-edge  # the edge over which your printer turns the sheet

    # If the backs miss their fronts, print with `calibrate: true` once, and copy what you read to `offset`.
    # calibrate: true
    # offset: [0mm, 0mm]

    # If your table has headings of its own:
    # columns: {label: Unit, stats: Factors}
