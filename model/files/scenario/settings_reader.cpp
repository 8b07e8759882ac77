#include "model/files/scenario/settings_reader.h"

#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/systems.h"
#include "model/scenario/spelling.h"

#include <set>

namespace acies::files {
namespace {

/// A few letters can name a whole board, so the sum is bounded too.
constexpr int mostListed = 100 * mostHexes;

template <class T>
std::optional<Value> asValue(std::optional<T> read) {
    return read ? std::optional<Value>(*std::move(read)) : std::nullopt;
}

} // namespace

std::string unitTypeId(const std::string& word, const Catalogue& catalogue,
                       const std::vector<OwnUnitType>& own) {
    // The spellings of the scenario booklets, and plurals.
    static const std::map<std::string, std::string> aliases{{"auxillia", "auxilia"},
                                                            {"auxiliaries", "auxilia"},
                                                            {"warrior", "warriors"},
                                                            {"light-slinger", "light-sling"},
                                                            {"light-slingers", "light-sling"},
                                                            {"slingers", "light-sling"},
                                                            {"light-bowmen", "light-bow"},
                                                            {"light-archers", "light-bow"},
                                                            {"light-bow-infantry", "light-bow"},
                                                            {"light-sling-infantry", "light-sling"},
                                                            {"auxiliary", "auxilia"},
                                                            {"auxilia-infantry", "auxilia"},
                                                            {"warrior-infantry", "warriors"},
                                                            {"war-machine", "heavy-war-machine"},
                                                            {"war-machines", "heavy-war-machine"},
                                                            {"cataphracts", "cataphract-cavalry"}};
    const std::string typed = normal(word);
    for (const OwnUnitType& type : own)
        if (typed == normal(type.id))
            return type.id;
    for (const UnitTypeName& type : catalogue.unitTypes)
        if (typed == type.id || typed == type.id + 's' || typed == normal(type.code))
            return type.id;
    const auto alias = aliases.find(typed);
    return alias == aliases.end() ? word : alias->second;
}

Settings SettingsReader::read(const Node* map, const Fields& fields, Words otherKeys) {
    for (const Field& field : fields)
        otherKeys.push_back(field.key);
    Settings settings;
    if (!m_reading.record(map, otherKeys))
        return settings;
    for (const Field& field : fields)
        if (const Node* node = map->find(field.key))
            if (auto found = value(*node, field))
                settings.set({field.key, *std::move(found), node->place});
    return settings;
}

std::optional<Value> SettingsReader::value(const Node& node, const Field& field) {
    using Type = Field::Type;
    if (field.type == Type::Limit && (isAbsent(&node) || normal(node.text) == "none"))
        return NoLimit{};
    if (isAbsent(&node))
        return std::nullopt;
    switch (field.type) {
    case Type::Flag: return asValue(m_reading.flag(&node));
    case Type::Number:
    case Type::Limit: return asValue(m_reading.number(&node, field.least, field.most));
    case Type::Text: return asValue(m_reading.text(&node));
    case Type::Word: return asValue(word(node, field));
    case Type::Words: {
        Words words;
        for (const Node& item : Reading::items(&node))
            if (auto found = word(item, field))
                words.push_back(*std::move(found));
        return words;
    }
    case Type::Hexes: return hexSet(&node);
    case Type::Record: return record(node, field);
    case Type::Records: break;
    }
    std::vector<Settings> records;
    for (const Node& item : Reading::items(&node))
        records.push_back(record(item, field));
    return records;
}

Settings SettingsReader::record(const Node& node, const Field& field) {
    if (!field.isAlternatives)
        return read(&node, field.members());
    // An alternative that takes all its defaults may be written as its key alone.
    Node map = node;
    if (node.kind == Node::Kind::Scalar)
        map = {.kind = Node::Kind::Map, .place = node.place, .items = {{.key = node.text}}};
    for (Node& item : map.items) {
        if (item.kind != Node::Kind::Null)
            continue;
        item.kind = Node::Kind::Map;
        item.place = item.keyPlace = node.place;
    }
    return read(&map, field.members());
}

std::optional<std::string> SettingsReader::word(const Node& node, const Field& field) {
    auto written = m_reading.text(&node);
    if (!written)
        return std::nullopt;
    const Words known = wordsOf(field, m_scenario, catalogueOf(m_scenario));
    if (auto found = spelled(*written, known))
        return found;
    if (const std::size_t at = normal(*written).find("center"); at != std::string::npos)
        return spelled(normal(*written).replace(at, 6, "centre"), known).value_or(*written);
    return field.vocabulary.starts_with(vocabulary::unit)
               ? unitTypeId(*written, catalogueOf(m_scenario), m_scenario.unitTypes)
               : written;
}

std::vector<Hex> SettingsReader::hexes(const Node* node) {
    std::vector<Hex> found;
    for (const Node& item : Reading::items(node)) {
        // More than the board holds can only be repeats, which must not be let pile up.
        if (std::ssize(found) > std::ptrdiff_t{4} * mostHexes || m_reading.hexesListed > mostListed)
            break;
        const std::ptrdiff_t before = std::ssize(found);
        const std::string written = m_reading.text(&item).value_or("");
        std::ranges::copy(hexesFrom(written, m_board, item.place, m_reading.problems),
                          std::back_inserter(found));
        m_reading.hexesListed += std::ssize(found) - before;
        if (m_reading.hexesListed > mostListed)
            m_reading.error(item.place, "limit.listed"_say, {mostListed});
    }
    return found;
}

Hexes SettingsReader::hexSet(const Node* node) {
    const std::vector<Hex> found = hexes(node);
    const std::set<Hex> sorted(found.begin(), found.end());
    return {sorted.begin(), sorted.end()};
}

std::vector<RuleSetting> SettingsReader::rules(const Node* list) {
    std::vector<RuleSetting> found;
    for (const Node& item : Reading::items(list)) {
        const bool isBare = item.kind != Node::Kind::Map;
        const auto kind = m_reading.text(isBare ? &item : m_reading.required(item, "rule"));
        if (!kind)
            continue;
        const RuleDeclaration* declaration = catalogueOf(m_scenario).rule(normal(*kind));
        RuleSetting& rule =
            found.emplace_back(RuleSetting{.kind = declaration != nullptr ? normal(*kind) : *kind,
                                           .name = m_reading.text(item.find("name")).value_or(""),
                                           .enabled = m_reading.flag(item.find("enabled")).value_or(true),
                                           .place = item.place,
                                           .flavour = m_reading.text(item.find("flavour")).value_or("")});
        if (declaration != nullptr && !isBare)
            rule.parameters = read(&item, declaration->parameters, {"rule", "name", "enabled", "flavour"});
    }
    return found;
}

} // namespace acies::files
