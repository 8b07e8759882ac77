# An Epic battle of our own design, after Polybius 3.113-116 and Livy 22.45-47.
format: 1
system: ancients
title: Epic Cannae
date: 216 BC
author: Acies
background: >
  Rome has raised eight legions, and packs them deep to break Hannibal's centre by weight. Hannibal
  pushes his Gauls and Iberians forward in a crescent that can give ground, holds his Libyans back at
  either end, and masses his heavy horse beside the river.
reconstruction: >
  The order of battle follows the ancient accounts. The map, the numbers of units and the war councils are ours.

map:
  board: wide
  terrain:
    river: [A26, B25, C26, D25, E26, F25, G26, H25, I26]
    hill: [G1, H1, I1-I2]
  labels:
    E26: Aufidus

armies:
  rome:
    name: Roman Army
    edge: bottom
    command: 8
    banners: 12
    first: true
    units:
      - {type: light-infantry, at: [D8, D10, D12, D14, D16, D18]}
      - {type: auxilia, at: [C8, C19]}
      - {type: medium-infantry, at: [B11-B15, C9-C18]}
      - {type: heavy-infantry, at: A12-A15}
      # The allies' horse is on the left, and the citizens' by the river.
      - {type: medium-cavalry, at: [B3-B5, B22-B23]}
    leaders:
      - {name: Varro, at: B4}
      - {name: Servilius, at: C13}
      - {name: Paullus, at: B22}

  carthage:
    name: Carthaginian Army
    edge: top
    command: 10
    banners: 14
    units:
      - {type: light-sling, at: [F10, F16]}
      - {type: light-infantry, at: [F8, F18]}
      # Gauls and Iberians alternate in the crescent.
      - {type: warriors, at: [F12, F14, G11, G16, H10, H16]}
      - {type: medium-infantry, at: [F13, G12-G15]}
      - {type: heavy-infantry, at: [G8, G19, H7-H8, H18-H19]}
      - {type: light-cavalry, at: [G2-G5, H3]}
      - {type: heavy-cavalry, at: G22-G24}
      - {type: medium-cavalry, at: H22-H23}
    leaders:
      - {name: Hanno, at: G4}
      - {name: Hannibal, at: G13}
      - {name: Mago, at: G15}
      - {name: Hasdrubal, at: G23}

rules:
  - {rule: epic, deck: epic}

# Model-made; corrections are welcome.
translations:
  de:
    title: Cannae (Epic)
    date: 216 v. Chr.
    background: >-
      Rom hat acht Legionen aufgeboten und staffelt sie tief, um Hannibals Zentrum mit schierem Gewicht zu durchbrechen.
      Hannibal schiebt Gallier und Iberer in einem Bogen vor, der nachgeben kann, hält an beiden Enden seine Libyer zurück
      und ballt die schwere Reiterei am Fluss.
    reconstruction: >-
      Die Aufstellung folgt den antiken Berichten. Karte, Zahl der Einheiten und Kriegsräte stammen von uns.
    names:
      Roman Army: Römische Armee
      Carthaginian Army: Karthagische Armee
  es:
    title: Cannas (Epic)
    date: 216 a. C.
    background: >-
      Roma ha levado ocho legiones y las forma en profundidad para romper el centro de Aníbal con su peso. Aníbal adelanta
      a galos e iberos en una media luna que puede ceder terreno, retiene a sus libios en ambos extremos y concentra su
      caballería pesada junto al río.
    reconstruction: >-
      El orden de batalla sigue los relatos antiguos. El mapa, el número de unidades y los consejos de guerra son nuestros.
    names:
      Roman Army: Ejército romano
      Carthaginian Army: Ejército cartaginés
  fr:
    title: Cannes (Epic)
    date: 216 av. J.-C.
    background: >-
      Rome a levé huit légions et les masse en profondeur pour enfoncer le centre d’Hannibal par leur poids. Hannibal avance
      Gaulois et Ibères en un croissant qui peut céder du terrain, retient ses Libyens aux deux bouts et groupe sa cavalerie
      lourde près du fleuve.
    reconstruction: >-
      L’ordre de bataille suit les récits antiques. La carte, le nombre d’unités et les conseils de guerre sont de nous.
    names:
      Roman Army: Armée romaine
      Carthaginian Army: Armée carthaginoise
  it:
    title: Canne (Epic)
    date: 216 a.C.
    background: >-
      Roma ha arruolato otto legioni e le schiera in profondità per sfondare con il loro peso il centro di Annibale. Annibale
      spinge avanti Galli e Iberi in una mezzaluna che può cedere terreno, trattiene i Libi alle due estremità e ammassa la
      cavalleria pesante lungo il fiume.
    reconstruction: >-
      L’ordine di battaglia segue i racconti antichi. La mappa, il numero delle unità e i consigli di guerra sono nostri.
    names:
      Roman Army: Esercito romano
      Carthaginian Army: Esercito cartaginese
