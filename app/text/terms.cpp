#include "app/text/terms.h"

#include <string>

namespace acies::text {
namespace {

// clang-format off
const Phrase phrases[] = {
    {"unit/light-infantry", QT_TRANSLATE_NOOP("Term", "light infantry")},
    {"unit/light-bow", QT_TRANSLATE_NOOP("Term", "light bowmen")},
    {"unit/light-sling", QT_TRANSLATE_NOOP("Term", "light slingers")},
    {"unit/auxilia", QT_TRANSLATE_NOOP("Term", "auxilia")},
    {"unit/medium-infantry", QT_TRANSLATE_NOOP("Term", "medium infantry")},
    {"unit/warriors", QT_TRANSLATE_NOOP("Term", "warriors")},
    {"unit/heavy-infantry", QT_TRANSLATE_NOOP("Term", "heavy infantry")},
    {"unit/heavy-war-machine", QT_TRANSLATE_NOOP("Term", "heavy war machines")},
    {"unit/light-cavalry", QT_TRANSLATE_NOOP("Term", "light cavalry")},
    {"unit/light-bow-cavalry", QT_TRANSLATE_NOOP("Term", "light bow cavalry")},
    {"unit/medium-cavalry", QT_TRANSLATE_NOOP("Term", "medium cavalry")},
    {"unit/heavy-cavalry", QT_TRANSLATE_NOOP("Term", "heavy cavalry")},
    {"unit/cataphract-cavalry", QT_TRANSLATE_NOOP("Term", "cataphract cavalry")},
    {"unit/barbarian-chariot", QT_TRANSLATE_NOOP("Term", "barbarian chariots")},
    {"unit/heavy-chariot", QT_TRANSLATE_NOOP("Term", "heavy chariots")},
    {"unit/camel", QT_TRANSLATE_NOOP("Term", "camels")},
    {"unit/cataphract-camel", QT_TRANSLATE_NOOP("Term", "cataphract camels")},
    {"unit/elephant", QT_TRANSLATE_NOOP("Term", "elephants")},
    {"unit/leader", QT_TRANSLATE_NOOP("Term", "leader")},
    {"unit/foot", QT_TRANSLATE_NOOP("Term", "foot units")},
    {"unit/light-foot", QT_TRANSLATE_NOOP("Term", "light foot")},
    {"unit/mounted", QT_TRANSLATE_NOOP("Term", "mounted units")},
    {"unit/cavalry", QT_TRANSLATE_NOOP("Term", "cavalry")},
    {"unit/chariots", QT_TRANSLATE_NOOP("Term", "chariots")},
    {"unit/horses", QT_TRANSLATE_NOOP("Term", "cavalry and chariots")},
    {"unit/red-mounted", QT_TRANSLATE_NOOP("Term", "heavy mounted units")},
    {"unit/green", QT_TRANSLATE_NOOP("Term", "light (green) units")},
    {"unit/blue", QT_TRANSLATE_NOOP("Term", "medium (blue) units")},
    {"unit/red", QT_TRANSLATE_NOOP("Term", "heavy (red) units")},

    {"terrain/clear", QT_TRANSLATE_NOOP("Term", "clear ground")},
    {"terrain/hill", QT_TRANSLATE_NOOP("Term", "hill")},
    {"terrain/forest", QT_TRANSLATE_NOOP("Term", "forest")},
    {"terrain/broken", QT_TRANSLATE_NOOP("Term", "broken ground")},
    {"terrain/river", QT_TRANSLATE_NOOP("Term", "river")},
    {"terrain/ford", QT_TRANSLATE_NOOP("Term", "fordable river")},
    {"terrain/sea", QT_TRANSLATE_NOOP("Term", "sea or lake")},
    {"terrain/steep", QT_TRANSLATE_NOOP("Term", "steep hill")},
    {"terrain/rampart", QT_TRANSLATE_NOOP("Term", "rampart")},
    {"terrain/camp", QT_TRANSLATE_NOOP("Term", "fortified camp")},
    {"terrain/marsh", QT_TRANSLATE_NOOP("Term", "marsh")},
    {"terrain/bridge", QT_TRANSLATE_NOOP("Term", "bridge")},
    {"terrain/wall", QT_TRANSLATE_NOOP("Term", "city wall")},
    {"terrain/fortwall", QT_TRANSLATE_NOOP("Term", "fortified city wall")},

    {"face/green", QT_TRANSLATE_NOOP("Term", "green")},
    {"face/blue", QT_TRANSLATE_NOOP("Term", "blue")},
    {"face/red", QT_TRANSLATE_NOOP("Term", "red")},
    {"face/helmet", QT_TRANSLATE_NOOP("Term", "helmet")},
    {"face/flag", QT_TRANSLATE_NOOP("Term", "flag")},
    {"face/sword", QT_TRANSLATE_NOOP("Term", "sword")},

    {"status/refuge", QT_TRANSLATE_NOOP("Term", "in refuge")},
    {"status/pilum-spent", QT_TRANSLATE_NOOP("Term", "pilum thrown")},
    {"status/battled", QT_TRANSLATE_NOOP("Term", "has battled")},

    {"topic/leaders", QT_TRANSLATE_NOOP("Term", "leaders")},
    {"topic/combat", QT_TRANSLATE_NOOP("Term", "combat")},
    {"topic/units", QT_TRANSLATE_NOOP("Term", "elites and generals")},
    {"topic/movement", QT_TRANSLATE_NOOP("Term", "movement")},
    {"topic/cards", QT_TRANSLATE_NOOP("Term", "cards and turns")},
    {"topic/terrain", QT_TRANSLATE_NOOP("Term", "terrain")},
    {"topic/victory", QT_TRANSLATE_NOOP("Term", "victory")},
    {"topic/notes", QT_TRANSLATE_NOOP("Term", "notes")},

    {"ford-advance/always", QT_TRANSLATE_NOOP("Term", "always")},
    {"ford-advance/if-unmoved", QT_TRANSLATE_NOOP("Term", "only if it began the turn there")},

    {"unit/everyone", QT_TRANSLATE_NOOP("Term", "every piece")},
    {"unit/no-one", QT_TRANSLATE_NOOP("Term", "no piece")},
    {"unit/leaders", QT_TRANSLATE_NOOP("Term", "lone leaders")},

    {"card/none", QT_TRANSLATE_NOOP("Term", "no card")},
    {"card/two-left", QT_TRANSLATE_NOOP("Term", "Order Two Units Left")},
    {"card/two-centre", QT_TRANSLATE_NOOP("Term", "Order Two Units Center")},
    {"card/two-right", QT_TRANSLATE_NOOP("Term", "Order Two Units Right")},
    {"card/three-left", QT_TRANSLATE_NOOP("Term", "Order Three Units Left")},
    {"card/three-centre", QT_TRANSLATE_NOOP("Term", "Order Three Units Center")},
    {"card/three-right", QT_TRANSLATE_NOOP("Term", "Order Three Units Right")},
    {"card/four-left", QT_TRANSLATE_NOOP("Term", "Order Four Units Left")},
    {"card/four-centre", QT_TRANSLATE_NOOP("Term", "Order Four Units Center")},
    {"card/four-right", QT_TRANSLATE_NOOP("Term", "Order Four Units Right")},
    {"card/coordinated-attack", QT_TRANSLATE_NOOP("Term", "Coordinated Attack")},
    {"card/out-flanked", QT_TRANSLATE_NOOP("Term", "Out Flanked")},
    {"card/light-troops", QT_TRANSLATE_NOOP("Term", "Order Light Troops")},
    {"card/medium-troops", QT_TRANSLATE_NOOP("Term", "Order Medium Troops")},
    {"card/heavy-troops", QT_TRANSLATE_NOOP("Term", "Order Heavy Troops")},
    {"card/mounted-troops", QT_TRANSLATE_NOOP("Term", "Order Mounted Troops")},
    {"card/inspired-left", QT_TRANSLATE_NOOP("Term", "Inspired Left Leadership")},
    {"card/inspired-centre", QT_TRANSLATE_NOOP("Term", "Inspired Center Leadership")},
    {"card/inspired-right", QT_TRANSLATE_NOOP("Term", "Inspired Right Leadership")},
    {"card/leadership", QT_TRANSLATE_NOOP("Term", "Leadership Any Section")},
    {"card/clash-of-shields", QT_TRANSLATE_NOOP("Term", "Clash of Shields")},
    {"card/counter-attack", QT_TRANSLATE_NOOP("Term", "Counter Attack")},
    {"card/darken-the-sky", QT_TRANSLATE_NOOP("Term", "Darken the Sky")},
    {"card/double-time", QT_TRANSLATE_NOOP("Term", "Double Time")},
    {"card/first-strike", QT_TRANSLATE_NOOP("Term", "First Strike")},
    {"card/i-am-spartacus", QT_TRANSLATE_NOOP("Term", "I Am Spartacus")},
    {"card/line-command", QT_TRANSLATE_NOOP("Term", "Line Command")},
    {"card/mounted-charge", QT_TRANSLATE_NOOP("Term", "Mounted Charge")},
    {"card/move-fire-move", QT_TRANSLATE_NOOP("Term", "Move-Fire-Move")},
    {"card/rally", QT_TRANSLATE_NOOP("Term", "Rally")},
    {"card/section-cards", QT_TRANSLATE_NOOP("Term", "a section card")},
    {"card/leadership-cards", QT_TRANSLATE_NOOP("Term", "a Leadership card")},

    {"strike/fire", QT_TRANSLATE_NOOP("Term", "firing")},
    {"strike/attack", QT_TRANSLATE_NOOP("Term", "attacking")},
    {"strike/battle-back", QT_TRANSLATE_NOOP("Term", "battling back")},
    {"strike/first-strike", QT_TRANSLATE_NOOP("Term", "striking first")},

    {"place/left", QT_TRANSLATE_NOOP("Term", "on your left")},
    {"place/left-centre", QT_TRANSLATE_NOOP("Term", "between your left and centre")},
    {"place/centre", QT_TRANSLATE_NOOP("Term", "in your centre")},
    {"place/right-centre", QT_TRANSLATE_NOOP("Term", "between your centre and right")},
    {"place/right", QT_TRANSLATE_NOOP("Term", "on your right")},

    {"bearing/left", QT_TRANSLATE_NOOP("Term", "to the left")},
    {"bearing/right", QT_TRANSLATE_NOOP("Term", "to the right")},
    {"bearing/forward", QT_TRANSLATE_NOOP("Term", "straight ahead")},
    {"bearing/forward-left", QT_TRANSLATE_NOOP("Term", "ahead and to the left")},
    {"bearing/forward-right", QT_TRANSLATE_NOOP("Term", "ahead and to the right")},
    {"bearing/back", QT_TRANSLATE_NOOP("Term", "straight back")},
    {"bearing/back-left", QT_TRANSLATE_NOOP("Term", "back and to the left")},
    {"bearing/back-right", QT_TRANSLATE_NOOP("Term", "back and to the right")},

    {"edge/bottom", QT_TRANSLATE_NOOP("Term", "bottom edge")},
    {"edge/top", QT_TRANSLATE_NOOP("Term", "top edge")},

    {"drill/marian", QT_TRANSLATE_NOOP("Term", "Marian")},
    {"drill/julian", QT_TRANSLATE_NOOP("Term", "Julian")},

    {"outcome/most-banners", QT_TRANSLATE_NOOP("Term", "most banners wins")},
    {"outcome/draw", QT_TRANSLATE_NOOP("Term", "a draw")},

    {"holding/each", QT_TRANSLATE_NOOP("Term", "each hex by itself")},
    {"holding/majority", QT_TRANSLATE_NOOP("Term", "more than half")},
    {"holding/more-than-enemy", QT_TRANSLATE_NOOP("Term", "more than the enemy")},
    {"holding/all", QT_TRANSLATE_NOOP("Term", "all of them")},

    {"moment/battle-start", QT_TRANSLATE_NOOP("Term", "as the battle starts")},
    {"moment/turn-start", QT_TRANSLATE_NOOP("Term", "as a turn starts")},
    {"moment/turn-end", QT_TRANSLATE_NOOP("Term", "as a turn ends")},
    {"moment/card", QT_TRANSLATE_NOOP("Term", "when a card is played")},
    {"moment/never", QT_TRANSLATE_NOOP("Term", "never")},

    {"unit/PH", QT_TRANSLATE_NOOP("Term", "phalangites")},
    {"unit/HI", QT_TRANSLATE_NOOP("Term", "heavy infantry")},
    {"unit/LG", QT_TRANSLATE_NOOP("Term", "legionaries")},
    {"unit/MI", QT_TRANSLATE_NOOP("Term", "medium infantry")},
    {"unit/BI", QT_TRANSLATE_NOOP("Term", "barbarian infantry")},
    {"unit/LP", QT_TRANSLATE_NOOP("Term", "peltasts")},
    {"unit/LI", QT_TRANSLATE_NOOP("Term", "light infantry")},
    {"unit/SK", QT_TRANSLATE_NOOP("Term", "skirmishers")},
    {"unit/HC", QT_TRANSLATE_NOOP("Term", "heavy cavalry")},
    {"unit/RC", QT_TRANSLATE_NOOP("Term", "Roman cavalry")},
    {"unit/LN", QT_TRANSLATE_NOOP("Term", "lancers")},
    {"unit/LC", QT_TRANSLATE_NOOP("Term", "light cavalry")},
    {"unit/EL", QT_TRANSLATE_NOOP("Term", "elephants")},
    {"unit/CH", QT_TRANSLATE_NOOP("Term", "chariots")},
    {"aspect/front", QT_TRANSLATE_NOOP("Term", "front")},
    {"aspect/flank", QT_TRANSLATE_NOOP("Term", "flank")},
    {"aspect/rear", QT_TRANSLATE_NOOP("Term", "rear")},
};
// clang-format on

} // namespace

QString term(std::string_view vocabulary, std::string_view word) {
    const QString found = Phrasebook{"Term", phrases}.find(std::string(vocabulary) + '/' + std::string(word));
    return found.isNull() ? fromUtf8(word) : found;
}

QStringList terms(std::string_view vocabulary, const std::vector<std::string>& words) {
    QStringList names;
    for (const std::string& word : words)
        names.append(term(vocabulary, word));
    return names;
}

} // namespace acies::text
