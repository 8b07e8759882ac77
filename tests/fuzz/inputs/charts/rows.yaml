format: 1
charts:
  weapons-front:
    columns: [PH, HI]
    LG: [0, 0]
