#include "model/files/exchange/roster_table.h"

#include "model/files/exchange/delimited.h"
#include "model/files/scenario/systems.h"
#include "model/files/yaml/decoding.h"
#include "model/scenario/spelling.h"

#include <QString>

#include <span>

namespace acies::files {
namespace {

constexpr std::size_t mostLinesAboveHeader = 100;

const Words& knownColumns() {
    static const Words known = [] {
        Words keys{"army", "type",   "name",          "at", "id", "count", "leader", "army-name",
                   "edge", "origin", "missile-status"};
        for (const Catalogue* catalogue : {&ancients::catalogue(), &gboh::catalogue()})
            for (const Fields* fields : {&catalogue->unitFields, &catalogue->leaderFields})
                for (const Field& field : *fields)
                    keys.push_back(field.key);
        return keys;
    }();
    return known;
}

/// Empty for a heading that means nothing here.
std::string columnFor(const std::string& heading) {
    static const std::map<std::string, std::string> synonyms{{"side", "army"},
                                                             {"unit-type", "type"},
                                                             {"troop-type", "type"},
                                                             {"unit-name", "name"},
                                                             {"hex", "at"},
                                                             {"hexes", "at"},
                                                             {"position", "at"},
                                                             {"location", "at"},
                                                             {"qty", "count"},
                                                             {"quantity", "count"},
                                                             {"strength", "blocks"},
                                                             {"color", "colour"},
                                                             {"general", "leader"},
                                                             {"kind", "type"},
                                                             {"subclass", "class"},
                                                             {"sub-class", "class"},
                                                             {"unit-code", "printed"},
                                                             {"state", "status"},
                                                             {"missilestatus", "missile-status"},
                                                             {"unit", "unit"},
                                                             {"units", "unit"}};
    std::string word = normal(heading.substr(0, longestName));
    word.erase(word.find_last_not_of(":.*") + 1);
    if (const auto found = synonyms.find(word); found != synonyms.end())
        return found->second;
    return holds(knownColumns(), word) ? word : "";
}

Words columnsOf(const TableRow& header) {
    Words columns;
    for (const TableCell& cell : header)
        columns.push_back(columnFor(cell.text));
    // "Unit" holds the types, unless another column does.
    std::ranges::replace(columns, std::string("unit"), std::string(holds(columns, "type") ? "name" : "type"));
    return columns;
}

struct Header {
    char delimiter = ',';
    int line = 1;
    /// Where that line begins.
    std::size_t byte = 0;
    std::ptrdiff_t known = 0;
};

/// A heading in quotes may be wrapped over several lines.
std::string_view firstRowOf(std::string_view text) {
    bool isQuoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        isQuoted = isQuoted != (text[at] == '"');
        if (text[at] == '\n' && !isQuoted)
            return text.substr(0, at);
    }
    return text.substr(0, text.find('\n'));
}

/// The line near the top that names the most columns, the type among them. Lines are tried one by one, since a
/// title may hold a stray quote.
Header headerIn(std::string_view text) {
    constexpr std::size_t longestHeader = 4000;
    Header best;
    std::size_t begin = 0;
    for (std::size_t line = 1; line <= mostLinesAboveHeader && begin < text.size(); ++line) {
        const std::size_t end = text.find('\n', begin);
        for (const char delimiter : {',', ';', '\t', '|'}) {
            Problems ignored;
            const auto rows = readDelimited(firstRowOf(text.substr(begin, longestHeader)), delimiter, ignored);
            const Words columns = rows && !rows->empty() ? columnsOf(rows->front()) : Words();
            if (const auto known = std::ssize(columns) - std::ranges::count(columns, "");
                holds(columns, "type") && known > best.known)
                best = {delimiter, static_cast<int>(line), begin, known};
        }
        begin = end + 1;
    }
    return best;
}

void checkHeader(const TableRow& header, const Words& columns, Problems& problems) {
    Words seen;
    for (std::size_t index = 0; index < header.size(); ++index) {
        const TableCell& cell = header[index];
        if (holds(seen, columns[index])) {
            problems.push_back(
                {Severity::Error, cell.place, "roster.column-twice"_say, {cell.text, columns[index]}});
        } else if (!columns[index].empty()) {
            seen.push_back(columns[index]);
        } else if (!cell.text.empty()) {
            problems.push_back(unknownWord(cell.place, "roster.column"_say, cell.text, knownColumns()));
            problems.back().severity = Severity::Warning;
        }
    }
}

} // namespace

std::optional<std::vector<Node>> rosterRows(const QByteArray& bytes, Problems& problems) {
    const auto refuse = [&problems](Key key, std::vector<Problem::Argument> arguments = {}) {
        problems.push_back({Severity::Error, {}, key, std::move(arguments)});
        return std::nullopt;
    };
    if (bytes.size() > Limits{}.bytes())
        return refuse("limit.size"_say, {Limits{}.mebibytes});
    if (const std::optional<Problem> fault = whyNotText(bytes)) {
        problems.push_back(*fault);
        return std::nullopt;
    }
    std::string text =
        QString::fromStdString(decoded(bytes)).normalized(QString::NormalizationForm_C).toStdString();
    const Header found = headerIn(text);
    if (found.known == 0)
        return refuse("roster.no-header"_say);
    text.replace(0, found.byte, found.line - 1, '\n');
    const auto table = readDelimited(text, found.delimiter, problems);
    if (!table)
        return std::nullopt;
    const TableRow& header = table->front();
    const Words columns = columnsOf(header);
    checkHeader(header, columns, problems);

    std::vector<Node> rows;
    for (const TableRow& cells : std::span(*table).subspan(1)) {
        // A long table may repeat its header on each page.
        if (std::ranges::equal(cells, header, {}, &TableCell::text, &TableCell::text))
            continue;
        if (std::ssize(rows) == 2LL * mostPieces) {
            problems.clear();
            return refuse("limit.pieces"_say, {mostPieces});
        }
        Node& row = rows.emplace_back(
            Node{.kind = Node::Kind::Map, .text = cells.front().text, .place = {cells.front().place.line, 1}});
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto& [cell, place] = cells[index];
            if (!cell.empty() && (index >= header.size() || header[index].text.empty()))
                problems.push_back({Severity::Warning, place, "roster.no-heading"_say, {cell}});
            else if (!cell.empty() && !columns[index].empty())
                row.items.push_back({Node::Kind::Scalar, cell, place, columns[index], place});
        }
    }
    return rows;
}

} // namespace acies::files
