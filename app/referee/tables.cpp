#include "app/referee/tables.h"

#include "app/referee/report.h"
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/phrases.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QScreen>

namespace acies::referee {
namespace {

using ancients::Depth;

ancients::PlayOptions optionsOf(const Referee& referee) {
    return referee.isActive() ? referee.battle().options() : ancients::PlayOptions{Depth::FreeTable};
}

} // namespace

Tables::Tables(QObject* parent)
    : QObject(parent),
      m_charts(new ChartBook(this)),
      m_quick(new QuickDesk(*m_charts, this)),
      m_rows(new ui::RowModel({{"label", ""}}, this)) {
    const auto gbohBattle = [this] { return m_current >= 0 ? referee()->battle().gboh() : nullptr; };
    connect(m_charts, &ChartBook::aboutToOpen, this, [this, gbohBattle] {
        m_charts->follow(gbohBattle() != nullptr ? &gbohBattle()->state().charts : nullptr);
    });
    connect(m_charts, &ChartBook::corrected, this, [this, gbohBattle](int cell, int value) {
        if (gbohBattle() != nullptr)
            referee()->give({{.verb = Verb::SetChart, .value = value, .subject = cell}});
        m_quick->restart();
    });
}

void Tables::setCurrent(int current) {
    m_current = std::min(current, static_cast<int>(m_referees.size()) - 1);
    if (m_current < 0)
        m_quick->show();
    emit currentChanged();
}

Referee* Tables::freshTable(bool reuses) {
    if (reuses && m_current >= 0 && referee()->isUntouched())
        return referee();
    auto* made = m_referees.emplaceBack(new Referee(this));
    connect(made, &Referee::warned, this, &Tables::warned);
    connect(made, &Referee::changed, this, &Tables::list);
    return made;
}

void Tables::start(Referee& referee, const Scenario& scenario, ancients::PlayOptions options) {
    referee.take({scenario, options, m_charts->own(), text::describe}, {});
    setCurrent(static_cast<int>(m_referees.indexOf(&referee)));
    if (referee.battle().gboh() != nullptr && !m_charts->trouble().isEmpty())
        emit warned(m_charts->trouble());
}

void Tables::list() {
    ui::RowModel::Rows rows;
    QHash<QString, int> namesakes;
    for (const Referee* one : m_referees) {
        const QString title =
            one->isActive()
                ? text::authorsText(one->battle().scenario(), one->battle().scenario().title).simplified()
                : QString();
        const QString label = one->isActive() ? one->record().label().text() : QString();
        const QString name = label.isEmpty() ? title : text::filled(tr("%1: %2"), {label, title});
        const int number = ++namesakes[name];
        rows.append({{"label", number == 1 ? name : name + " (" + QString::number(number) + u')'}});
    }
    m_rows->setRows(rows);
}

void Tables::startFollower(Referee& table, ancients::PlayOptions options) {
    m_follower = &table;
    m_followed = m_latest;
    Scenario played = m_latest;
    if (!m_pickedRuleset.empty())
        played.ruleset = m_pickedRuleset;
    start(table, played, options);
}

bool Tables::follow(const Scenario& scenario) {
    if (m_follower == nullptr || scenario.ruleset != m_latest.ruleset)
        m_pickedRuleset.clear();
    m_latest = scenario;
    if (m_follower == nullptr || (m_follower->isUntouched() && scenario != m_followed)) {
        Referee* table = m_follower != nullptr ? m_follower : freshTable(false);
        startFollower(*table, optionsOf(*table));
    }
    setCurrent(static_cast<int>(m_referees.indexOf(m_follower)));
    return scenario == m_followed;
}

void Tables::followAfresh() {
    const ancients::PlayOptions options = optionsOf(*m_follower);
    startFollower(*freshTable(true), options);
}

void Tables::retranslate() {
    m_charts->retranslate();
    m_quick->retranslate();
    for (Referee* table : m_referees)
        table->retranslate();
}

void Tables::unfollow() {
    if (Referee* follower = std::exchange(m_follower, nullptr);
        follower != nullptr && follower->isUntouched()) {
        Referee* shown = referee();
        m_current = static_cast<int>(m_referees.indexOf(follower));
        closeTable();
        if (shown != follower)
            setCurrent(static_cast<int>(m_referees.indexOf(shown)));
    }
}

bool Tables::showOpen(const QString& path) {
    const auto open = std::ranges::find_if(m_referees, [&path](const Referee* one) {
        return !one->isUntouched() && QFileInfo(one->path()) == QFileInfo(path);
    });
    if (open != m_referees.end())
        setCurrent(static_cast<int>(open - m_referees.begin()));
    return open != m_referees.end();
}

void Tables::resume(files::BattleRecord record, const QString& path) {
    freshTable(false)->take(std::move(record), path);
    setCurrent(static_cast<int>(m_referees.size()) - 1);
}

void Tables::startBattle(const QString& how) {
    const QString first = how.section(u'-', 0, 0);
    const std::string ruleset = first == u"spqr" || first == u"simple" ? first.toStdString() : std::string();
    const ancients::PlayOptions options{
        how.endsWith(u"strict") || how == u"tracked" ? Depth::Strict : Depth::FreeTable, how == u"tracked"};
    if (referee() == m_follower) {
        m_pickedRuleset = ruleset;
        return startFollower(*freshTable(true), options);
    }
    Scenario scenario = referee()->battle().scenario();
    if (!ruleset.empty())
        scenario.ruleset = ruleset;
    start(*freshTable(true), scenario, options);
}

void Tables::rematch() {
    const Referee& first = *referee();
    const QStringList label = first.label();
    Referee* second = freshTable(false);
    second->setProperty("turned", !first.property("turned").toBool());
    start(*second, first.battle().scenario(), optionsOf(first));
    second->setLabel(label[0], label[2], label[1]);
}

bool Tables::mayClose(Referee* table) {
    if (table->isSaved())
        return true;
    if (const qsizetype length = table->record().bytes().size();
        std::exchange(m_warnedOf[table], length) == length)
        return true;
    setCurrent(static_cast<int>(m_referees.indexOf(table)));
    emit warned(
        tr("This battle could not be saved. Use “Save a copy” to keep it, or close again to give it up."));
    return false;
}

bool Tables::mayCloseAll() {
    return std::ranges::all_of(m_referees, [this](Referee* table) { return mayClose(table); });
}

void Tables::closeTable() {
    if (!mayClose(referee()))
        return;
    m_warnedOf.remove(referee());
    Referee* closed = m_referees.takeAt(m_current);
    m_follower = closed == m_follower ? nullptr : m_follower;
    const int next = std::min(m_current, static_cast<int>(m_referees.size()) - 1);
    m_current = next;
    list();
    setCurrent(next);
    closed->deleteLater();
}

void Tables::showDisplay(QQuickWindow* display) {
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

QString Tables::summary() const {
    QStringList lines;
    for (const sheets::Paragraph& paragraph :
         referee()->isActive() ? summaryOf(referee()->record()) : std::vector<sheets::Paragraph>())
        lines.append((paragraph.lead + u' ' + paragraph.text).trimmed());
    return lines.join(QStringLiteral("\n\n"));
}

} // namespace acies::referee
