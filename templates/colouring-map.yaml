# A map to colour in, with pencils or in a paint program, and the same map coloured to copy from.
seed: 1977
generator: 1
paper: letter            # or a4

jobs:
  - kind: hexmap
    name: coloured
    columns: 12
    rows: 13
    formats: [pdf]

  - same_as: coloured
    name: to-colour
    style: outline
    formats: [pdf, paint, svg]   # paint is a PNG in which one click fills a hex
