#include "model/files/scenario/description.h"

#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/map_reader.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_texts.h"
#include "model/files/scenario/systems.h"

namespace acies::files::writer {
namespace {

using Kind = Entry::Kind;

Entry literal(const std::string& key, const std::string& text) {
    return {.key = key, .text = text};
}

void addText(Entry& map, const char* key, const std::string& text, Kind kind = Kind::Text) {
    if (!text.empty())
        map.items.push_back({.key = key, .kind = kind, .text = text});
}

Entry container(const std::string& key, Kind kind, bool spaced = false) {
    return {.key = key, .kind = kind, .spaced = spaced, .optional = true};
}

class Describer {
public:
    explicit Describer(const Scenario& scenario) : m_scenario(scenario), m_board(scenario.map.board) {}

    Entry root() const {
        Entry root{.kind = Kind::Map};
        root.items = {literal("format", std::to_string(scenarioFormat)), literal("system", m_scenario.system)};
        addText(root, "ruleset", m_scenario.ruleset);
        for (const bool isProse : {false, true}) {
            for (const ScenarioText& text : scenarioTexts)
                if (text.isProse == isProse)
                    addText(root, text.key, m_scenario.*text.member, isProse ? Kind::Prose : Kind::Text);
            addText(root, "based-on", isProse ? "" : m_scenario.basedOn);
        }
        root.items.push_back(map());
        Entry& zones = root.items.emplace_back(container("zones", Kind::IdMap, true));
        for (const Zone& zone : m_scenario.zones)
            zones.items.push_back(hexesEntry(zone.id, zone.hexes, m_board));
        Entry& types = root.items.emplace_back(container("unit-types", Kind::IdMap, true));
        for (const OwnUnitType& type : m_scenario.unitTypes)
            add(types.items.emplace_back(Entry{.key = type.id, .kind = Kind::Map, .flow = true}), type.details,
                catalogueOf(m_scenario).unitTypeFields);
        root.items.push_back({.key = "armies",
                              .kind = Kind::IdMap,
                              .items = {army(m_scenario.armies[0]), army(m_scenario.armies[1])},
                              .spaced = true});
        add(root.items.emplace_back(container("settings", Kind::Map, true)), m_scenario.settings,
            catalogueOf(m_scenario).settingFields);
        Entry& rules = root.items.emplace_back(container("rules", Kind::RuleList, true));
        for (const RuleSetting& setting : m_scenario.rules)
            rules.items.push_back(rule(setting));
        Entry& languages = root.items.emplace_back(container("translations", Kind::IdMap, true));
        for (const auto& [language, own] : m_scenario.translations)
            languages.items.push_back(translation(language, own));
        return root;
    }

private:
    static Entry translation(const std::string& language, const Translation& own) {
        Entry entry{.key = language, .kind = Kind::Map};
        for (const ScenarioText& text : scenarioTexts)
            if (own.texts.contains(text.key))
                addText(entry, text.key, own.texts.at(text.key), text.isProse ? Kind::Prose : Kind::Text);
        Entry& names = entry.items.emplace_back(container("names", Kind::IdMap));
        for (const auto& [name, words] : own.names)
            addText(names, name.c_str(), words, Kind::Prose);
        return entry;
    }

    Entry value(const Setting& setting, const Field& field) const {
        Entry entry{.key = setting.key, .flow = true};
        if (std::holds_alternative<NoLimit>(setting.value)) {
            entry.text = "none";
        } else if (const auto* flag = std::get_if<bool>(&setting.value)) {
            entry.text = *flag ? "true" : "false";
        } else if (const auto* number = std::get_if<int>(&setting.value)) {
            entry.text = std::to_string(*number);
        } else if (const auto* text = std::get_if<std::string>(&setting.value)) {
            entry = {.key = setting.key, .kind = Kind::Prose, .text = *text};
        } else if (const auto* words = std::get_if<Words>(&setting.value)) {
            entry.kind = Kind::List;
            for (const std::string& word : *words)
                entry.items.push_back({.kind = Kind::Text, .text = word});
        } else if (const auto* hexes = std::get_if<Hexes>(&setting.value)) {
            entry = hexesEntry(setting.key, *hexes, m_board);
        } else if (const auto* record = std::get_if<Settings>(&setting.value)) {
            entry.kind = Kind::Map;
            add(entry, *record, field.members());
        } else {
            entry.kind = Kind::List;
            for (const Settings& each : std::get<std::vector<Settings>>(setting.value))
                add(entry.items.emplace_back(Entry{.kind = Kind::Map, .flow = true}), each, field.members());
            // The parts of a house rule stand one to a line.
            entry.flow = field.recursion == nullptr || entry.items.empty();
        }
        return entry;
    }

    void add(Entry& map, const Settings& settings, const Fields& fields) const {
        for (const Field& field : fields)
            if (const Setting* setting = settings.find(field.key))
                map.items.push_back(value(*setting, field));
        map.flow = map.flow && std::ranges::none_of(
                                   map.items, [](const Entry& item) { return !item.flow && !item.isScalar(); });
    }

    Entry board() const {
        const BoardShape& shape = m_scenario.map.board;
        if (shape.layout == BoardShape::Layout::Numbered) {
            Entry entry{.key = "board",
                        .kind = Kind::Map,
                        .items = {literal("first-column", std::to_string(shape.firstColumn)),
                                  literal("columns", std::to_string(shape.columns)),
                                  literal("first-row", std::to_string(shape.firstRow)),
                                  literal("rows", std::to_string(shape.rows)),
                                  literal("shifted", shape.oddShifted ? "odd" : "even")},
                        .flow = true};
            if (shape.compass != 0)
                entry.items.push_back(literal("compass", compassIds[shape.compass]));
            return entry;
        }
        if (shape.layout != BoardShape::Layout::Custom)
            return literal("board", layoutIds[indexOf(shape.layout)]);
        return {.key = "board",
                .kind = Kind::Map,
                .items = {literal("columns", std::to_string(shape.columns)),
                          literal("rows", std::to_string(shape.rows))},
                .flow = true};
    }

    void addSides(Entry& map, Hex hex, Directions sides) const {
        Entry list{.key = m_board.name(hex), .kind = Kind::List, .flow = true};
        for (const Direction direction : allDirections)
            if (sides.has(direction))
                list.items.push_back(literal("", sideIds[indexOf(direction)]));
        if (!list.items.empty())
            map.items.push_back(list);
    }

    Entry map() const {
        Entry map{.key = "map", .kind = Kind::Map, .items = {board()}, .spaced = true};
        if (const auto lines = m_scenario.map.board.sectionLines)
            map.items.push_back(
                {.key = "sections",
                 .kind = Kind::List,
                 .items = {literal("", std::to_string((*lines)[0])), literal("", std::to_string((*lines)[1]))},
                 .flow = true});
        std::map<std::string, Hexes> kinds;
        std::map<std::string, Hexes> levels;
        std::map<std::string, Hexes> roads;
        Entry ramparts = container("ramparts", Kind::IdMap);
        Entry streams = container("streams", Kind::IdMap);
        Entry labels = container("labels", Kind::IdMap);
        for (const auto& [hex, ground] : m_scenario.map.ground) {
            if (ground.hill)
                kinds["hill"].push_back(hex);
            if (!ground.kind.empty())
                kinds[ground.kind].push_back(hex);
            if (ground.level > 0)
                levels[std::to_string(ground.level)].push_back(hex);
            if (ground.road != Road::None)
                roads[roadIds[indexOf(ground.road)]].push_back(hex);
            addSides(ramparts, hex, ground.sides);
            addSides(streams, hex, ground.streams);
            addText(labels, m_board.name(hex).c_str(), ground.label);
        }
        for (const auto& [key, lists] :
             {std::pair("terrain", &kinds), std::pair("levels", &levels), std::pair("roads", &roads)}) {
            Entry& entry = map.items.emplace_back(container(key, Kind::IdMap));
            for (const auto& [name, hexes] : *lists)
                entry.items.push_back(hexesEntry(name, hexes, m_board));
        }
        map.items.push_back(ramparts);
        map.items.push_back(streams);
        map.items.push_back(labels);
        return map;
    }

    Entry pieces(const char* key, const std::vector<Piece>& list, const Fields& fields) const {
        Entry entry = container(key, Kind::PieceList);
        for (const Piece& piece : list) {
            Entry& item =
                entry.items.emplace_back(Entry{.kind = Kind::Map, .flow = true, .place = piece.place});
            addText(item, "id", piece.id);
            addText(item, "type", piece.type);
            addText(item, "name", piece.name);
            if (piece.second)
                addText(item, "at", m_board.name(*piece.at) + '+' + m_board.name(*piece.second));
            else if (piece.at)
                item.items.push_back(hexesEntry("at", {*piece.at}, m_board));
            add(item, piece.details, fields);
        }
        return entry;
    }

    Entry army(const Army& army) const {
        const Catalogue& catalogue = catalogueOf(m_scenario);
        Entry entry{.key = army.id, .kind = Kind::Map, .spaced = true};
        addText(entry, "name", army.name);
        entry.items.push_back(literal("edge", catalogue.edges[indexOf(army.edge)]));
        add(entry, army.council, catalogue.armyFields);
        Entry& groups = entry.items.emplace_back(container("groups", Kind::IdMap));
        for (const Group& group : army.groups)
            add(groups.items.emplace_back(Entry{.key = group.id, .kind = Kind::Map, .flow = true}),
                group.details, catalogue.groupFields);
        entry.items.push_back(pieces("units", army.units, catalogue.unitFields));
        entry.items.push_back(pieces("leaders", army.leaders, catalogue.leaderFields));
        return entry;
    }

    Entry rule(const RuleSetting& setting) const {
        Entry entry{.kind = Kind::Map, .place = setting.place};
        addText(entry, "rule", setting.kind);
        addText(entry, "name", setting.name);
        addText(entry, "flavour", setting.flavour);
        if (!setting.enabled)
            entry.items.push_back(literal("enabled", "false"));
        if (const RuleDeclaration* declaration = catalogueOf(m_scenario).rule(setting.kind))
            add(entry, setting.parameters, declaration->parameters);
        return entry;
    }

    const Scenario& m_scenario;
    Board m_board;
};

} // namespace

Entry describe(const Scenario& scenario) {
    return Describer(scenario).root();
}

Entry hexesEntry(const std::string& key, const std::vector<Hex>& hexes, const Board& board) {
    Entry entry{.key = key, .kind = Kind::Hexes, .hexes = hexes, .flow = true, .bare = true};
    for (const std::string& run : runsOf(hexes, board))
        entry.items.push_back({.kind = Kind::Text, .text = run});
    return entry;
}

bool areAlike(const Entry& piece, const Entry& another) {
    const auto same = [](const Entry& one, const Entry& other) {
        return one.key == other.key &&
               ((one.key == "at" && !one.isScalar() && !other.isScalar()) || one == other);
    };
    return piece.find("type") != nullptr && piece.find("id") == nullptr &&
           std::ranges::equal(piece.items, another.items, same);
}

Entry together(const Entries& pieces, const Board& board) {
    Entry entry = pieces.front();
    if (const Entry* at = entry.find("at"); at != nullptr && at->isScalar()) {
        // Two-hex units are listed pair by pair.
        Entry pairs{.key = "at", .kind = Kind::List, .flow = true, .bare = true};
        for (const Entry& piece : pieces)
            pairs.items.push_back({.kind = Kind::Text, .text = piece.find("at")->text});
        *std::ranges::find(entry.items, "at", &Entry::key) = pairs;
        return entry;
    }
    std::vector<Hex> hexes;
    for (const Entry& piece : pieces)
        if (const Entry* at = piece.find("at"))
            hexes.insert(hexes.end(), at->hexes.begin(), at->hexes.end());
    for (Entry& item : entry.items)
        if (item.key == "at")
            item = hexesEntry("at", hexes, board);
    if (pieces.size() > std::max<std::size_t>(hexes.size(), 1))
        entry.items.push_back(literal("count", std::to_string(pieces.size())));
    return entry;
}

Entry joined(Entry entry, const Board& board) {
    if (entry.kind != Kind::PieceList) {
        for (Entry& item : entry.items)
            item = joined(std::move(item), board);
        return entry;
    }
    const Entries pieces = std::exchange(entry.items, {});
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto end =
            std::find_if(first + 1, pieces.end(), [&](const Entry& next) { return !areAlike(*first, next); });
        entry.items.push_back(together({first, end}, board));
        first = end;
    }
    return entry;
}

} // namespace acies::files::writer
