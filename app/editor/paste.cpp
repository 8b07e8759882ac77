#include "app/editor/paste.h"

#include "app/convert/formats.h"
#include "app/editor/totals_text.h"
#include "app/text/problem_text.h"
#include "app/text/rule_wording.h"
#include "app/text/terms.h"
#include "model/files/exchange/force_list.h"
#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/systems.h"

#include <QClipboard>
#include <QGuiApplication>

namespace acies::editor {

using text::filled;
using text::fromUtf8;

Paste::Paste(Document& document, QObject* parent) : BoardSource(parent), m_document(document) {}

QString Paste::copiedCells() {
    const QString text = QGuiApplication::clipboard()->text();
    return text.contains(u'\t') ? text : QString();
}

void Paste::preview(const QString& text, int army) {
    const files::Imported roster = convert::importedRoster(text.toUtf8(), &m_document.scenario(), army);
    const bool isRoster = roster.scenario && !hasErrors(roster.problems);
    if (!isRoster)
        previewList(text, army);
    // A deployment table may have headings too, so a faulty roster is taken for one only if it is nothing else.
    if (isRoster || (!m_placesAny && text.contains(u'\t')))
        previewRoster(roster);
    m_totals =
        files::isGboh(m_document.scenario()) ? totalsText(m_deployment.scenario.armies[army]) : QString();
    setScene(paint::sceneOf(m_deployment.scenario));
    emit reframed();
    emit changed();
}

void Paste::previewRoster(const files::Imported& roster) {
    const Scenario& old = m_document.scenario();
    m_placesAny = roster.scenario && !hasErrors(roster.problems);
    m_deployment = {};
    m_deployment.scenario = m_placesAny ? *roster.scenario : old;
    std::vector<ui::ProblemRow> rows;
    const auto count = [](const Army& army) {
        return static_cast<int>(army.units.size() + army.leaders.size());
    };
    for (const int side : {0, 1}) {
        const Army& army = m_deployment.scenario.armies[side];
        if (army == old.armies[side] ||
            (army.units.size() == old.armies[side].units.size() &&
             std::ranges::equal(army.units, old.armies[side].units, {}, &Piece::at, &Piece::at)))
            continue;
        rows.push_back({.line = filled(tr("%1: %n piece(s)", nullptr, count(army)), {fromUtf8(army.title())})});
        if (count(old.armies[side]) > 0)
            rows.push_back({.line = tr("They replace %n piece(s).", nullptr, count(old.armies[side]))});
    }
    for (const Problem& problem : roster.problems)
        rows.push_back(
            {.line = filled(tr("Line %1: %2"), {QString::number(problem.place.line), text::describe(problem)}),
             .isError = problem.severity == Severity::Error});
    m_rows->set(rows);
}

void Paste::previewList(const QString& text, int army) {
    const bool isTable = files::isGboh(m_document.scenario());
    m_deployment = (isTable ? files::readDeployment : files::readForceList)(text, m_document.scenario(), army);
    Scenario& scenario = m_deployment.scenario;
    const Board board(scenario.map.board);
    std::vector<ui::ProblemRow> rows;
    m_placesAny = false;
    for (const files::Deployment::Row& row : m_deployment.rows) {
        const QString what = (fromUtf8(row.name) + u' ' + fromUtf8(row.type)).trimmed();
        m_placesAny = m_placesAny || row.pieces > 0;
        if (row.pieces > 0)
            rows.push_back(
                {.line = filled(row.isZone ? tr("%1: %n piece(s) set up in %2", nullptr, row.pieces)
                                           : tr("%1: %n piece(s) at %2", nullptr, row.pieces),
                                {what, isTable ? text::terms("", files::runsOf(row.hexes, board)).join(", ")
                                               : text::hexesText(row.hexes, board)})});
        for (const Problem& problem : row.problems)
            rows.push_back({.line = filled(tr("Line %1, %2: %3"),
                                           {QString::number(row.line), what, text::describe(problem)}),
                            .isError = isTable || problem.severity == Severity::Error});
    }
    if (m_deployment.replaced > 0)
        rows.push_back({.line = tr("They replace %n piece(s).", nullptr, m_deployment.replaced)});
    if (m_deployment.guessesRatings && m_placesAny) {
        rows.push_back(
            {.line =
                 tr("The table gives no ratings, so new pieces have typical ones, marked as reconstructed.")});
        convert::markRatingsAsGuessed(scenario);
    }
    m_rows->set(rows);
}

paint::Overlay Paste::overlay() const {
    paint::Overlay overlay;
    for (const files::Deployment::Row& row : m_deployment.rows)
        for (const Hex hex : row.isZone ? Hexes() : row.hexes)
            overlay.lit.push_back({hex, row.problems.empty() ? paint::Light::Selected : paint::Light::Problem});
    return overlay;
}

} // namespace acies::editor
