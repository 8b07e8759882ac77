# The elites and generals of the game's expansions, as settings of the general special rules.
# An elite is a unit with the `tag` that its rule names; a general is a leader of that name.
format: 1
presets:
  Sacred Band:
    - {rule: elite, who: {tag: sacred-band}, helmets-hit: true, flags-ignored: 1}
  Silver Shields:
    - {rule: elite, who: {tag: silver-shields}, helmets-hit: true, flags-ignored: 1}
  Companions:
    - {rule: elite, who: {tag: companions}, swords-ignored: 1, flags-ignored: 1}
  Immortals:
    - {rule: missiles, who: {tag: immortals}, range: 3}
  Tenth Legion:
    - {rule: legions, who: {tag: tenth-legion}, drill: julian}
  Praetorian Guard:
    - {rule: elite, who: {tag: praetorians}, helmets-hit: true, flags-ignored: 0}
  Hoplites:
    - {rule: card-change, cards: [mounted-troops, mounted-charge], also: {tag: hoplites}}
  Alexander:
    - {rule: extra-dice, who: {with: Alexander}, dice: 1}
  Caesar:
    - {rule: extra-dice, who: {with: Caesar}, dice: 1}
    - {rule: extra-move, who: {with: Caesar, types: [light-foot, medium-infantry, warriors, heavy-infantry]}, hexes: 2}
  Spartacus:
    - {rule: card-change, cards: i-am-spartacus, extra-orders: 2, while: Spartacus}
