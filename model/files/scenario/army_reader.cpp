#include "model/files/scenario/army_reader.h"

#include "model/files/scenario/systems.h"
#include "model/scenario/spelling.h"

namespace acies::files {
namespace {

/// What `based-on` takes over of an army.
Army withoutPieces(Army army) {
    army.units.clear();
    army.leaders.clear();
    army.council.erase("totals");
    for (Group& group : army.groups)
        group.details.erase("set-up");
    return army;
}

class ArmyReader {
public:
    ArmyReader(Reading& reading, const Board& board, Scenario& scenario)
        : m_reading(reading),
          m_settings(reading, scenario, board),
          m_catalogue(catalogueOf(scenario)),
          m_ownTypes(scenario.unitTypes) {}

    int pieces = 0;

    void read(const Node& node, const Army* base, Army& army) {
        army.place = node.keyPlace;
        const Settings council =
            m_settings.read(&node, m_catalogue.armyFields, {"name", "edge", "groups", "units", "leaders"});
        for (const Setting& setting : council.entries())
            army.council.set(setting);
        army.name = m_reading.text(node.find("name")).value_or(army.name);
        for (const Node& entry : m_reading.entries(node.find("groups"))) {
            const std::string id = base != nullptr ? spelledAsIn(base->groups, entry.key) : entry.key;
            if (base != nullptr)
                std::erase_if(army.groups, [&id](const Group& taken) { return taken.id == id; });
            army.groups.push_back({id, m_settings.read(&entry, m_catalogue.groupFields), entry.keyPlace});
        }
        for (const Node& item : Reading::items(node.find("units")))
            readPieces(item, false, army.units);
        for (const Node& item : Reading::items(node.find("leaders")))
            readPieces(item, true, army.leaders);
        if (base != nullptr)
            for (Piece& leader : army.leaders)
                inherit(*base, leader);
    }

    void readPieces(const Node& item, bool isLeader, std::vector<Piece>& into) {
        if (pieces > mostPieces)
            return;
        Piece piece{.details = isLeader ? m_settings.read(&item, m_catalogue.leaderFields, {"name", "at", "id"})
                                        : m_settings.read(&item, m_catalogue.unitFields,
                                                          {"type", "at", "id", "name", "count"}),
                    .place = item.place};
        if (item.kind != Node::Kind::Map)
            return;
        piece.id = m_reading.text(item.find("id")).value_or("");
        piece.name = m_reading.text(item.find("name")).value_or("");
        if (!isLeader) {
            const auto type = m_reading.text(m_reading.required(item, "type"));
            if (!type)
                return;
            piece.type = unitTypeId(*type, m_catalogue, m_ownTypes);
        }
        const std::size_t faultsBefore = m_reading.problems.size();
        std::vector<Hex> hexes;
        std::vector<std::optional<Hex>> seconds;
        for (const Node& part : Reading::items(item.find("at"))) {
            // "2620+2621" is one two-hex unit.
            const std::vector<Hex> some = m_settings.hexes(&part);
            const bool isPair = part.text.find('+') != std::string::npos && some.size() == 2;
            if (part.text.find('+') != std::string::npos && some.size() > 2)
                m_reading.error(part.place, "hex.pair"_say, {part.text});
            if (isPair)
                hexes.push_back(std::ranges::min(some));
            else if (std::ssize(hexes) <= mostPieces)
                hexes.insert(hexes.end(), some.begin(), some.end());
            seconds.resize(hexes.size(), isPair ? std::optional(std::ranges::max(some)) : std::nullopt);
        }
        if (hexes.empty() && m_reading.problems.size() > faultsBefore)
            return;
        const int listed = static_cast<int>(hexes.size());
        const int count =
            m_reading.number(item.find("count"), std::max(listed, 1), std::max(listed, mostPieces + 1))
                .value_or(std::max(listed, 1));
        if (count > 1 && (isLeader || !piece.id.empty()))
            return m_reading.error(item.place, "piece.several"_say, {piece.id.empty() ? piece.name : piece.id});
        for (int index = 0; index < count && ++pieces <= mostPieces; ++index) {
            piece.at = index < listed ? std::optional(hexes[index]) : std::nullopt;
            piece.second = index < listed ? seconds[index] : std::nullopt;
            into.push_back(piece);
        }
    }

private:
    static void inherit(const Army& base, Piece& leader) {
        for (const Piece& known : base.leaders) {
            if (normal(known.name) != normal(leader.name))
                continue;
            leader.name = known.name;
            for (const char* key : {"force", "tag", "heroic"})
                if (known.details.has(key) && !leader.details.has(key))
                    leader.details.set(*known.details.find(key));
        }
    }

    Reading& m_reading;
    SettingsReader m_settings;
    const Catalogue& m_catalogue;
    const std::vector<OwnUnitType>& m_ownTypes;
};

/// Which army of the base each of the file's two is. One that the file leaves out comes second.
std::optional<std::array<const Army*, 2>> matchToBase(Reading& reading, std::span<const Node> nodes,
                                                      const Scenario& base) {
    const Words ids{base.armies[0].id, base.armies[1].id};
    for (const Node& node : nodes) {
        if (!spelled(node.key, ids)) {
            reading.problems.push_back(unknownWord(node.keyPlace, "word.base-army"_say, node.key, ids));
            return std::nullopt;
        }
    }
    const bool reversed = !nodes.empty() && spelled(nodes[0].key, ids) == ids[1];
    return std::array{&base.armies[reversed ? 1 : 0], &base.armies[reversed ? 0 : 1]};
}

void readEdgesAndFirst(Reading& reading, std::span<const Node> nodes, const Scenario* base,
                       Scenario& scenario) {
    std::array<std::optional<Edge>, 2> stated;
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (const auto edge = reading.word(nodes[index].find("edge"), catalogueOf(scenario).edges))
            stated[index] = edge == catalogueOf(scenario).edges.back() ? Edge::Top : Edge::Bottom;
    for (const std::size_t index : {0U, 1U}) {
        Army& army = scenario.armies[index];
        if (stated[index])
            army.edge = *stated[index];
        else if (stated[1 - index])
            army.edge = stated[1 - index] == Edge::Top ? Edge::Bottom : Edge::Top;
        else if (base == nullptr)
            army.edge = index == 0 ? Edge::Bottom : Edge::Top;
        // What the file itself says of who moves first prevails over what its base says.
        const auto states = [&](std::size_t one) {
            return one < nodes.size() && nodes[one].find("first") != nullptr;
        };
        if (states(1 - index) && !states(index))
            army.council.erase("first");
    }
}

} // namespace

bool readPieces(Reading& reading, std::span<const Node> items, int side, Scenario& scenario) {
    const Board board(scenario.map.board);
    ArmyReader reader(reading, board, scenario);
    Army& army = scenario.armies[side];
    for (const Node& item : items)
        reader.readPieces(item, item.key == "leaders", item.key == "leaders" ? army.leaders : army.units);
    return reader.pieces <= mostPieces && scenario.piece(mostPieces) == nullptr;
}

bool readArmies(Reading& reading, const Node& root, const Board& board, const Scenario* base,
                Scenario& scenario) {
    const Node* armies = root.find("armies");
    const std::span<const Node> nodes = reading.entries(armies);
    if (nodes.size() > 2 || (nodes.size() < 2 && base == nullptr)) {
        reading.error(armies != nullptr ? armies->keyPlace : root.place, "army.count"_say,
                      {static_cast<int>(nodes.size())});
        return false;
    }
    std::array<const Army*, 2> bases{};
    if (base != nullptr) {
        const auto matched = matchToBase(reading, nodes, *base);
        if (!matched)
            return false;
        bases = *matched;
    }
    for (const std::size_t index : {0U, 1U})
        scenario.armies[index] = base != nullptr ? withoutPieces(*bases[index]) : Army{.id = nodes[index].key};
    ArmyReader reader(reading, board, scenario);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        reader.read(nodes[index], bases[index], scenario.armies[index]);
    readEdgesAndFirst(reading, nodes, base, scenario);
    if (reader.pieces > mostPieces)
        reading.problems = {{Severity::Error, armies->keyPlace, "limit.pieces"_say, {mostPieces}}};
    return reader.pieces <= mostPieces;
}

} // namespace acies::files
