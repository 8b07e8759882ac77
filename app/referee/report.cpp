#include "app/referee/report.h"

#include "app/referee/drawing.h"
#include "app/sheets/pack.h"
#include "app/table/captions.h"
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/ancients/turn/card_play.h"
#include "model/systems/statistics.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace acies::referee {
namespace {

using sheets::Paragraph;
using text::filled;
using text::fromUtf8;

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    explicit Report(const files::BattleRecord& record)
        : m_record(record), m_captions(table::Captions::of(record.battle(), true)) {}

    std::vector<Paragraph> summary() const {
        const AnyBattle& battle = m_record.battle();
        const QString turns = battle.gboh() != nullptr && !battle.gboh()->rules().simple
                                  ? tr("%n game turn(s).", nullptr, battle.turns())
                                  : tr("%n player turn(s).", nullptr, battle.turns());
        std::vector<Paragraph> paragraphs{
            {battle.isOver() ? m_captions->words(battle.prompt().question) : tr("The battle is not over."),
             turns}};
        const std::array<ArmyStatistics, 2> sides = statisticsOf(m_record.history());
        std::vector<std::array<ArmyStatistics, 2>> sections;
        for (const Section section : allSections)
            if (battle.ancients() != nullptr && battle.ancients()->rules().epic)
                sections.push_back(statisticsOf(m_record.history(), section));
        for (const Side side : bothSides) {
            paragraphs.push_back(
                {lead(m_captions->name(side), m_record.label().players[side.index()]),
                 filled(tr("%1; %2"), {m_captions->score(side).text, losses(sides[side.index()])})});
            for (std::size_t index = 0; index < sections.size(); ++index)
                paragraphs.push_back(
                    {lead(text::capitalised(text::term(ancients::nameOf({allSections[index]}))),
                          m_record.label().generals[side.index()][index]),
                     losses(sections[index][side.index()])});
        }
        if (!m_record.oldLog().empty())
            paragraphs.push_back(
                {{},
                 tr("Losses and luck are counted from where the battle was reopened under corrected rules.")});
        return paragraphs;
    }

    std::vector<Paragraph> whole() const {
        std::vector<Paragraph> paragraphs = summary();
        paragraphs.insert(paragraphs.begin(),
                          {{},
                           m_record.label().table.empty()
                               ? tr("Result")
                               : filled(tr("Result at %1"), {fromUtf8(m_record.label().table)}),
                           true});
        paragraphs.push_back({{}, tr("The battle"), true});
        for (const std::string& line : m_record.oldLog())
            paragraphs.push_back({{}, fromUtf8(line)});
        add(paragraphs, m_record.history().opening());
        for (const auto& entry : m_record.history().entries())
            add(paragraphs, entry.events);
        return paragraphs;
    }

private:
    static QString lead(const QString& role, const std::string& player) {
        return filled(player.empty() ? tr("%1:") : tr("%1 (%2):"), {role, fromUtf8(player)});
    }

    QString losses(const ArmyStatistics& own) const {
        return filled(tr("%1; %2 and %3 eliminated. %4"),
                      {m_record.battle().gboh() != nullptr ? tr("%n hit(s) taken", nullptr, own.damage)
                                                           : tr("%n block(s) lost", nullptr, own.damage),
                       tr("%n unit(s)", nullptr, own.unitsLost), tr("%n leader(s)", nullptr, own.leadersLost),
                       luck(own)});
    }

    QString luck(const ArmyStatistics& own) const {
        if (own.rolls == 0)
            return tr("It rolled no dice in combat.");
        const double lead = own.scored - own.expected;
        return filled(
            m_record.battle().gboh() != nullptr
                ? tr("Luck: its %n roll(s) gave the enemy %1 more hits than they cost it, against %2 expected "
                     "(%3).",
                     nullptr, own.rolls)
                : tr("Luck: hits in %n roll(s) came to %1, against %2 expected (%3).", nullptr, own.rolls),
            {QString::number(own.scored), QLocale().toString(own.expected, 'f', 1),
             (lead < 0 ? u'−' : u'+') + QLocale().toString(std::abs(lead), 'f', 1)});
    }

    /// An action is one paragraph. Single dice, reasons and catching up would drown the story.
    void add(std::vector<Paragraph>& paragraphs, const Events& events) const {
        for (const Event& event : events) {
            const bool isTurn = event.kind == Event::Kind::TurnBegins;
            const bool matters =
                !event.die && event.kind != Event::Kind::CatchUp &&
                (event.tone == Tone::Loss || event.tone == Tone::Result || event.tone == Tone::Hit ||
                 event.tone == Tone::Override || event.tone == Tone::Plain);
            if (isTurn || event.tone == Tone::Heading || (matters && paragraphs.back().isHeading))
                paragraphs.push_back({{}, m_captions->words(event), isTurn});
            else if (matters)
                paragraphs.back().text +=
                    (paragraphs.back().text.back().isPunct() && paragraphs.back().text.back() != u')' ? " "
                                                                                                      : ". ") +
                    m_captions->words(event);
        }
    }

    const files::BattleRecord& m_record;
    std::unique_ptr<table::Captions> m_captions;
};

/// Names are their authors' and players' own, and must not be read as markup.
QString escaped(const QString& text) {
    static const QRegularExpression special(
        QStringLiteral(R"(([\\`*_\[\]<>#|~&!@$]|^[-+=]|(?<=^\d|^\d\d)[.)]|:(?=//)|(?<=www)\.))"));
    return text.simplified().replace(special, QStringLiteral("\\\\1"));
}

} // namespace

std::vector<Paragraph> summaryOf(const files::BattleRecord& record) {
    return Report(record).summary();
}

QByteArray reportAsPdf(const files::BattleRecord& record) {
    const Report report(record);
    return sheets::asPdf(sheets::layOutReport(record.battle().scenario(),
                                              Drawing::of(record.battle(), true)->scene(), report.whole()));
}

QByteArray reportAsMarkdown(const files::BattleRecord& record) {
    QStringList blocks{
        "# " + escaped(text::authorsText(record.battle().scenario(), record.battle().scenario().title))};
    for (const Paragraph& paragraph : Report(record).whole())
        blocks.append((paragraph.isHeading        ? QStringLiteral("## ")
                       : paragraph.lead.isEmpty() ? QString()
                                                  : "**" + escaped(paragraph.lead) + "** ") +
                      escaped(paragraph.text));
    return blocks.join(QStringLiteral("\n\n")).toUtf8() + '\n';
}

} // namespace acies::referee
