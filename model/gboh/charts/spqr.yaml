# The charts of SPQR, 4th edition. Where types meet, a row is the defender and a column the attacker.

# F-CLASH: the base column against the front. RC counts as HC.
clash-front:
  columns: [PH, HI, LG, MI, BI, LI, HC, LN, LC, EL, CH]
  PH:      [ 7,  6,  5,  5,  5,  4,  5,  4,  3,  6,  8]
  HI:      [ 8,  7,  6,  6,  7,  5,  6,  5,  4,  7,  9]
  LG:      [ 7,  6,  7,  7,  6,  5,  7,  4,  4,  7,  7]
  MI:      [ 9,  8,  8,  7,  8,  6,  7,  6,  5,  9, 10]
  BI:      [ 9,  7,  6,  6,  7,  7,  5,  4,  3,  6, 10]
  LI:      [10,  9,  8,  8, 10,  7,  8,  7,  6, 11, 11]
  SK:      [13, 12, 11, 11, 12, 10, 11, 10,  9, 13, 13]
  HC:      [ 9,  8,  7,  7,  7,  6,  7,  6,  5, 11, 11]
  LN:      [11, 10,  9,  9,  9,  8,  9,  8,  7, 11, 13]
  LC:      [11, 10, 10,  9, 10,  8,  9,  8,  7, 13, 13]
  EL:      [ 4,  3,  3,  3,  1,  1, NA, NA, NA,  7,  8]
  CH:      [ 5,  4,  6,  3,  3,  2,  3,  2,  1,  8,  7]

# F-CLASH: the base column against the flank. RC counts as HC.
clash-flank:
  columns: [PH, HI, LG, MI, BI, LI, HC, LN, LC, EL, CH]
  PH:      [12, 11, 12, 10, 10,  9, 10,  9,  8, 13, 13]
  HI:      [11, 10, 11, 10,  9,  8,  9,  8,  7, 13, 13]
  LG:      [12, 11,  9,  9,  8,  9,  9,  8,  7, 13, 11]
  MI:      [11, 10, 11, 10, 10,  9,  8,  7,  6, 13, 13]
  BI:      [11, 11, 12, 10, 10,  9, 10,  9,  8, 13, 13]
  LI:      [10,  9,  9,  8, 10,  7,  8,  7,  6, 13, 12]
  SK:      [13, 12, 12, 11, 13, 10, 11, 10,  9, 13, 13]
  HC:      [10,  9,  9,  8,  9,  7,  8,  7,  6, 13, 12]
  LN:      [11, 10, 10,  9, 10,  8,  9,  8,  7, 13, 13]
  LC:      [11, 10, 11, 10, 11,  8,  9,  8,  7, 13, 13]
  EL:      [ 9,  8,  8,  7,  5,  6,  7,  6,  5,  7, 11]
  CH:      [13, 12, 13, 13, 11, 10,  3,  9,  9, 13, 13]

# F-CLASH: the base column against the rear. RC counts as HC.
clash-rear:
  columns: [PH, HI, LG, MI, BI, LI, HC, LN, LC, EL, CH]
  PH:      [13, 12, 13, 12, 12, 10, 11, 11,  9, 13, 13]
  HI:      [13, 12, 12, 12, 11, 10, 11, 11,  9, 13, 13]
  LG:      [13, 12, 11, 11, 10, 11, 10, 10,  9, 13, 13]
  MI:      [12, 12, 12, 12, 13, 11, 10,  9,  7, 13, 13]
  BI:      [12, 12, 13, 12, 13, 10, 11, 11,  9, 13, 13]
  LI:      [12, 11, 12, 10, 12,  9, 10,  8,  6, 13, 13]
  SK:      [13, 12, 12, 11, 13, 10, 11, 11,  9, 13, 13]
  HC:      [11, 10, 11,  9, 11,  8,  9,  8,  7, 13, 13]
  LN:      [12, 11, 11, 10, 11,  9, 10,  9,  8, 13, 13]
  LC:      [12, 11, 12, 11, 12,  9, 10,  9,  8, 13, 13]
  EL:      [12, 11, 11, 11,  7,  9, 10, 10,  8,  7, 13]
  CH:      [13, 12, 13, 13, 13, 10,  3,  9,  9, 13, 13]

# F-SUP. DSm lapses if the defender has run out of missiles; e is AS for Indian against African elephants.
superiority:
  columns: [ PH,  HI,  LG,  MI,  BI,  LI,  HC,  RC,  LN,  LC,  EL,  CH]
  PH:      [ no,  no,  no,  no,  DS,  DS,  DS,  DS,  DS,  DS,  DS,  no]
  HI:      [ no,  no,  AS,  no,  no,  no,  DS,  DS,  DS,  DS,  no,  no]
  LG:      [ no,  no,  no,  no,  no,  DS, DSm, DSm,  no, DSm,  no,  no]
  MI:      [ AS,  no,  AS,  no,  no,  no,  no,  DS,  no, DSm,  no,  no]
  BI:      [ AS,  no,  AS,  no,  no,  DS,  no,  no,  no,  DS,  no,  no]
  LI:      [ AS,  AS,  AS,  no,  AS,  no,  no,  no,  no, DSm,  no,  no]
  SK:      [ AS,  AS,  AS,  AS,  AS,  AS,  AS,  AS,  AS,  AS,  AS,  AS]
  HC:      [ no,  no,  no,  no,  no,  no,  no,  DS,  no,  no,  AS,  AS]
  RC:      [ no,  no,  no,  no,  no,  no,  no,  no,  no,  no,  AS,  AS]
  LN:      [ no,  no,  no,  no,  no,  no,  AS,  no,  no,  no,  AS,  AS]
  LC:      [ no,  no,  no,  no,  no,  no,  AS,  AS,  AS,  no,  AS,  AS]
  EL:      [ no,  no,  no,  no,  no,  no,  no,  no,  no,  no,   e,  no]
  CH:      [ no,  no,  no,  no,  no,  no,  no,  no,  no,  no,  no,  no]

# F-CRT, by die and column.
attacker-hits:
  columns: [ 1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13]
  0:       [ 6,  5,  4,  4,  3,  3,  3,  3,  3,  3,  3,  2,  2]
  1:       [ 6,  4,  4,  3,  3,  3,  3,  3,  3,  2,  2,  2,  2]
  2:       [ 5,  4,  4,  3,  3,  3,  2,  2,  2,  2,  2,  2,  2]
  3:       [ 5,  4,  4,  3,  3,  2,  2,  2,  2,  2,  2,  2,  2]
  4:       [ 5,  4,  3,  3,  3,  2,  2,  2,  2,  2,  2,  2,  1]
  5:       [ 4,  4,  3,  3,  2,  2,  2,  2,  2,  2,  2,  2,  1]
  6:       [ 4,  4,  3,  2,  2,  2,  2,  2,  2,  2,  2,  2,  1]
  7:       [ 4,  4,  3,  2,  2,  2,  2,  2,  2,  2,  2,  1,  1]
  8:       [ 4,  3,  2,  2,  2,  2,  2,  2,  2,  2,  2,  1,  1]
  9:       [ 3,  3,  2,  2,  2,  2,  2,  2,  2,  2,  1,  1,  1]

# F-CRT, by die and column.
defender-hits:
  columns: [ 1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13]
  0:       [ 1,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2]
  1:       [ 1,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  3,  3]
  2:       [ 1,  2,  2,  2,  2,  2,  2,  2,  2,  2,  3,  3,  3]
  3:       [ 1,  2,  2,  2,  2,  2,  2,  2,  2,  2,  3,  3,  4]
  4:       [ 2,  2,  2,  2,  2,  2,  2,  2,  3,  3,  3,  4,  3]
  5:       [ 2,  2,  2,  2,  2,  2,  2,  3,  3,  3,  3,  4,  3]
  6:       [ 2,  2,  2,  2,  2,  2,  2,  3,  3,  3,  4,  4,  4]
  7:       [ 2,  2,  2,  2,  2,  2,  3,  3,  3,  3,  4,  4,  4]
  8:       [ 2,  2,  2,  2,  2,  3,  3,  3,  3,  4,  4,  4,  4]
  9:       [ 2,  2,  2,  2,  3,  4,  4,  4,  4,  4,  4,  4,  6]

# F-MIS: the highest roll that hits, by range.
missiles:
  columns:         [1, 2, 3, 4]
  foot-bow:        [5, 3, 3, 1]
  foot-sling:      [3, 2, NA, NA]
  foot-javelin:    [5, NA, NA, NA]
  mounted-javelin: [3, NA, NA, NA]
  mounted-bow:     [5, 3, 1, NA]
  elephant-screen: [3, NA, NA, NA]

# F-ART-4: the same for scorpions. The figures are from a player aid.
artillery:
  columns:  [1, 2, 3, 4, 5, 6, 7]
  scorpion: [7, 5, 5, 3, 2, 1, 0]

# F-MIS: what is added to the roll.
missile-modifiers:
  columns:     [add]
  woods:       [1]
  heavy-foot:  [1]
  point-blank: [3]
  skirmishers: [2]
  moving:      [1]
  depleted:    [1]

# F-TER: movement points, and hits for PH and HI, other foot, cavalry and elephants.
terrain:
  columns: [mp, heavy, foot, cavalry, elephant]
  clear:   [1, 0, 0, 0, 0]
  woods:   [2, 1, 1, 1, 0]
  broken:  [1, 1, 0, 1, 0]
  marsh:   [2, 1, 1, 1, NA]
  stream:  [0, 1, 0, 0, 0]
  roman-road: [1/2, 0, 0, 0, 0]
  up:      [1, 1, 0, 0, 0]
  up-more: [1, 1, 1, 1, 0]
  down:    [0, 1, 0, 0, 0]

# F-RAL-2, by roll; 8 stands for 8 or more.
rally-hits:
  columns:   [0, 1, 2, 3, 4, 5, 6, 7, 8]
  tq-to-5:   [1, 1, 2, 2, 2, 2, 2, 2, 3]
  tq-from-6: [1, 1, 2, 2, 2, 2, 3, 3, 4]
