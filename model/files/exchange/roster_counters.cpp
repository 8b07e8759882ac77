#include "model/files/exchange/roster_counters.h"

#include "model/gboh/pieces/catalogue.h"
#include "model/scenario/spelling.h"

#include <QRegularExpression>

namespace acies::files {
namespace {

std::string textIn(const Node& row, const char* column) {
    const Node* cell = row.find(column);
    return cell != nullptr ? cell->text : "";
}

/// An empty text leaves the cell out.
void setCell(Node& row, const char* column, const std::string& text) {
    const Place place = row.find(column) != nullptr ? row.find(column)->place : row.place;
    std::erase_if(row.items, [column](const Node& one) { return one.key == column; });
    if (!text.empty())
        row.items.push_back({Node::Kind::Scalar, text, place, column, place});
}

bool saysNothingAmiss(const std::string& text) {
    return spelled(text, {"ok", "normal", "full", "fresh", "good"}).has_value() || text == "-";
}

/// Whether a shooter is mounted follows from its type, and an elephant's screen throws javelins.
std::string missileIn(const std::string& text) {
    static const QRegularExpression mounted(QStringLiteral("^(?:ES\\W+)?M([AJ])(?:\\W+ES)?$"),
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = mounted.match(QString::fromStdString(text));
    return match.hasMatch()       ? match.captured(1).toStdString()
           : normal(text) == "es" ? "J"
           : text == "-"          ? ""
                                  : text;
}

} // namespace

void spellOutCounter(Node& row) {
    const std::string origin = textIn(row, "origin");
    const std::string unitClass = textIn(row, "class");
    // A legion is given by its number, which needs the line's name beside it.
    const bool isLegion = !origin.empty() && origin.find_first_not_of("0123456789IVX") == std::string::npos;
    if (row.find("name") == nullptr)
        setCell(row, "name", isLegion && !unitClass.empty() ? origin + ' ' + unitClass : origin);
    if (const auto breed = spelled(origin, {"African", "Indian"});
        breed && unitClass.empty() && normal(textIn(row, "type")) == "el")
        setCell(row, "class", *breed);
    setCell(row, "missile", missileIn(textIn(row, "missile")));

    std::string status = saysNothingAmiss(textIn(row, "status")) ? "" : textIn(row, "status");
    if (const std::string supply = textIn(row, "missile-status"); !supply.empty() && !saysNothingAmiss(supply))
        status += (status.empty() ? "" : ", ") + (spelled(supply, {"no", "none", "out"}) ? "missile-none"
                                                  : normal(supply) == "low"              ? "missile-low"
                                                                                         : supply);
    setCell(row, "status", status);
    setCell(row, "origin", "");
    setCell(row, "missile-status", "");
}

void noteKnownRatings(Node& row) {
    std::string known;
    for (const char* key : gboh::ratingIds)
        known += row.find(key) != nullptr ? std::string(key) + ' ' : "";
    if (row.find("known") == nullptr)
        setCell(row, "known", known + (row.find("at") != nullptr ? "at" : ""));
}

bool guessRatings(Node& row) {
    const Settings typical =
        gboh::typicalDetails(QString::fromStdString(textIn(row, "type")).toUpper().toStdString());
    const bool isLeader = row.find("type") == nullptr || spelled(textIn(row, "type"), {"leader", "general"});
    const std::size_t given = row.items.size();
    for (const char* key : gboh::ratingIds)
        if (typical.has(key) && typical.has("initiative") == isLeader && row.find(key) == nullptr)
            setCell(row, key, std::to_string(typical.number(key)));
    return row.items.size() > given;
}

} // namespace acies::files
