#include "model/files/scenario/scenario_file.h"

#include "model/ancients/pieces/validation.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/army_reader.h"
#include "model/files/scenario/map_reader.h"
#include "model/files/scenario/places.h"
#include "model/files/scenario/scenario_texts.h"
#include "model/files/scenario/systems.h"

#include <QDir>

namespace acies::files {
namespace {

/// A chain holds the files that are being read, each for the `based-on` of the one before.
constexpr int longestChain = 8;

enum class Origin : std::uint8_t { Author, SavedBattle };

ScenarioFile read(const QByteArray& bytes, const QString& folder, const QStringList& chain,
                  Origin origin = Origin::Author);

ScenarioFile open(const QString& pathOrId, const QStringList& chain) {
    ScenarioFile file;
    const QString path = located(pathOrId);
    const auto bytes = readFile(path, Limits{}.mebibytes, file.problems);
    return bytes ? read(*bytes, QFileInfo(path).absolutePath(),
                        chain + QStringList{QFileInfo(path).canonicalFilePath()})
                 : file;
}

std::optional<Scenario> readBase(Reading& reading, const Node& node, const QString& folder,
                                 const QStringList& chain) {
    const std::string name = reading.text(&node).value_or("");

    // A bundled id means the same battle wherever the file is moved to.
    const QString wanted = QString::fromStdString(name).replace(u'\\', u'/');
    const bool bundled = bundledBattles().contains(wanted.toLower());
    const QFileInfo file(bundled ? ":/scenarios/" + wanted.toLower() + ".yaml" : QDir(folder).filePath(wanted));
    if (!file.isFile() || chain.size() > longestChain || chain.contains(file.canonicalFilePath())) {
        reading.error(node.place, file.isFile() ? "base.circle"_say : "base.missing"_say, {name});
        return std::nullopt;
    }
    ScenarioFile base = open(file.filePath(), chain);
    if (!base.isPlayable()) {
        const Problem& first = *std::ranges::find(base.problems, Severity::Error, &Problem::severity);
        reading.error(node.place, first.key == "base.circle"_say ? "base.circle"_say : "base.broken"_say,
                      {name, first.place.line});
        return std::nullopt;
    }
    placeAllButPieces(*base.scenario, node.place);
    return std::move(base.scenario);
}

void readRules(SettingsReader& settings, const Node& root, const Scenario* base, Scenario& scenario) {
    const std::vector<RuleSetting> own = settings.rules(root.find("rules"));
    if (base != nullptr)
        std::ranges::copy_if(base->rules, std::back_inserter(scenario.rules), [&own](const RuleSetting& rule) {
            return std::ranges::count(own, rule.kind, &RuleSetting::kind) == 0;
        });
    scenario.rules.insert(scenario.rules.end(), own.begin(), own.end());
}

void readUnitTypes(Reading& reading, SettingsReader& settings, const Node* map, Scenario& scenario) {
    const Fields& fields = catalogueOf(scenario).unitTypeFields;
    if (fields.empty() && !isAbsent(map))
        return reading.error(map->keyPlace, "unit-type.system"_say);
    // One may be like another that comes later, so all are named first.
    const std::span<const Node> entries = reading.entries(map);
    const std::vector<OwnUnitType> inherited = scenario.unitTypes;
    for (const Node& entry : entries) {
        const std::string id = spelledAsIn(inherited, entry.key);
        std::erase_if(scenario.unitTypes, [&id](const OwnUnitType& taken) { return taken.id == id; });
        scenario.unitTypes.push_back({id, {}, entry.keyPlace});
    }
    for (const Node& entry : entries)
        std::ranges::find(scenario.unitTypes, spelledAsIn(inherited, entry.key), &OwnUnitType::id)->details =
            settings.read(&entry, fields);
}

std::optional<Scenario> scenarioFrom(Reading& reading, const Node& root, const QString& folder,
                                     const QStringList& chain) {
    if (root.kind != Node::Kind::Map || root.find("record") != nullptr) {
        reading.error(root.place,
                      root.kind == Node::Kind::Map ? "file.is-battle"_say : "file.not-scenario"_say);
        return std::nullopt;
    }
    if (!reading.format(root, scenarioFormat))
        return std::nullopt;
    const auto system =
        reading.word(root.find("system"), {ancients::catalogue().system, gboh::catalogue().system});
    if (!system && !isAbsent(root.find("system")))
        return std::nullopt;
    reading.record(&root, scenarioKeys());
    Scenario scenario;
    readTexts(reading, root, scenario);

    std::optional<Scenario> base;
    if (const Node* basedOn = root.find("based-on"); !isAbsent(basedOn)) {
        base = readBase(reading, *basedOn, folder, chain);
        if (!base)
            return std::nullopt;
        scenario.basedOn = *reading.text(basedOn);
        if (system && system != base->system) {
            reading.error(basedOn->place, "base.other-system"_say, {scenario.basedOn});
            return std::nullopt;
        }
        scenario.ruleset = base->ruleset;
        scenario.zones = base->zones;
        scenario.unitTypes = base->unitTypes;
        scenario.settings = base->settings;
        // It speaks of ground, which is not taken over.
        scenario.settings.erase("known-hexes");
    }
    scenario.system = base ? base->system : system.value_or(scenario.system);
    const Catalogue& catalogue = catalogueOf(scenario);
    scenario.ruleset = reading.word(root.find("ruleset"), catalogue.rulesets).value_or(scenario.ruleset);
    scenario.map.board = base ? base->map.board : catalogue.usualBoard;
    if (!readBoard(reading, root.find("map"), scenario.map.board))
        return std::nullopt;
    const Board board(scenario.map.board);
    SettingsReader settings(reading, scenario, board);
    for (const Node& entry : reading.entries(root.find("zones"))) {
        const std::string id = base ? spelledAsIn(base->zones, entry.key) : entry.key;
        if (base)
            std::erase_if(scenario.zones, [&id](const Zone& taken) { return taken.id == id; });
        scenario.zones.push_back({id, settings.hexSet(&entry), entry.keyPlace});
    }
    readUnitTypes(reading, settings, root.find("unit-types"), scenario);
    if (!readArmies(reading, root, board, base ? &*base : nullptr, scenario))
        return std::nullopt;
    const Settings stated = settings.read(root.find("settings"), catalogue.settingFields);
    for (const Setting& setting : stated.entries())
        scenario.settings.set(setting);
    readRules(settings, root, base ? &*base : nullptr, scenario);
    readGround(reading, root.find("map"), board, scenario);
    return scenario;
}

Problems validated(const Scenario& scenario, Origin origin) {
    if (origin == Origin::Author)
        return catalogueOf(scenario).validate(scenario);
    // It may have had a base, whose rules name pieces that it does not have.
    Scenario based = scenario;
    based.basedOn = "unknown";
    return catalogueOf(based).validate(based);
}

ScenarioFile read(const QByteArray& bytes, const QString& folder, const QStringList& chain, Origin origin) {
    ScenarioFile file{.bytes = bytes};
    auto root = parseYaml(bytes, file.problems);
    if (!root)
        return file;
    file.root = *std::move(root);
    Reading reading(file.problems);
    file.scenario = scenarioFrom(reading, file.root, folder, chain);
    const auto passed = std::ranges::find_if(
        file.problems, [](const Problem& one) { return one.key.text().starts_with("limit."); });
    if (passed != file.problems.end())
        return {.problems = {*passed}, .bytes = bytes};
    if (file.scenario) {
        std::ranges::copy(validated(*file.scenario, origin), std::back_inserter(file.problems));
        if (file.scenario->system == ancients::catalogue().system && file.root.find("action") == nullptr &&
            !hasErrors(file.problems))
            std::ranges::copy(ancients::advise(*file.scenario), std::back_inserter(file.problems));
    }
    sortByPlace(file.problems);
    return file;
}

} // namespace

Words rulingKeys() {
    return {"action", "charts", "rolls", "choices", "position", "answers", "expect"};
}

Words scenarioKeys() {
    Words keys = scenarioTextKeys();
    keys.insert(keys.end(), {"format", "system", "ruleset", "based-on", "map", "zones", "unit-types", "armies",
                             "settings", "rules", "translations"});
    std::ranges::copy(rulingKeys(), std::back_inserter(keys));
    return keys;
}

ScenarioFile readScenario(const QByteArray& bytes, const QString& folder) {
    return read(bytes, folder, {});
}

ScenarioFile readBattlesScenario(const QByteArray& bytes) {
    return read(bytes, {}, {}, Origin::SavedBattle);
}

ScenarioFile openScenario(const QString& pathOrId) {
    return open(pathOrId, {});
}

} // namespace acies::files
