#include "app/text/terms.h"

#include <string>

namespace acies::text {
namespace {

// clang-format off
const Phrase terms[] = {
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
};
// clang-format on

} // namespace

QString term(std::string_view vocabulary, std::string_view word) {
    const QString found = Phrasebook{"Term", terms}.find(std::string(vocabulary) + '/' + std::string(word));
    return found.isNull() ? fromUtf8(word) : found;
}

} // namespace acies::text
