#include "app/editor/paste.h"

#include "app/editor/totals_text.h"
#include "app/text/problem_text.h"
#include "app/text/rule_wording.h"
#include "app/text/terms.h"
#include "model/files/exchange/force_list.h"
#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/systems.h"

namespace acies::editor {

using text::filled;
using text::fromUtf8;

Paste::Paste(Document& document, QObject* parent) : BoardSource(parent), m_document(document) {}

void Paste::preview(const QString& text, int army) {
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
        if (scenario.reconstruction.empty())
            scenario.reconstruction =
                tr("Ratings that are not listed under “known” are only typical of their type.").toStdString();
    }
    m_rows->set(rows);
    m_totals = isTable ? totalsText(scenario.armies[army]) : QString();
    setScene(paint::sceneOf(scenario));
    emit reframed();
    emit changed();
}

paint::Overlay Paste::overlay() const {
    paint::Overlay overlay;
    for (const files::Deployment::Row& row : m_deployment.rows)
        for (const Hex hex : row.isZone ? Hexes() : row.hexes)
            overlay.lit.push_back({hex, row.problems.empty() ? paint::Light::Selected : paint::Light::Problem});
    return overlay;
}

} // namespace acies::editor
