# Your corrections to the charts of SPQR and Simple GBoH: chart, row, then column.
format: 1
charts:
  weapons-front:
    PH: {LG: 0}
  simple-terrain:
    woods: {mp: 2, shock: -1}
