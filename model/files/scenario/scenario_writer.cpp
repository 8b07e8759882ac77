// A revision is read back before it is trusted. If it does not give the scenario, a coarser one is tried, and
// the comments that this displaces are moved to the end of the file.
#include "model/files/scenario/scenario_writer.h"

#include "model/files/disk/open_file.h"
#include "model/files/scenario/description.h"
#include "model/files/scenario/revision.h"
#include "model/files/scenario/systems.h"
#include "model/files/yaml/decoding.h"
#include "model/files/yaml/prescan.h"
#include "model/files/yaml/reading.h"
#include "model/scenario/spelling.h"

#include <QDir>

namespace acies::files {
namespace {

using namespace writer;

/// The same whatever the order of pieces, rules and the author's own keys.
Entry unordered(Entry entry) {
    for (Entry& item : entry.items)
        item = unordered(std::move(item));
    if (entry.kind >= Entry::Kind::RuleList || (entry.kind == Entry::Kind::IdMap && entry.key != "armies"))
        std::ranges::sort(entry.items, {}, flowChild);
    return entry;
}

bool says(const std::string& text, const Scenario& scenario, const QString& folder) {
    const ScenarioFile file = readScenario(QByteArray::fromStdString(text), folder);
    return file.scenario && unordered(describe(*file.scenario)) == unordered(describe(scenario));
}

/// Calls `visit` with the place of each thing that an item of a list stands for.
template <class Owner, class Visit>
void forEachPlace(Owner& scenario, Visit visit) {
    for (auto& army : scenario.armies)
        for (auto* pieces : {&army.units, &army.leaders})
            for (auto& piece : *pieces)
                visit(piece.place);
    for (auto& rule : scenario.rules)
        visit(rule.place);
}

/// `from` and `to` are one scenario read from two texts.
Scenario withPlacesMoved(Scenario scenario, const Scenario& from, const Scenario& to) {
    std::vector<Place> after;
    forEachPlace(to, [&after](Place place) { after.push_back(place); });
    std::map<std::pair<int, int>, Place> moves;
    std::size_t index = 0;
    forEachPlace(from, [&](Place place) { moves[{place.line, place.column}] = after[index++]; });
    forEachPlace(scenario, [&moves](Place& place) { place = moves[{place.line, place.column}]; });
    return scenario;
}

std::optional<std::string> revision(const std::string& text, const Scenario& before, const Scenario& after,
                                    const QString& folder, int depth) {
    const Source source(text);
    if (source.root() == nullptr)
        return std::nullopt;
    std::string result = revised(source, describe(before), describe(after), Board(after.map.board), depth);
    return says(result, after, folder) ? std::optional(std::move(result)) : std::nullopt;
}

std::string unshared(const std::string& text) {
    const Source source(text);
    std::set<const Span*> aliases;
    for (const Span& span : source.spans())
        if (span.kind == Span::Kind::Alias)
            aliases.insert(&span);
    return source.root() == nullptr ? text : withoutSharing(source, aliases);
}

/// The same meaning on one line.
Entry flowEntryOf(const Node& node) {
    if (node.kind < Node::Kind::List)
        return {.key = node.key, .text = node.kind == Node::Kind::Null ? "null" : keyText(node.text)};
    Entry entry{.key = node.key,
                .kind = node.kind == Node::Kind::Map ? Entry::Kind::Map : Entry::Kind::List,
                .flow = true};
    std::ranges::transform(node.items, std::back_inserter(entry.items), flowEntryOf);
    return entry;
}

bool isOutsideScenario(const std::string& key) {
    return spelled(key, rulingKeys()) || !spelled(key, scenarioKeys());
}

/// A ruling's keys and unknown ones are no part of the scenario, so they are copied: as their author set them
/// out where that is possible, or else as they were read into `root`. `plain` has no aliases.
std::string otherKeysIn(const std::string& plain, const Node& root) {
    const Source source(plain);
    const Span* whole = source.root();
    std::string text;
    if (whole != nullptr && whole->block && !whole->children.empty() &&
        source.column(whole->children.front().begin) == 0) {
        for (const Span::Child& entry : whole->children)
            if (entry.key != nullptr && isOutsideScenario(entry.key->text))
                text += std::string(source.between(entry.begin, source.lineEnd(entry.value->end - 1))) + '\n';
    } else {
        for (const Node& entry : root.items)
            if (isOutsideScenario(entry.key))
                text += blockChild(flowEntryOf(entry), 0, false);
    }
    return text;
}

/// What a file holds and its scenario does not, each as a text that is the same wherever it stands.
std::multimap<std::string, Place> unreadIn(const ScenarioFile& file) {
    const auto isAt = [](Place one, Place another) {
        return one.line == another.line && one.column == another.column;
    };
    const Problems checked = file.scenario ? catalogueOf(*file.scenario).validate(*file.scenario) : Problems();
    std::multimap<std::string, Place> found;
    for (const Problem& problem : file.problems) {
        const bool isOfScenario = std::ranges::any_of(checked, [&](const Problem& one) {
            return one.key == problem.key && isAt(one.place, problem.place);
        });
        const auto* word =
            problem.arguments.empty() ? nullptr : std::get_if<std::string>(&problem.arguments.front());
        const std::string name = std::string(problem.key.text()) + ' ' + (word != nullptr ? *word : "");
        if (problem.key.text().starts_with("key.") || (problem.severity == Severity::Error && !isOfScenario))
            found.emplace(name, problem.place);
        if (problem.key != "word.rule"_say)
            continue;
        for (const Node& rule : Reading::items(file.root.find("rules")))
            for (const Node& entry : rule.items)
                if (!spelled(entry.key, {"rule", "enabled"}) &&
                    std::ranges::any_of(rule.items, [&](const Node& one) {
                        return isAt(rule.place, problem.place) || isAt(one.place, problem.place);
                    }))
                    found.emplace(name + flowChild(flowEntryOf(entry)), entry.keyPlace);
    }
    return found;
}

Problems lostFrom(const ScenarioFile& original, const ScenarioFile& written) {
    auto kept = unreadIn(written);
    Problems lost;
    for (const auto& [name, place] : unreadIn(original))
        if (kept.extract(name).empty())
            lost.push_back({Severity::Error, place, "write.unread"_say});
    sortByPlace(lost);
    return lost;
}

std::string wholeText(const Scenario& scenario) {
    return documentText(joined(describe(scenario), Board(scenario.map.board)));
}

std::string withoutBase(Scenario scenario) {
    scenario.basedOn.clear();
    return wholeText(scenario);
}

/// With its base, if that brings back nothing which the scenario has dropped.
std::string afresh(const Scenario& scenario, const QString& folder) {
    const std::string text = wholeText(scenario);
    return scenario.basedOn.empty() || says(text, scenario, folder) ? text : withoutBase(scenario);
}

} // namespace

QByteArray writeScenario(Scenario scenario, const QByteArray& original, const QString& folder,
                         const QString& newFolder, Problems* lost) {
    const ScenarioFile read = original.isEmpty() ? ScenarioFile() : readScenario(original, folder);
    const std::optional<Scenario>& before = read.scenario;
    const QString destination = newFolder.isEmpty() ? folder : newFolder;
    const QString base = QString::fromStdString(scenario.basedOn);
    if (destination != folder && !base.isEmpty() && !bundledBattles().contains(base.toLower()))
        scenario.basedOn =
            QDir(destination).relativeFilePath(QDir(folder).absoluteFilePath(base)).toStdString();
    if (before == scenario)
        return original;
    std::string text = decoded(original);
    prescan(text, {});
    if (!before)
        return encodedLike(withCommentsOf(text, withoutBase(scenario)), original);
    constexpr int everyEntry = Limits{}.depth;
    if (const auto result = revision(text, *before, scenario, destination, everyEntry))
        return encodedLike(*result, original);

    const auto rewritten = [&](const std::string& result) {
        QByteArray bytes = encodedLike(withCommentsOf(text, result), original);
        if (lost != nullptr)
            *lost = lostFrom(read, readScenario(bytes, destination));
        return bytes;
    };
    const std::string plain = unshared(text);
    if (const auto same = readScenario(QByteArray::fromStdString(plain), folder).scenario; same == before) {
        const Scenario moved = withPlacesMoved(scenario, *before, *same);
        for (const int depth : {everyEntry, 3, 2, 1})
            if (const auto result = revision(plain, *same, moved, destination, depth))
                return depth == everyEntry ? encodedLike(*result, original) : rewritten(*result);
    }
    return rewritten(afresh(scenario, destination) + otherKeysIn(plain, read.root));
}

bool holdsUnread(const ScenarioFile& file) {
    return !file.problems.empty() && !unreadIn(file).empty();
}

Problems lossesInWriting(const Scenario& scenario, const ScenarioFile& written) {
    if (scenario.basedOn.empty() || !written.scenario || !written.scenario->basedOn.empty())
        return {};
    return {{Severity::Warning, {}, "base.written-out"_say, {scenario.basedOn}}};
}

} // namespace acies::files
