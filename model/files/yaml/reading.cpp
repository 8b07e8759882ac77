#include "model/files/yaml/reading.h"

#include "model/scenario/spelling.h"

#include <QRegularExpression>

namespace acies::files {

std::optional<std::string> Reading::text(const Node* node) {
    if (isAbsent(node))
        return std::nullopt;
    if (node->kind != Node::Kind::Scalar) {
        error(node->place, "shape.single"_say, {node->key});
        return std::nullopt;
    }
    // An accent may be a character of its own in one place and not in another. A path must stay as it is.
    const QString trimmed = QString::fromStdString(node->text).trimmed();
    return (normal(node->key) == "based-on" ? trimmed : trimmed.normalized(QString::NormalizationForm_C))
        .toStdString();
}

std::optional<int> Reading::number(const Node* node, int least, int most) {
    const auto written = text(node);
    if (!written)
        return std::nullopt;
    bool isNumber = false;
    QString digits = QString::fromStdString(*written).replace(u'\u2212', u'-').replace(u'\u2013', u'-');
    // A spreadsheet may show a whole number with decimals.
    static const QRegularExpression decimals(QStringLiteral("[.,]00?$"));
    digits.remove(decimals);
    const int value = digits.toInt(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    error(node->place, "shape.number"_say, {node->key, *written, least, most});
    return std::nullopt;
}

std::optional<bool> Reading::flag(const Node* node) {
    const auto written = text(node);
    if (!written)
        return std::nullopt;
    if (spelled(*written, {"true", "yes", "on", "y", "1"}))
        return true;
    if (spelled(*written, {"false", "no", "off", "n", "0"}))
        return false;
    error(node->place, "shape.flag"_say, {node->key, *written});
    return std::nullopt;
}

std::optional<std::string> Reading::word(const Node* node, const Words& known, Key unknown) {
    const auto written = text(node);
    auto found = written ? spelled(*written, known) : std::nullopt;
    if (written && !found)
        problems.push_back(unknownWord(node->place, unknown, *written, known));
    return found;
}

std::span<const Node> Reading::entries(const Node* node) {
    if (isAbsent(node))
        return {};
    if (node->kind == Node::Kind::Map)
        return node->items;
    error(node->place, node->key.empty() ? "shape.item"_say : "shape.map"_say, {node->key});
    return {};
}

bool Reading::record(const Node* node, const Words& keys) {
    for (const Node& entry : entries(node)) {
        if (spelled(entry.key, keys))
            continue;
        // A slip for a real key would change a ruling, and so would `{at: C4, C7}`. Any other key is the
        // author's.
        const bool stray = entry.kind == Node::Kind::Null;
        const bool slip = nearest(entry.key, keys).has_value();
        Problem problem = unknownWord(entry.keyPlace,
                                      slip    ? "key.unknown"_say
                                      : stray ? "key.stray"_say
                                              : "key.ignored"_say,
                                      entry.key, slip || !stray ? keys : Words());
        problem.severity = slip || stray ? Severity::Error : Severity::Warning;
        problems.push_back(std::move(problem));
    }
    return node != nullptr && node->kind == Node::Kind::Map;
}

std::span<const Node> Reading::items(const Node* node) {
    if (isAbsent(node))
        return {};
    return node->kind == Node::Kind::List ? std::span(node->items) : std::span(node, 1);
}

const Node* Reading::required(const Node& map, const char* key) {
    const Node* found = map.find(key);
    if (isAbsent(found))
        error(map.place, "field.missing"_say, {key});
    return found;
}

bool Reading::format(const Node& root, int newest) {
    const Node* stated = root.find("format");
    if (isAbsent(stated))
        problems.push_back({Severity::Warning, root.place, "file.no-format"_say, {newest}});
    const int format = number(stated, 1, 1'000'000).value_or(newest);
    if (format > newest)
        error(stated->place, "file.newer"_say, {format, newest});
    return format <= newest;
}

void sortByPlace(Problems& problems) {
    const auto placeOf = [](const Problem& problem) {
        return std::pair(problem.place.line, problem.place.column);
    };
    std::ranges::stable_sort(problems, {}, placeOf);
    // One entry may stand for several pieces, each with the same fault.
    const auto repeats = std::ranges::unique(problems, [&](const Problem& one, const Problem& next) {
        return placeOf(one) == placeOf(next) && one.key == next.key && one.arguments == next.arguments;
    });
    problems.erase(repeats.begin(), repeats.end());
}

} // namespace acies::files
