#include "app/referee/owners_page.h"

#include "app/text/phrases.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/files/battle/charts_file.h"
#include "model/files/disk/open_file.h"
#include "model/gboh/aids/open_points.h"

#include <QRegularExpression>

#include <ranges>

namespace acies::referee {

using text::fromUtf8;

OwnersPage::OwnersPage(TableTabs& tabs, ui::FileDialogs& dialogs, QObject* parent)
    : QObject(parent), m_tabs(tabs), m_dialogs(dialogs) {
    connect(&tabs, &TableTabs::currentChanged, this, &OwnersPage::follow);
}

const gboh::Battle* OwnersPage::battle() const {
    const gboh::Battle* shown =
        m_tabs.currentTable() != nullptr ? m_tabs.currentTable()->battle().gboh() : nullptr;
    return shown != nullptr && shown->rules().simple ? shown : nullptr;
}

void OwnersPage::follow() {
    disconnect(m_following);
    count();
    // The offer is gone after the first answer, so later ones need not be counted.
    m_following = connect(m_tabs.referee(), &Referee::changed, this, [this] {
        if (m_offered || m_applies != (battle() != nullptr))
            count();
    });
}

void OwnersPage::count() {
    m_applies = battle() != nullptr;
    m_cells = m_applies ? gboh::reachableCells(battle()->table()) : std::vector<gboh::ChartCell>();
    m_open = static_cast<int>(std::ranges::count_if(
        m_cells, [this](gboh::ChartCell cell) { return battle()->state().charts.text(cell) == "?"; }));
    m_offered =
        m_open > 0 && m_tabs.currentTable()->isUntouched() && !m_dismissed.contains(m_tabs.currentTable());
    emit changed();
}

void OwnersPage::list() {
    count();
    if (!m_applies)
        return m_rows->set({});
    const gboh::Table table = battle()->table();
    std::vector<BookRow> rows;
    for (const gboh::Chart& chart : table.charts().all()) {
        const bool isPoints = chart.id == gboh::pointsChart;
        const auto isReached = [&](std::size_t row, std::size_t column) {
            return holds(m_cells, chart.at(row, column));
        };
        std::vector<std::size_t> columns;
        BookRow heading{.label = text::term("chart", chart.id), .isHeading = true};
        for (std::size_t column = 0; column < chart.columns.size(); ++column) {
            if (std::ranges::none_of(std::views::iota(std::size_t{0}, chart.rows.size()),
                                     [&](std::size_t row) { return isReached(row, column); }))
                continue;
            columns.push_back(column);
            heading.values.append(isPoints ? QString() : text::term("heading", chart.columns[column]));
        }
        if (!columns.empty())
            rows.push_back(heading);
        for (std::size_t row = 0; row < chart.rows.size(); ++row) {
            BookRow line{.name = fromUtf8(chart.id + '/' + chart.rows[row]),
                         // Every point is Simple's, so the label need not say so.
                         .label = text::capitalised(
                             isPoints ? text::parameterLabel({}, chart.rows[row]).section(u':', 1).trimmed()
                                      : text::term("heading", chart.rows[row])),
                         .isPoint = isPoints,
                         .isYesOrNo = isPoints && gboh::pointFacts[row].isYesOrNo()};
            for (const std::size_t column : columns) {
                const gboh::ChartCell cell = chart.at(row, column);
                line.cells.append(isReached(row, column) ? cell.index() : -1);
                line.values.append(fromUtf8(table.charts().text(cell)).remove(u'?'));
                line.standIns.append(fromUtf8(gboh::standIn(table, cell)));
            }
            if (isPoints && table.rules.unconfirmed.stated[row])
                line.note = tr("This scenario decides it for this battle.");
            else if (isPoints && row >= gboh::settablePoints && line.values == QStringList{"no"})
                line.note = tr("Acies knows no other way, so overrule it when it arises.");
            if (line.cells.count(-1) < line.cells.size())
                rows.push_back(line);
        }
    }
    m_rows->set(rows);
}

void OwnersPage::show() {
    m_refusal = m_tabs.charts().trouble();
    list();
    if (m_applies)
        emit aboutToShow();
}

void OwnersPage::dismiss() {
    m_dismissed.append(m_tabs.currentTable());
    count();
}

void OwnersPage::fill(int cell, const QString& text) {
    static const QRegularExpression between(QStringLiteral(R"([\s;|]+)"));
    const auto first = std::ranges::find(m_cells, gboh::ChartCell(cell));
    if (battle() == nullptr || first == m_cells.end())
        return;
    const gboh::Charts charts = battle()->state().charts;
    std::vector<gboh::ChartCell> cells(first, m_cells.end());
    std::erase_if(cells,
                  [&](gboh::ChartCell one) { return charts.chartOf(one).id != charts.chartOf(*first).id; });
    QStringList values = text.split(between, Qt::SkipEmptyParts);
    if (values.isEmpty())
        values.append(QString());
    m_refusal = values.size() > std::ssize(cells)
                    ? tr("That is %n value(s) more than this chart has cells from there on.", nullptr,
                         static_cast<int>(values.size() - std::ssize(cells)))
                    : QString();
    // A table with a slip in it is refused whole, since its later values may be out of place.
    for (qsizetype index = 0; m_refusal.isEmpty() && index < values.size(); ++index)
        m_refusal = ChartEditor::whyNot(cells[index], values[index]);
    m_tabs.charts().follow(&charts);
    for (qsizetype index = 0; m_refusal.isEmpty() && index < values.size(); ++index) {
        m_tabs.charts().correct(cells[index].index(), values[index]);
        m_refusal = m_tabs.charts().refusal();
    }
    list();
}

void OwnersPage::share() {
    m_dialogs.askToWrite(
        tr("Save your charts as"), QStringLiteral("charts.yaml"), "yaml",
        [this](const QString& path) { m_dialogs.write(path, files::writeOwnCharts(m_tabs.ownCharts())); });
}

void OwnersPage::load() {
    m_dialogs.askToOpen(tr("Open another player’s charts"), "yaml",
                        [this](const QString& path) { loadFrom(path); });
}

void OwnersPage::loadFrom(const QString& path) {
    Problems problems;
    const auto bytes = files::readFile(path, 1, problems);
    const auto theirs = bytes ? files::readOwnCharts(*bytes, problems) : std::nullopt;
    if (!theirs)
        return m_dialogs.messages().complain(tr("Those charts could not be read."), path, problems);
    const gboh::Charts& bundled = files::bundledCharts();
    m_tabs.charts().follow(battle() != nullptr ? &battle()->state().charts : nullptr);
    int kept = 0;
    for (int index = 0; index < bundled.size(); ++index) {
        const gboh::ChartCell cell(index);
        const int own = m_tabs.ownCharts().value(cell);
        if (theirs->value(cell) == bundled.value(cell))
            continue;
        if (own == bundled.value(cell) || own == theirs->value(cell))
            m_tabs.charts().correct(index, fromUtf8(theirs->text(cell)));
        else
            ++kept;
    }
    m_refusal =
        kept > 0 ? tr("The file differs from your own answers in %n cell(s). Yours were kept.", nullptr, kept)
                 : m_tabs.charts().refusal();
    list();
}

} // namespace acies::referee
