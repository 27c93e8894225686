# A campaign map of 52 × 34 five-mile hexes, spread over pages to trim and tape together.
seed: 1977
generator: 1
paper: letter            # or a4; larger paper takes fewer sheets

jobs:
  - kind: hexmap
    name: poster
    columns: 52
    rows: 34
    hex: 0.625in         # from flat side to flat side; 1in takes a miniature
    numbering: ccrr      # 3212 is column 32, row 12
    formats: [pdf]

  # The same map on one page, to keep behind the screen.
  - same_as: poster
    name: overview
    hex: fit
    numbering: margin
    formats: [pdf]
