#include "app/referee/battle_files.h"

#include "app/home/folders.h"
#include "app/referee/report.h"
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/gboh/aids/overrides.h"

namespace acies::referee {
namespace {

const Settings& campaignOf(const Referee& referee) {
    return referee.battle().scenario().settings.record("campaign");
}

} // namespace

bool BattleFiles::open(const QString& path) {
    if (!files::BattleRecord::isOne(path))
        return false;
    Problems problems;
    const table::Table* table = m_tabs.tables().resume(path, problems);
    if (!problems.empty())
        m_dialogs.messages().complain(table != nullptr ? tr("The battle has been opened, with a warning.")
                                                       : tr("The battle could not be opened."),
                                      path, problems);
    if (table == nullptr)
        return true;
    m_tabs.show(table);
    emit opened();
    return true;
}

void BattleFiles::saveCopy(const QString& caption, const QString& ending,
                           const std::function<QByteArray(const QString&)>& bytes) {
    m_dialogs.askToWrite(
        caption, home::fileNameOf(referee().battle().scenario().title) + ending, ending.section(u'.', -1),
        [this, bytes](const QString& path) {
            if (m_edited.isOpen(path))
                m_dialogs.messages().complain(
                    tr("Nothing was saved: that is the scenario’s own file, which a battle never "
                       "changes. Pick another name."),
                    {}, {});
            else if (const QByteArray made = bytes(path); !made.isEmpty())
                m_dialogs.write(path, made);
        });
}

void BattleFiles::saveBattleAs() {
    saveCopy(tr("Save a copy of the battle as"), QStringLiteral("-battle.yaml"),
             [this](const QString&) { return referee().table().record().bytes(); });
}

void BattleFiles::saveCorrections() {
    saveCopy(tr("Save the corrected scenario as"), QStringLiteral("-corrected.yaml"),
             [this](const QString& path) {
                 const Scenario scenario = gboh::corrected(referee().battle().gboh()->table());
                 Problems lost;
                 const QByteArray bytes = m_edited.textOf(path, scenario, lost);
                 if (!lost.empty())
                     m_dialogs.messages().complain(tr("Nothing was saved."),
                                                   QString::fromStdString(scenario.title), lost);
                 return lost.empty() ? bytes : QByteArray();
             });
}

void BattleFiles::saveRuling() {
    saveCopy(tr("Save the ruling as"), QStringLiteral(".yaml"),
             [this](const QString&) { return m_tabs.quick()->fileText(); });
}

void BattleFiles::exportReport(const QString& suffix) {
    saveCopy(tr("Save the battle report as"), "-report." + suffix, [this, suffix](const QString&) {
        return suffix == u"pdf" ? reportAsPdf(referee().table().record())
                                : reportAsMarkdown(referee().table().record());
    });
}

QString BattleFiles::summary() const {
    QStringList lines;
    for (const sheets::Paragraph& paragraph :
         referee().isActive() ? summaryOf(referee().table().record()) : std::vector<sheets::Paragraph>())
        lines.append((paragraph.lead + u' ' + paragraph.text).trimmed());
    return lines.join(QStringLiteral("\n\n"));
}

QString BattleFiles::campaignOffer() const {
    if (!referee().isActive() || referee().battle().gboh() == nullptr || !referee().battle().isOver())
        return {};
    for (const Army& army : referee().battle().scenario().armies)
        if (army.id == campaignOf(referee()).text("army"))
            return text::filled(tr("Next battle, with the survivors of the %1"),
                                {text::authorsText(referee().battle().scenario(), army.title())});
    return {};
}

} // namespace acies::referee
