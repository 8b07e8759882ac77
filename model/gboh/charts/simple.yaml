# The charts of Simple GBoH. The cells come from one player's calculator, whose edition is not stated.

# S-WPN: a row is the defender and a column the attacker. LG against PH follows the rulebook's example.
weapons-front:
  columns: [PH, HI, LG, MI, LP, LI, SK, HC, RC, LN, LC, EL, CH]
  PH:      [ 0,  0, -1,  0,  0, -3, -6, -3, -3, -3, -4, -2,  0]
  HI:      [ 0,  0, +1,  0,  0,  0, -5, -2, -2, -3, -3,  0,  0]
  LG:      [ 0,  0,  0,  0, -3, -3, -5, -2, -2,  0, -3,  0,  0]
  MI:      [+2,  0, +1,  0,  0,  0, -4,  0,  0,  0, -3,  0,  0]
  LP:      [+2, +2, +1,  0,  0,  0,  0, -1, -2, -2, -2, +1, +1]
  LI:      [+2, +2, +1,  0,  0,  0,  0,  0,  0,  0, -2, +1, +1]
  SK:      [+4, +3, +2, +2, +2, +2,  0, +2, +2, +2, +1, +4, +4]
  HC:      [ 0,  0,  0,  0,  0,  0, -4,  0, -2,  0,  0, +2, +2]
  RC:      [ 0,  0,  0,  0,  0,  0, -4,  0,  0,  0,  0, +2, +2]
  LN:      [+1,  0,  0,  0,  0,  0, -3, +2, +2,  0,  0, +2, +4]
  LC:      [+1,  0,  0,  0,  0,  0,  0, +2, +2, +1,  0, +4, +4]
  EL:      [ 0, -1, -1, -1, -2, -2, -2, NA, NA, NA, NA,  0,  0]
  CH:      [ 0,  0,  0, -1, -1, -1,  0, -1, -1, -1, -2, +1,  0]

# S-WPN, through a flank or the rear.
weapons-flank:
  columns: [PH, HI, LG, MI, LP, LI, SK, HC, RC, LN, LC, EL, CH]
  PH:      [+3, +2, +3, +2, +2, +2, +1, +2, +2, +2, +1, +4, +4]
  HI:      [+3, +2, +3, +2, +2, +2, +1, +2, +2, +2, +1, +4, +4]
  LG:      [+3, +2, +3, +2, +2, +2, +1, +2, +2, +2, +1, +4, +4]
  MI:      [+3, +2, +3, +2, +2, +2, +1, +2, +2, +2, +1, +4, +4]
  LP:      [+3, +2, +3, +2, +2, +2, +1, +2, +2, +2, +1, +4, +4]
  LI:      [+3, +2, +3, +2, +2, +2, +1, +2, +2, +2, +1, +4, +4]
  SK:      [+4, +3, +3, +2, +2, +2, +1, +2, +2, +2, +1, +4, +4]
  HC:      [+2, +2, +2, +2, +1, +1, +1, +1, +1, +1, +1, +4, +4]
  RC:      [+2, +2, +2, +2, +1, +1, +1, +1, +1, +1, +1, +4, +4]
  LN:      [+2, +2, +2, +2, +1, +1, +1, +2, +2, +1, +1, +4, +4]
  LC:      [+2, +2, +2, +2, +1, +1, +1, +2, +2, +1, +1, +4, +4]
  EL:      [+1, +1, +1, +1,  0,  0,  0,  0,  0,  0,  0, +2, +3]
  CH:      [+4, +3, +4, +3, +2, +2, +1,  0,  0, +1, +1, +4, +4]

# S-CRT, by modified roll, from -3 or less to 12 or more.
results:
  columns: [attacker-hits, attacker, defender-hits, defender]
  -3:      [0, routs, 0, "-"]
  -2:      [3, check+2, 0, "-"]
  -1:      [3, check+2, 0, "-"]
  0:       [2, check, 0, "-"]
  1:       [2, check, 0, "-"]
  2:       [2, retreats, 1, "-"]
  3:       [2, "-", 1, "-"]
  4:       [2, "-", 1, "-"]
  5:       [1, "-", 2, "-"]
  6:       [1, "-", 2, "-"]
  7:       [1, "-", 2, retreats]
  8:       [0, "-", 2, check]
  9:       [0, "-", 2, check]
  10:      [0, "-", 3, check+2]
  11:      [0, "-", 3, check+2]
  12:      [0, "-", 0, routs]

# The cells of the rest are not known. Until an owner fills one in, SPQR's is borrowed, and the ruling says so.

# S-MIS: the highest roll that hits, by range.
simple-missiles:
  columns: [1, 2, 3, 4]
  foot-bow: ["?", "?", "?", "?"]
  foot-sling: ["?", "?", "?", "?"]
  foot-javelin: ["?", "?", "?", "?"]
  mounted-javelin: ["?", "?", "?", "?"]
  mounted-bow: ["?", "?", "?", "?"]

# S-MIS: what is added to the roll.
simple-missile-modifiers:
  columns: [add]
  woods: ["?"]
  heavy-foot: ["?"]
  point-blank: ["?"]
  skirmishers: ["?"]
  moving: ["?"]

# S-TEC. SPQR has no shock modifier to borrow, so none applies until it is filled in.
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

# S-VIC-2: so many times a unit's TQ or a leader's initiative, plus so many.
simple-rout-points:
  columns: [times-rating, plus]
  other: ["?", "?"]
  PH: ["?", "?"]
  SK: ["?", "?"]
  EL: ["?", "?"]
  leader: ["?", "?"]

# The points that are recalled or not known: yes, no or a number.
simple-points:
  columns: [answer]
  one-group-roll: ["?"]
  line-needs-range: ["?"]
  auxiliaries-need-leader: ["?"]
  seizer-activates: ["?"]
  third-turn: ["?"]
  zones-stop: ["?"]
  turn-cost: ["?"]
  pivot-hits: ["?"]
  leader-ma: ["?"]
  pairs-stack: ["?"]
  reaction-turn: ["?"]
  column-order: ["?"]
  reaction-fire: ["?"]
  hit-and-run: ["?"]
  ammunition: ["?"]
  must-shock: ["?"]
  retreat-before-shock: ["?"]
  rout-check-modifier: ["?"]
  hits-rout: ["?"]
  cornered-routs: ["?"]
  seizure-roll: ["?"]
  rout-check: ["?"]
  routs-for-good: ["?"]
  reduced-side-saves: ["?"]
  hits-shared: ["?"]
  both-withdraw: ["?"]
  recovery-alike: ["?"]
  legions-alike: ["?"]
