# A saved battle. Acies adds a line to its record for each answer.
format: 1
play: strict
track-deck: true
scenario: |
  format: 1
  system: ancients
  title: The Ford
  date: 217 BC
  author: Acies
  background: >
    A consular column finds the only crossing for miles already watched. Both commanders want it before
    nightfall.

  map:
    board: standard
    terrain:
      ford: [D3, E1-E3]
      forest: [D12, E12-E13]
      hill: [F10, G10-G11]

  armies:
    rome:
      name: Roman Army
      edge: bottom
      command: 5
      banners: 5
      first: true
      units:
        - {type: light-infantry, at: [C4, C7, C10]}
        - {type: auxilia, at: [B3, B10]}
        - {type: medium-infantry, at: B5-B8}
        - {type: heavy-infantry, at: A7}
        - {type: medium-cavalry, at: [B1, B12]}
      leaders:
        - {name: Servilius, at: B6}

    carthage:
      name: Carthaginian Army
      edge: top
      command: 5
      banners: 5
      units:
        - {type: light-sling, at: [G5, G8]}
        - {type: auxilia, at: [H4, G10]}
        - {type: warriors, at: H6-H7}
        - {type: heavy-infantry, at: [H5, H8]}
        - {type: elephant, at: H9}
        - {type: light-cavalry, at: [H1, H12]}
        - {type: heavy-cavalry, at: H2}
      leaders:
        - {name: Maharbal, at: H2}

  translations:
    de:
      title: Die Furt
      date: 217 v. Chr.
      background: >
        Eine konsularische Marschkolonne findet den einzigen Übergang im Umkreis von Meilen bereits
        bewacht. Beide Feldherren wollen ihn vor Einbruch der Nacht in ihrer Hand haben.
      names:
        Carthaginian Army: Karthagische Armee
        Roman Army: Römische Armee
    es:
      title: El vado
      date: 217 a. C.
      background: >
        Una columna consular encuentra ya vigilado el único paso en millas a la redonda. Ambos
        comandantes lo quieren antes del anochecer.
      names:
        Carthaginian Army: Ejército cartaginés
        Roman Army: Ejército romano
    fr:
      title: Le Gué
      date: 217 av. J.-C.
      background: >
        Une colonne consulaire trouve déjà surveillé le seul passage à des milles à la ronde. Les
        deux généraux le veulent avant la tombée de la nuit.
      names:
        Carthaginian Army: Armée carthaginoise
        Roman Army: Armée romaine
    it:
      title: Il guado
      date: 217 a.C.
      background: >
        Una colonna consolare trova già sorvegliato l’unico passaggio nel raggio di miglia. Entrambi i
        comandanti lo vogliono prima che cali la notte.
      names:
        Carthaginian Army: Esercito cartaginese
        Roman Army: Esercito romano
record:
  - {do: [begin], log: ["Roman Army: take 5 cards from the shuffled deck.", "Carthaginian Army: take 5 cards from the shuffled deck."], revision: 2}
  - {do: [draw, coordinated-attack]}
  - {do: [draw, three-centre]}
  - {do: [draw, out-flanked]}
  - {do: [draw, two-left]}
  - {do: [draw, line-command]}
  - {do: [draw, line-command]}
  - {do: [draw, three-right]}
  - {do: [draw, two-right]}
  - {do: [draw, clash-of-shields]}
  - {do: [draw, two-centre], log: ["Roman Army, turn 1"], now: {Maharbal.army: carthage, Maharbal.at: H2, Maharbal.began: H2, Maharbal.blocks: "1", Maharbal.marks: "", Maharbal.moved: "0", Maharbal.since: "-1", Maharbal.start-blocks: "1", Maharbal.state: active, Maharbal.type: leader, Servilius.army: rome, Servilius.at: B6, Servilius.began: B6, Servilius.blocks: "1", Servilius.marks: "", Servilius.moved: "0", Servilius.since: "-1", Servilius.start-blocks: "1", Servilius.state: active, Servilius.type: leader, acting: none, banners-1: "0", banners-2: "0", carthage-1.army: carthage, carthage-1.at: G5, carthage-1.began: G5, carthage-1.blocks: "4", carthage-1.marks: "", carthage-1.moved: "0", carthage-1.since: "-1", carthage-1.start-blocks: "4", carthage-1.state: active, carthage-1.type: light-sling, carthage-10.army: carthage, carthage-10.at: H1, carthage-10.began: H1, carthage-10.blocks: "3", carthage-10.marks: "", carthage-10.moved: "0", carthage-10.since: "-1", carthage-10.start-blocks: "3", carthage-10.state: active, carthage-10.type: light-cavalry, carthage-11.army: carthage, carthage-11.at: H12, carthage-11.began: H12, carthage-11.blocks: "3", carthage-11.marks: "", carthage-11.moved: "0", carthage-11.since: "-1", carthage-11.start-blocks: "3", carthage-11.state: active, carthage-11.type: light-cavalry, carthage-12.army: carthage, carthage-12.at: H2, carthage-12.began: H2, carthage-12.blocks: "3", carthage-12.marks: "", carthage-12.moved: "0", carthage-12.since: "-1", carthage-12.start-blocks: "3", carthage-12.state: active, carthage-12.type: heavy-cavalry, carthage-2.army: carthage, carthage-2.at: G8, carthage-2.began: G8, carthage-2.blocks: "4", carthage-2.marks: "", carthage-2.moved: "0", carthage-2.since: "-1", carthage-2.start-blocks: "4", carthage-2.state: active, carthage-2.type: light-sling, carthage-3.army: carthage, carthage-3.at: H4, carthage-3.began: H4, carthage-3.blocks: "4", carthage-3.marks: "", carthage-3.moved: "0", carthage-3.since: "-1", carthage-3.start-blocks: "4", carthage-3.state: active, carthage-3.type: auxilia, carthage-4.army: carthage, carthage-4.at: G10, carthage-4.began: G10, carthage-4.blocks: "4", carthage-4.marks: "", carthage-4.moved: "0", carthage-4.since: "-1", carthage-4.start-blocks: "4", carthage-4.state: active, carthage-4.type: auxilia, carthage-5.army: carthage, carthage-5.at: H6, carthage-5.began: H6, carthage-5.blocks: "4", carthage-5.marks: "", carthage-5.moved: "0", carthage-5.since: "-1", carthage-5.start-blocks: "4", carthage-5.state: active, carthage-5.type: warriors, carthage-6.army: carthage, carthage-6.at: H7, carthage-6.began: H7, carthage-6.blocks: "4", carthage-6.marks: "", carthage-6.moved: "0", carthage-6.since: "-1", carthage-6.start-blocks: "4", carthage-6.state: active, carthage-6.type: warriors, carthage-7.army: carthage, carthage-7.at: H5, carthage-7.began: H5, carthage-7.blocks: "4", carthage-7.marks: "", carthage-7.moved: "0", carthage-7.since: "-1", carthage-7.start-blocks: "4", carthage-7.state: active, carthage-7.type: heavy-infantry, carthage-8.army: carthage, carthage-8.at: H8, carthage-8.began: H8, carthage-8.blocks: "4", carthage-8.marks: "", carthage-8.moved: "0", carthage-8.since: "-1", carthage-8.start-blocks: "4", carthage-8.state: active, carthage-8.type: heavy-infantry, carthage-9.army: carthage, carthage-9.at: H9, carthage-9.began: H9, carthage-9.blocks: "2", carthage-9.marks: "", carthage-9.moved: "0", carthage-9.since: "-1", carthage-9.start-blocks: "2", carthage-9.state: active, carthage-9.type: elephant, command-1: "5", command-2: "5", commander: "-1", discards: "", fallback: "false", flank: left centre right, free-table: "false", given-0: "0", given-1: "0", given-2: "0", given-3: "0", given-4: "0", given-5: "0", given-6: "0", given-7: "0", hand-1: two-centre two-right three-right clash-of-shields line-command, hand-2: two-left three-centre coordinated-attack out-flanked line-command, hand-size-1: "5", hand-size-2: "5", last-card-1: none, last-card-2: none, last-flank-1: "", last-flank-2: "", mission-1: "false", mission-2: "false", orders: "0", orders-1: "0", orders-2: "0", orders-3: "0", over: "false", phase: card, pieces: "26", pile: two-left two-left two-centre two-centre two-centre two-right two-right three-left three-left three-left three-centre three-centre three-centre three-right three-right four-left four-centre four-right coordinated-attack out-flanked light-troops light-troops light-troops light-troops medium-troops medium-troops medium-troops heavy-troops heavy-troops mounted-troops inspired-left inspired-centre inspired-right leadership leadership leadership counter-attack counter-attack darken-the-sky double-time double-time first-strike i-am-spartacus line-command line-command mounted-charge mounted-charge move-fire-move move-fire-move rally, pile-size: "50", played: none, razed: "", rome-1.army: rome, rome-1.at: C4, rome-1.began: C4, rome-1.blocks: "4", rome-1.marks: "", rome-1.moved: "0", rome-1.since: "-1", rome-1.start-blocks: "4", rome-1.state: active, rome-1.type: light-infantry, rome-10.army: rome, rome-10.at: A7, rome-10.began: A7, rome-10.blocks: "4", rome-10.marks: "", rome-10.moved: "0", rome-10.since: "-1", rome-10.start-blocks: "4", rome-10.state: active, rome-10.type: heavy-infantry, rome-11.army: rome, rome-11.at: B1, rome-11.began: B1, rome-11.blocks: "3", rome-11.marks: "", rome-11.moved: "0", rome-11.since: "-1", rome-11.start-blocks: "3", rome-11.state: active, rome-11.type: medium-cavalry, rome-12.army: rome, rome-12.at: B12, rome-12.began: B12, rome-12.blocks: "3", rome-12.marks: "", rome-12.moved: "0", rome-12.since: "-1", rome-12.start-blocks: "3", rome-12.state: active, rome-12.type: medium-cavalry, rome-2.army: rome, rome-2.at: C7, rome-2.began: C7, rome-2.blocks: "4", rome-2.marks: "", rome-2.moved: "0", rome-2.since: "-1", rome-2.start-blocks: "4", rome-2.state: active, rome-2.type: light-infantry, rome-3.army: rome, rome-3.at: C10, rome-3.began: C10, rome-3.blocks: "4", rome-3.marks: "", rome-3.moved: "0", rome-3.since: "-1", rome-3.start-blocks: "4", rome-3.state: active, rome-3.type: light-infantry, rome-4.army: rome, rome-4.at: B3, rome-4.began: B3, rome-4.blocks: "4", rome-4.marks: "", rome-4.moved: "0", rome-4.since: "-1", rome-4.start-blocks: "4", rome-4.state: active, rome-4.type: auxilia, rome-5.army: rome, rome-5.at: B10, rome-5.began: B10, rome-5.blocks: "4", rome-5.marks: "", rome-5.moved: "0", rome-5.since: "-1", rome-5.start-blocks: "4", rome-5.state: active, rome-5.type: auxilia, rome-6.army: rome, rome-6.at: B5, rome-6.began: B5, rome-6.blocks: "4", rome-6.marks: "", rome-6.moved: "0", rome-6.since: "-1", rome-6.start-blocks: "4", rome-6.state: active, rome-6.type: medium-infantry, rome-7.army: rome, rome-7.at: B6, rome-7.began: B6, rome-7.blocks: "4", rome-7.marks: "", rome-7.moved: "0", rome-7.since: "-1", rome-7.start-blocks: "4", rome-7.state: active, rome-7.type: medium-infantry, rome-8.army: rome, rome-8.at: B7, rome-8.began: B7, rome-8.blocks: "4", rome-8.marks: "", rome-8.moved: "0", rome-8.since: "-1", rome-8.start-blocks: "4", rome-8.state: active, rome-8.type: medium-infantry, rome-9.army: rome, rome-9.at: B8, rome-9.began: B8, rome-9.blocks: "4", rome-9.marks: "", rome-9.moved: "0", rome-9.since: "-1", rome-9.start-blocks: "4", rome-9.state: active, rome-9.type: medium-infantry, side: rome, turn: "1", turns-1: "1", turns-2: "0", unseen-discards: "0", winner: ""}}
  - {do: [play, three-right], log: [Roman Army plays Order Three Units Right.], now: {acting: three-right, hand-1: two-centre two-right clash-of-shields line-command, hand-size-1: "4", orders-3: "3", phase: orders, played: three-right}}
  - {do: [order, rome-3], log: ["Ordered: the light infantry (C10)."], now: {given-4: "1", rome-3.marks: ordered}}
  - {do: [order, rome-12], log: ["Ordered: the medium cavalry (B12)."], now: {given-4: "2", rome-12.marks: ordered}}
  - {do: [order, rome-5], log: ["Ordered: the auxilia (B10)."], now: {given-4: "3", phase: move, rome-5.marks: ordered}}
  - {do: [pick, rome-3]}
  - {do: [move, rome-3, C8], log: ["Moved 2 hexes to C8: the light infantry (C10)."], now: {rome-3.at: C8, rome-3.marks: ordered halted, rome-3.moved: "2"}}
  - {do: [pick, rome-12]}
  - {do: [move, rome-12, D11], log: ["Moved 2 hexes to D11: the medium cavalry (B12)."], now: {rome-12.at: D11, rome-12.marks: ordered halted, rome-12.moved: "2"}}
