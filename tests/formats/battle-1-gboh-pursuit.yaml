# A saved battle. Acies adds a line to its record for each answer.
format: 1
play: free-table
track-deck: false
scenario: |
  format: 1
  system: gboh
  title: A pursuit

  map:
    board: {first-column: 15, columns: 10, first-row: 6, rows: 8, shifted: odd}

  armies:
    rome:
      edge: low
      withdraws-at: 50
      units:
        - {id: a, type: HC, at: "2010", tq: 5, size: 4, ma: 8}

    gaul:
      edge: high
      withdraws-at: 50
      units:
        - {id: d, type: LI, at: "2110", tq: 4, size: 2, ma: 5, hits: 2}
        - {id: e, type: LI, at: "2307", tq: 4, size: 2, ma: 5}
charts:
  clash-front:
    columns: [PH, HI, LG, MI, BI, LI, HC, LN, LC, EL, CH]
    PH: [7, 6, 5, 5, 5, 4, 5, 4, 3, 6, 8]
    HI: [8, 7, 6, 6, 7, 5, 6, 5, 4, 7, 9]
    LG: [7, 6, 7, 7, 6, 5, 7, 4, 4, 7, 7]
    MI: [9, 8, 8, 7, 8, 6, 7, 6, 5, 9, 10]
    BI: [9, 7, 6, 6, 7, 7, 5, 4, 3, 6, 10]
    LI: [10, 9, 8, 8, 10, 7, 8, 7, 6, 11, 11]
    SK: [13, 12, 11, 11, 12, 10, 11, 10, 9, 13, 13]
    HC: [9, 8, 7, 7, 7, 6, 7, 6, 5, 11, 11]
    LN: [11, 10, 9, 9, 9, 8, 9, 8, 7, 11, 13]
    LC: [11, 10, 10, 9, 10, 8, 9, 8, 7, 13, 13]
    EL: [4, 3, 3, 3, 1, 1, NA, NA, NA, 7, 8]
    CH: [5, 4, 6, 3, 3, 2, 3, 2, 1, 8, 7]
  clash-flank:
    columns: [PH, HI, LG, MI, BI, LI, HC, LN, LC, EL, CH]
    PH: [12, 11, 12, 10, 10, 9, 10, 9, 8, 13, 13]
    HI: [11, 10, 11, 10, 9, 8, 9, 8, 7, 13, 13]
    LG: [12, 11, 9, 9, 8, 9, 9, 8, 7, 13, 11]
    MI: [11, 10, 11, 10, 10, 9, 8, 7, 6, 13, 13]
    BI: [11, 11, 12, 10, 10, 9, 10, 9, 8, 13, 13]
    LI: [10, 9, 9, 8, 10, 7, 8, 7, 6, 13, 12]
    SK: [13, 12, 12, 11, 13, 10, 11, 10, 9, 13, 13]
    HC: [10, 9, 9, 8, 9, 7, 8, 7, 6, 13, 12]
    LN: [11, 10, 10, 9, 10, 8, 9, 8, 7, 13, 13]
    LC: [11, 10, 11, 10, 11, 8, 9, 8, 7, 13, 13]
    EL: [9, 8, 8, 7, 5, 6, 7, 6, 5, 7, 11]
    CH: [13, 12, 13, 13, 11, 10, 3, 9, 9, 13, 13]
  clash-rear:
    columns: [PH, HI, LG, MI, BI, LI, HC, LN, LC, EL, CH]
    PH: [13, 12, 13, 12, 12, 10, 11, 11, 9, 13, 13]
    HI: [13, 12, 12, 12, 11, 10, 11, 11, 9, 13, 13]
    LG: [13, 12, 11, 11, 10, 11, 10, 10, 9, 13, 13]
    MI: [12, 12, 12, 12, 13, 11, 10, 9, 7, 13, 13]
    BI: [12, 12, 13, 12, 13, 10, 11, 11, 9, 13, 13]
    LI: [12, 11, 12, 10, 12, 9, 10, 8, 6, 13, 13]
    SK: [13, 12, 12, 11, 13, 10, 11, 11, 9, 13, 13]
    HC: [11, 10, 11, 9, 11, 8, 9, 8, 7, 13, 13]
    LN: [12, 11, 11, 10, 11, 9, 10, 9, 8, 13, 13]
    LC: [12, 11, 12, 11, 12, 9, 10, 9, 8, 13, 13]
    EL: [12, 11, 11, 11, 7, 9, 10, 10, 8, 7, 13]
    CH: [13, 12, 13, 13, 13, 10, 3, 9, 9, 13, 13]
  superiority:
    columns: [PH, HI, LG, MI, BI, LI, HC, RC, LN, LC, EL, CH]
    PH: ["no", "no", "no", "no", DS, DS, DS, DS, DS, DS, DS, "no"]
    HI: ["no", "no", AS, "no", "no", "no", DS, DS, DS, DS, "no", "no"]
    LG: ["no", "no", "no", "no", "no", DS, DSm, DSm, "no", DSm, "no", "no"]
    MI: [AS, "no", AS, "no", "no", "no", "no", DS, "no", DSm, "no", "no"]
    BI: [AS, "no", AS, "no", "no", DS, "no", "no", "no", DS, "no", "no"]
    LI: [AS, AS, AS, "no", AS, "no", "no", "no", "no", DSm, "no", "no"]
    SK: [AS, AS, AS, AS, AS, AS, AS, AS, AS, AS, AS, AS]
    HC: ["no", "no", "no", "no", "no", "no", "no", DS, "no", "no", AS, AS]
    RC: ["no", "no", "no", "no", "no", "no", "no", "no", "no", "no", AS, AS]
    LN: ["no", "no", "no", "no", "no", "no", AS, "no", "no", "no", AS, AS]
    LC: ["no", "no", "no", "no", "no", "no", AS, AS, AS, "no", AS, AS]
    EL: ["no", "no", "no", "no", "no", "no", "no", "no", "no", "no", e, "no"]
    CH: ["no", "no", "no", "no", "no", "no", "no", "no", "no", "no", "no", "no"]
  attacker-hits:
    columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
    0: [6, 5, 4, 4, 3, 3, 3, 3, 3, 3, 3, 2, 2]
    1: [6, 4, 4, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2]
    2: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2]
    3: [5, 4, 4, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2]
    4: [5, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1]
    5: [4, 4, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1]
    6: [4, 4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1]
    7: [4, 4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1]
    8: [4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1]
    9: [3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1]
  defender-hits:
    columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
    0: [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    1: [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3]
    2: [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3]
    3: [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4]
    4: [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 3]
    5: [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 3]
    6: [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4]
    7: [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4]
    8: [2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]
    9: [2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 6]
  missiles:
    columns: [1, 2, 3, 4]
    foot-bow: [5, 3, 3, 1]
    foot-sling: [3, 2, NA, NA]
    foot-javelin: [5, NA, NA, NA]
    mounted-javelin: [3, NA, NA, NA]
    mounted-bow: [5, 3, 1, NA]
  missile-modifiers:
    columns: [add]
    woods: [1]
    heavy-foot: [1]
    point-blank: [3]
    skirmishers: [2]
    moving: [1]
    depleted: [1]
  terrain:
    columns: [mp, heavy, foot, cavalry, elephant]
    clear: [1, 0, 0, 0, 0]
    woods: [2, 1, 1, 1, 0]
    broken: [1, 1, 0, 1, 0]
    marsh: [2, 1, 1, 1, NA]
    stream: [0, 1, 0, 0, 0]
    roman-road: [1/2, 0, 0, 0, 0]
    up: [1, 1, 0, 0, 0]
    up-more: [1, 1, 1, 1, 0]
    down: [0, 1, 0, 0, 0]
  rally-hits:
    columns: [0, 1, 2, 3, 4, 5, 6, 7, 8]
    tq-to-5: [1, 1, 2, 2, 2, 2, 2, 2, 3]
    tq-from-6: [1, 1, 2, 2, 2, 2, 3, 3, 4]
  weapons-front:
    columns: [PH, HI, LG, MI, LP, LI, SK, HC, RC, LN, LC, EL, CH]
    PH: [0, 0, -1, 0, 0, -3, -6, -3, -3, -3, -4, -2, 0]
    HI: [0, 0, 1, 0, 0, 0, -5, -2, -2, -3, -3, 0, 0]
    LG: [0, 0, 0, 0, -3, -3, -5, -2, -2, 0, -3, 0, 0]
    MI: [2, 0, 1, 0, 0, 0, -4, 0, 0, 0, -3, 0, 0]
    LP: [2, 2, 1, 0, 0, 0, 0, -1, -2, -2, -2, 1, 1]
    LI: [2, 2, 1, 0, 0, 0, 0, 0, 0, 0, -2, 1, 1]
    SK: [4, 3, 2, 2, 2, 2, 0, 2, 2, 2, 1, 4, 4]
    HC: [0, 0, 0, 0, 0, 0, -4, 0, -2, 0, 0, 2, 2]
    RC: [0, 0, 0, 0, 0, 0, -4, 0, 0, 0, 0, 2, 2]
    LN: [1, 0, 0, 0, 0, 0, -3, 2, 2, 0, 0, 2, 4]
    LC: [1, 0, 0, 0, 0, 0, 0, 2, 2, 1, 0, 4, 4]
    EL: [0, -1, -1, -1, -2, -2, -2, NA, NA, NA, NA, 0, 0]
    CH: [0, 0, 0, -1, -1, -1, 0, -1, -1, -1, -2, 1, 0]
  weapons-flank:
    columns: [PH, HI, LG, MI, LP, LI, SK, HC, RC, LN, LC, EL, CH]
    PH: [3, 2, 3, 2, 2, 2, 1, 2, 2, 2, 1, 4, 4]
    HI: [3, 2, 3, 2, 2, 2, 1, 2, 2, 2, 1, 4, 4]
    LG: [3, 2, 3, 2, 2, 2, 1, 2, 2, 2, 1, 4, 4]
    MI: [3, 2, 3, 2, 2, 2, 1, 2, 2, 2, 1, 4, 4]
    LP: [3, 2, 3, 2, 2, 2, 1, 2, 2, 2, 1, 4, 4]
    LI: [3, 2, 3, 2, 2, 2, 1, 2, 2, 2, 1, 4, 4]
    SK: [4, 3, 3, 2, 2, 2, 1, 2, 2, 2, 1, 4, 4]
    HC: [2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 4, 4]
    RC: [2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 4, 4]
    LN: [2, 2, 2, 2, 1, 1, 1, 2, 2, 1, 1, 4, 4]
    LC: [2, 2, 2, 2, 1, 1, 1, 2, 2, 1, 1, 4, 4]
    EL: [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 2, 3]
    CH: [4, 3, 4, 3, 2, 2, 1, 0, 0, 1, 1, 4, 4]
  results:
    columns: [attacker-hits, attacker, defender-hits, defender]
    "-3": [0, routs, 0, "-"]
    "-2": [3, check+2, 0, "-"]
    "-1": [3, check+2, 0, "-"]
    0: [2, check, 0, "-"]
    1: [2, check, 0, "-"]
    2: [2, retreats, 1, "-"]
    3: [2, "-", 1, "-"]
    4: [2, "-", 1, "-"]
    5: [1, "-", 2, "-"]
    6: [1, "-", 2, "-"]
    7: [1, "-", 2, retreats]
    8: [0, "-", 2, check]
    9: [0, "-", 2, check]
    10: [0, "-", 3, check+2]
    11: [0, "-", 3, check+2]
    12: [0, "-", 0, routs]
  simple-missiles:
    columns: [1, 2, 3, 4]
    foot-bow: ["?", "?", "?", "?"]
    foot-sling: ["?", "?", "?", "?"]
    foot-javelin: ["?", "?", "?", "?"]
    mounted-javelin: ["?", "?", "?", "?"]
    mounted-bow: ["?", "?", "?", "?"]
  simple-missile-modifiers:
    columns: [add]
    woods: ["?"]
    heavy-foot: ["?"]
    point-blank: ["?"]
    skirmishers: ["?"]
    moving: ["?"]
  simple-terrain:
    columns: [mp, heavy, foot, cavalry, elephant, shock]
    clear: ["?", "?", "?", "?", "?", "?"]
    woods: ["?", "?", "?", "?", "?", "?"]
    broken: ["?", "?", "?", "?", "?", "?"]
    marsh: ["?", "?", "?", "?", "?", "?"]
    stream: ["?", "?", "?", "?", "?", "?"]
    roman-road: ["?", "?", "?", "?", "?", "?"]
    up: ["?", "?", "?", "?", "?", "?"]
    up-more: ["?", "?", "?", "?", "?", "?"]
    down: ["?", "?", "?", "?", "?", "?"]
  simple-rout-points:
    columns: [times-rating, plus]
    other: ["?", "?"]
    PH: ["?", "?"]
    SK: ["?", "?"]
    EL: ["?", "?"]
    leader: ["?", "?"]
record:
  - {do: [begin], revision: 2, now: {a.at: "2010", a.dragged-from: "", a.facing: "1", a.hits: "0", a.layer: "0", a.ma: "8", a.marks: "", a.moved: "false", a.reconstructed: "", a.second: "", a.size: "4", a.tq: "5", charts: "", d.at: "2110", d.dragged-from: "", d.facing: "4", d.hits: "2", d.layer: "1", d.ma: "5", d.marks: "", d.moved: "false", d.reconstructed: "", d.second: "", d.size: "2", d.tq: "4", e.at: "2307", e.dragged-from: "", e.facing: "4", e.hits: "0", e.layer: "2", e.ma: "5", e.marks: "", e.moved: "false", e.reconstructed: "", e.second: "", e.size: "2", e.tq: "4", ground: "", over: "false", rally-attempts: "", rout-points-1: "0", rout-points-2: "0", side: rome, turn: "1", winner: ""}}
  - {do: [shock, a, d], log: [The heavy cavalry (2010) attack the light infantry (2110).]}
  - {do: [roll, "5"], log: ["Shock, on column 9", Column 8 for the heavy cavalry (2010) against the front of the light infantry (2110)., Shift +1 for Size., The die shows 5., Row 5 gives hits of 2 to the attacker and 3 to the defender., "The heavy cavalry (2010) take 2 hits, making 2 on TQ 5.", "The light infantry (2110) take 3 hits, making 5 on TQ 4.", The light infantry (2110) rout.]}
  - {do: [retreat, d, "2309"], log: [The light infantry (2110) run to 2309., "The heavy cavalry (2010) advance into 2110, and may turn one corner."]}
  - {do: [roll, "9"], log: ["Pursuit check for the heavy cavalry (2110), on TQ 5", The die shows 9., "The heavy cavalry (2110) fail with a 9, and pursue.", The pursuit carries the heavy cavalry (2210) this far., The heavy cavalry (2210) attack the light infantry (2309).]}
