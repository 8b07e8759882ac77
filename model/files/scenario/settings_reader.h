// Reads declared settings, such as a special rule's parameters.
#pragma once

#include "model/files/yaml/reading.h"
#include "model/scenario/catalogue.h"

namespace acies::files {

/// Words that the scenario supplies are only respelled here; validation reports those that name nothing.
class SettingsReader {
public:
    SettingsReader(Reading& reading, const Scenario& scenario, const Board& board)
        : m_reading(reading), m_scenario(scenario), m_board(board) {}

    /// `otherKeys` may stand in the map too, for the caller to read.
    Settings read(const Node* map, const Fields& fields, Words otherKeys = {});
    /// In the order written.
    std::vector<Hex> hexes(const Node* node);
    Hexes hexSet(const Node* node);
    std::vector<RuleSetting> rules(const Node* list);

private:
    std::optional<Value> value(const Node& node, const Field& field);
    Settings record(const Node& node, const Field& field);
    std::optional<std::string> word(const Node& node, const Field& field);

    Reading& m_reading;
    const Scenario& m_scenario;
    const Board& m_board;
};

/// The id of the unit type that a word or a rulebook code stands for, or else the word as it is.
std::string unitTypeId(const std::string& word, const Catalogue& catalogue,
                       const std::vector<OwnUnitType>& own = {});

} // namespace acies::files
