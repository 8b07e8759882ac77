#include "app/referee/chart_editor.h"

#include "app/home/own_charts.h"
#include "app/text/problem_text.h"
#include "app/text/terms.h"
#include "model/files/battle/charts_file.h"
#include "model/gboh/charts/points.h"

#include <QDir>

namespace acies::referee {

using text::filled;
using text::fromUtf8;

ChartEditor::ChartEditor(QObject* parent)
    : QObject(parent), m_own(files::bundledCharts()), m_current(fromUtf8(m_own.all().front().id)) {
    readOwn();
    m_shown = m_own;
    retranslate();
}

void ChartEditor::retranslate() {
    std::vector<ChartRow> rows;
    // The points are sentences, and have a page of their own.
    for (const gboh::Chart& chart : m_own.all())
        if (chart.id != gboh::pointsChart)
            rows.push_back({.chart = fromUtf8(chart.id), .label = text::term("chart", chart.id)});
    m_chartRows->set(rows);
}

void ChartEditor::readOwn() {
    m_trouble.clear();
    Problems problems;
    const QString path = QDir::toNativeSeparators(home::chartsPath());
    if (const auto charts = home::ownCharts(problems))
        m_own = *charts;
    else
        m_trouble = filled(
            tr("Your corrected charts are not in use, and will not be changed, until this is mended: %1"),
            {problems.empty() ? path : text::report(path, problems.back())});
}

void ChartEditor::follow(const gboh::Charts* battles) {
    m_shown = battles != nullptr ? *battles : m_own;
}

void ChartEditor::open(const QString& id) {
    m_current = id.isEmpty() ? m_current : id;
    m_refusal = m_trouble;
    emit aboutToOpen();
    refresh();
}

void ChartEditor::refresh() {
    const gboh::Chart& chart = *std::ranges::find(m_shown.all(), m_current.toStdString(), &gboh::Chart::id);
    std::vector<CellRow> rows{{.cell = -1}};
    for (const std::string& column : chart.columns)
        rows.push_back({.cell = -1, .value = text::term("heading", column)});
    for (std::size_t row = 0; row < chart.rows.size(); ++row) {
        const QString heading = text::term("heading", chart.rows[row]);
        rows.push_back({.cell = -1, .value = heading});
        for (std::size_t column = 0; column < chart.columns.size(); ++column) {
            const gboh::ChartCell cell = chart.at(row, column);
            rows.push_back({.cell = cell.index(),
                            .value = fromUtf8(m_shown.text(cell)),
                            .label = heading + u'/' + text::term("heading", chart.columns[column]),
                            .isCorrected = m_shown.value(cell) != files::bundledCharts().value(cell)});
        }
    }
    m_columns = static_cast<int>(chart.columns.size()) + 1;
    m_note = chart.id.starts_with("simple-") ? tr("We could not establish this chart. For a ? the figure is "
                                                  "borrowed from SPQR, if SPQR has one. Type in your own.")
             : chart.columns.front() == "PH"
                 ? tr("A row is the defender, and a column the attacker. NA forbids the attack.")
             : chart.id == "results" ? tr("A row is the modified roll, from −3 or less to 12 or more.")
             : chart.id.ends_with("er-hits")
                 ? tr("A row is the modified roll, and a column the final one of the clash.")
             : chart.id == "missiles" || chart.id == "artillery" ? tr("The highest roll that hits, by range.")
             : chart.id == "terrain" ? tr("Movement points, then hits by kind of unit.")
                                     : QString();
    m_cellRows->set(rows);
    emit changed();
}

int ChartEditor::valueOf(gboh::ChartCell cell, const QString& text) {
    return text.trimmed().isEmpty()
               ? files::bundledCharts().value(cell)
               : gboh::chartValue(text.trimmed().replace(u'−', u'-').toStdString()).value_or(-1);
}

QString ChartEditor::whyNot(gboh::ChartCell cell, const QString& text) {
    const gboh::Charts& charts = files::bundledCharts();
    if (charts.accepts(cell, valueOf(cell, text)))
        return {};
    const gboh::Charts::Allowed allowed = charts.allowed(cell);
    QStringList choices = text::terms("", allowed.words);
    if (allowed.least <= allowed.most)
        choices.prepend(filled(tr("a number from %1 to %2"),
                               {QString::number(allowed.least), QString::number(allowed.most)}));
    return filled(tr("“%1” cannot stand in that cell, which takes %2."),
                  {text.trimmed(), text::oneOf(choices)});
}

void ChartEditor::correct(int cell, const QString& text) {
    const gboh::ChartCell which(cell);
    const int value = valueOf(which, text);
    m_refusal = m_trouble;
    if (const QString why = whyNot(which, text); !why.isEmpty()) {
        m_refusal = why;
    } else if (value != m_shown.value(which)) {
        m_shown.set(which, value);
        // Another window of the program may have corrected other cells since.
        readOwn();
        m_refusal = m_trouble;
        m_own.set(which, value);
        if (const auto problem = m_trouble.isEmpty() ? home::keepOwnCharts(m_own) : std::nullopt)
            m_refusal = text::report(QDir::toNativeSeparators(home::chartsPath()), *problem);
        emit corrected(cell, value);
    }
    refresh();
}

} // namespace acies::referee
