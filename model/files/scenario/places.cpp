#include "model/files/scenario/places.h"

namespace acies::files {

void placeAt(Settings& settings, Place place) {
    for (Setting setting : std::vector(settings.entries())) {
        setting.place = place;
        if (auto* record = std::get_if<Settings>(&setting.value))
            placeAt(*record, place);
        if (auto* records = std::get_if<std::vector<Settings>>(&setting.value))
            for (Settings& each : *records)
                placeAt(each, place);
        settings.set(std::move(setting));
    }
}

void placeAllButPieces(Scenario& scenario, Place place) {
    placeAt(scenario.settings, place);
    for (Zone& zone : scenario.zones)
        zone.place = place;
    for (OwnUnitType& type : scenario.unitTypes) {
        type.place = place;
        placeAt(type.details, place);
    }
    for (RuleSetting& rule : scenario.rules) {
        rule.place = place;
        placeAt(rule.parameters, place);
    }
    for (Army& army : scenario.armies) {
        army.place = place;
        placeAt(army.council, place);
        for (Group& group : army.groups) {
            group.place = place;
            placeAt(group.details, place);
        }
    }
}

} // namespace acies::files
