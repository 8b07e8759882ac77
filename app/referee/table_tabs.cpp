#include "app/referee/table_tabs.h"

#include "app/text/language.h"
#include "app/text/phrases.h"

#include <QGuiApplication>
#include <QScreen>

namespace acies::referee {

TableTabs::TableTabs(QObject* parent) : QObject(parent) {
    connect(m_tables, &table::Tables::warned, this, &TableTabs::warned);
    connect(m_tables, &table::Tables::opened, this, [this](table::Table* table) {
        Referee* screen = m_referees.emplaceBack(new Referee(this));
        connect(screen, &Referee::changed, this, &TableTabs::list);
        screen->seat().sitAt(table);
    });
    connect(m_tables, &table::Tables::closed, this, [this](int index) {
        m_referees.takeAt(index)->deleteLater();
        list();
        setCurrent(index < m_current ? m_current - 1 : m_current);
    });
    const auto gbohBattle = [this] { return m_current >= 0 ? referee()->battle().gboh() : nullptr; };
    connect(m_charts, &ChartEditor::aboutToOpen, this, [this, gbohBattle] {
        m_charts->follow(gbohBattle() != nullptr ? &gbohBattle()->state().charts : nullptr);
        emit correctionsChanged();
    });
    connect(m_charts, &ChartEditor::corrected, this, [this, gbohBattle](int cell, int value) {
        if (gbohBattle() != nullptr)
            referee()->seat().give({{.verb = Verb::SetChart, .value = value, .subject = cell}});
        m_corrections[cell] = value;
        m_quick->restart();
        emit correctionsChanged();
    });
}

void TableTabs::setCurrent(int current) {
    m_current = std::min(current, m_tables->count() - 1);
    if (m_current < 0)
        m_quick->show();
    m_commands->follow(referee());
    emit currentChanged();
}

void TableTabs::list() {
    std::vector<ui::LabelRow> rows;
    QHash<QString, int> namesakes;
    for (int index = 0; index < m_tables->count(); ++index) {
        const Scenario& scenario = m_tables->at(index).battle().scenario();
        const QString title = text::authorsText(scenario, scenario.title).simplified();
        const QString label = m_tables->at(index).record().label().text();
        // A club night has too many tabs for more than the tables' names.
        const QString place =
            m_tables->count() > 3 ? text::fromUtf8(m_tables->at(index).record().label().table) : QString();
        const QString name = !place.isEmpty()  ? place
                             : label.isEmpty() ? title
                                               : text::filled(tr("%1: %2"), {label, title});
        const int number = ++namesakes[name];
        rows.push_back({number == 1 ? name : name + " (" + QString::number(number) + u')'});
    }
    m_rows->set(rows);
}

table::Offer TableTabs::correctionsFor(const Referee& screen) const {
    table::Offer answers;
    const gboh::Battle* battle = screen.battle().gboh();
    for (const auto& [cell, value] : m_corrections)
        if (battle != nullptr && !screen.battle().isOver() &&
            battle->state().charts.value(gboh::ChartCell(cell)) != value)
            answers.push_back({.verb = Verb::SetChart, .value = value, .subject = cell});
    return answers;
}

int TableTabs::uncorrected() const {
    return static_cast<int>(std::ranges::count_if(
        m_referees, [this](const Referee* screen) { return !correctionsFor(*screen).empty(); }));
}

void TableTabs::correctAll() {
    for (const Referee* screen : m_referees)
        if (const table::Offer answers = correctionsFor(*screen); !answers.empty())
            screen->seat().give(answers);
    emit correctionsChanged();
}

void TableTabs::retranslate() {
    m_charts->retranslate();
    m_commands->follow(referee());
    m_quick->retranslate();
    for (Referee* screen : m_referees)
        screen->seat().refuse({});
}

void TableTabs::showStarted(const table::Table& table) {
    show(&table);
    if (table.battle().gboh() != nullptr && !m_charts->trouble().isEmpty())
        emit warned(m_charts->trouble());
}

table::Table& TableTabs::start(const Scenario& scenario, PlayOptions options, table::Table* place) {
    table::Table& table = m_tables->start(scenario, options, ownCharts(), place);
    showStarted(table);
    return table;
}

void TableTabs::rematch() {
    const bool wasTurned = referee()->isTurned();
    showStarted(m_tables->rematch(*currentTable(), ownCharts()));
    referee()->setTurned(!wasTurned);
}

void TableTabs::closeTable() {
    if (m_tables->mayClose(*currentTable()))
        m_tables->close(*currentTable());
}

bool TableTabs::mayCloseAll() {
    for (int index = 0; index < m_tables->count(); ++index) {
        if (!m_tables->mayClose(m_tables->at(index))) {
            setCurrent(index);
            return false;
        }
    }
    return true;
}

void TableTabs::showDisplay(QQuickWindow* display) {
    const QWindow* own = QGuiApplication::focusWindow();
    for (QScreen* screen : QGuiApplication::screens()) {
        if (own == nullptr || screen == own->screen())
            continue;
        display->setScreen(screen);
        display->setGeometry(screen->geometry());
        return display->showFullScreen();
    }
    display->show();
}

} // namespace acies::referee
