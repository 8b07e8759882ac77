format: 1
event: Winter evening
date: "2026-12-04"
players: [Alpha, Bravo, Charlie, Delta, Echo]
battles: [ford, po-river]
play: dealt
return-games: true
rounds:
  - battle: ford
    games:
      - {players: [Alpha, Bravo], winner: Alpha, score: [5, 3], saved: the-ford-1.yaml}
      - {players: [Charlie, Delta], drawn: true, score: [4, 4]}
    bye: Echo
  - battle: ford
    return: true
    games:
      - {players: [Bravo, Alpha], winner: Bravo, score: [5, 1]}
      - {players: [Delta, Charlie]}
    bye: Echo
