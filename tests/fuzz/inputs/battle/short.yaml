format: 1
play: free-table
scenario: |
  format: 1
  armies:
    a: {units: [{type: HI, at: D7}], leaders: [{name: L, at: D7}]}
    b: {units: [{type: elephant, at: E7}]}
record:
  - {do: [begin]}
  - {do: [attack, a-1, b-1]}
  - {do: [roll, red, flag, sword, helmet, green]}
  - {do: [label, Table, A, B]}
  - {do: [undo, 2]}
  - {do: [redo], now: {a-1.at: D7}}
  - {do: [put, a-1, C
