format: 1
system: gboh
title: Three charge three
map:
  board: {first-column: 15, columns: 14, first-row: 5, rows: 12}
armies:
  low:
    units:
      - {id: a, type: HI, at: "2009", tq: 6, size: 5, ma: 5, moved: 1}
      - {id: b, type: HI, at: "2010", tq: 5, size: 5, ma: 5, moved: 1}
      - {id: c, type: HI, at: "2011", tq: 6, size: 5, ma: 5, moved: 1}
  high:
    units:
      - {id: d, type: MI, at: "2109", tq: 5, size: 5, ma: 5}
      - {id: e, type: MI, at: "2110", tq: 5, size: 5, ma: 5}
      - {id: f, type: MI, at: "2111", tq: 4, size: 5, ma: 5}
action: {do: shock, by: [a, b, c], target: [d, e, f]}
