#include "tests/gboh/statements.h"

#include "app/text/event_text.h"
#include "app/text/problem_text.h"
#include "model/analysis/odds/odds.h"
#include "model/files/battle/charts_file.h"
#include "tests/gboh/positions.h"
#include "tests/support/files.h"

#include <QTest>

namespace acies::tests {
namespace {

using files::BattleRecord;

Answer answerOf(const AnyBattle& battle, const QString& text) {
    Words words;
    for (const QString& word : text.split(u' '))
        words.push_back(word.toStdString());
    const auto answer = battle.lexicon().answerFrom(words);
    if (!answer)
        qFatal("no such answer: %s", qUtf8Printable(text));
    return *answer;
}

/// What is wrong, or nothing.
QString faultIn(const QString& statement, BattleRecord& record) {
    const AnyBattle& battle = record.battle();
    const QString verb = statement.section(u' ', 0, 0);
    const QString rest = statement.section(u' ', 1);
    QString asked = said(battle, {battle.prompt().question}) + u' ' + said(battle, battle.reasons());
    if (verb == u"asks" || verb == u"not")
        return asked.contains(rest) == (verb == u"asks") ? QString() : asked;
    if (verb == u"rests")
        return battle.prompt().atRest ? QString() : asked;
    if (verb == u"odds") {
        const PieceId unit = answerOf(battle, "eliminate " + rest.section(u' ', 0, 0)).piece;
        const auto odds = analysis::hasOdds(*battle.gboh()) ? analysis::oddsOf(*battle.gboh()) : std::nullopt;
        QStringList chances;
        for (const double chance : odds ? (*odds)[unit.index()].ends : std::vector<double>())
            chances.append(QString::number(chance));
        return chances.join(u' ') == rest.section(u' ', 1) ? QString() : "they are " + chances.join(u' ');
    }
    QStringList found;

    if (verb == u"said") {
        for (const auto& entry : record.history().entries())
            found.append(said(battle, entry.events));
        return found.join(u' ').contains(rest) ? QString() : found.join(u' ');
    }
    if (verb == u"is") {
        for (const QString& pair : rest.split(u' '))
            found.append(pair.section(u'=', 0, 0) + u'=' +
                         QString::fromStdString(battle.position().at(pair.section(u'=', 0, 0).toStdString()))
                             .replace(u' ', u'_'));
        return found.join(u' ') == rest ? QString() : found.join(u' ');
    }
    if (verb == u"ends") {
        for (const Answer& option : battle.prompt().options)
            if (option.cell)
                found.append(QString::fromStdString(battle.board().name(option.cell)));
        found.sort();
        return found.join(u' ') == rest ? QString() : found.join(u' ') + u' ' + asked;
    }
    if (verb == u"offers") {
        for (const Answer& option : battle.prompt().options) {
            QStringList words;
            for (const std::string& word : battle.lexicon().wordsOf(option))
                words.append(QString::fromStdString(word));
            found.append(words.join(u' '));
        }
        return found.join(", ") == rest ? QString() : found.join(", ") + u' ' + asked;
    }
    if (verb == u"may") {
        const Refusal refusal = battle.whyNot(answerOf(battle, rest));
        return refusal ? said(battle, {*refusal}) : QString();
    }
    if (verb == u"no") {
        const Refusal refusal = battle.whyNot(answerOf(battle, rest.section(" = ", 0, 0)));
        return !refusal ? "allowed"
               : refusal->rule.id.text() == rest.section(" = ", 1).toStdString()
                   ? QString()
                   : QString::fromStdString(std::string(refusal->rule.id.text())) + u' ' +
                         said(battle, {*refusal});
    }
    const Refusal refusal = record.answer(answerOf(battle, statement));
    return refusal ? said(battle, {*refusal}) + u' ' + asked : QString();
}

} // namespace

QString said(const AnyBattle& battle, const Events& events) {
    QStringList lines;
    for (const Event& event : events)
        lines.append(text::describe(event, battle.scenario(), battle.board()));
    return lines.join(u' ');
}

void play(BattleRecord& record, const QString& statements) {
    for (const QString& statement : statements.split("; ")) {
        const QString fault = faultIn(statement, record);
        QVERIFY2(fault.isEmpty(), qUtf8Printable(statement + " → " + fault));
    }
}

void addPlays(const QStringList& paths) {
    QTest::addColumn<QStringList>("lines");
    for (const QString& path : paths)
        for (const QString& paragraph : QString(contentsOf(path)).trimmed().split("\n\n").mid(1))
            QTest::newRow(qPrintable(paragraph.section('\n', 0, 0))) << paragraph.split('\n').mid(1);
}

void playRow(Depth depth) {
    QFETCH(QStringList, lines);
    const QStringList script = lines.filter(QRegularExpression("^> "));
    const files::ScenarioFile file = fileOf(lines[0], lines[1], lines.mid(2, lines.size() - script.size() - 2));
    QVERIFY2(file.problems.empty(),
             qUtf8Printable(file.problems.empty() ? "" : text::describe(file.problems.front())));
    BattleRecord record(*file.scenario, {depth}, files::bundledCharts(), text::describe);
    play(record, script.join("; ").remove("> "));
    Problems problems;
    const auto reloaded = BattleRecord::read(record.bytes(), text::describe, problems);
    QVERIFY(reloaded && problems.empty() && reloaded->battle() == record.battle());
}

} // namespace acies::tests
