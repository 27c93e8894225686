# Two armies of wargame counters, each with its reduced side. Open wargame.csv in your spreadsheet, and make it yours.
seed: 1977
generator: 1
paper: letter          # or a4

jobs:
  - kind: counters
    name: wargame
    source: wargame.csv
    shape: square
    size: 5/8in        # or 1/2in
    bleed: 1mm         # colour carried past the cut, with marks for a knife and rule

    # Each list is joined as 4-4-3. A unit with no reduced factors has a plain back.
    columns:
      stats: [Attack, Defence, Move]
      back stats: [Reduced attack, Reduced defence, Move]

    duplex: long-edge  # the edge over which your printer turns the sheet, or fold

    # If the backs miss their fronts, print with `calibrate: true` once, and copy what you read to `offset`.
    # calibrate: true
    # offset: [0mm, 0mm]
