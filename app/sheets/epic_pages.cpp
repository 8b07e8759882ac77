// The pages of an Epic army: a summary of the turn for its commander, and one for each general.
#include "app/sheets/ancients_pages.h"
#include "app/sheets/setup_sheet.h"
#include "app/sheets/sheet_text.h"
#include "app/text/event_text.h"
#include "app/text/terms.h"
#include "model/ancients/turn/card_play.h"

#include <QCoreApplication>

namespace acies::sheets {
namespace {

using text::filled;
using text::fromUtf8;

class EpicPages {
    Q_DECLARE_TR_FUNCTIONS(EpicPages)

public:
    EpicPages(Composer& composer, const Scenario& scenario, int side)
        : m_composer(composer), m_rules(scenario, {Depth::FreeTable}), m_scenario(scenario), m_side(side) {}

    void commander() {
        begin(tr("Overall commander"));
        m_composer.paragraph(
            {{}, tr("Your hand starts with %n card(s).", nullptr, m_rules.start.armies[m_side].command)});
        m_composer.heading(tr("A turn"));
        Table steps{{}, {2.4, 11}};
        for (const auto& [step, rules] : std::initializer_list<std::pair<QString, std::vector<RuleId>>>{
                 {tr("1. Cards"), {"epic.play"_rule}},
                 {tr("Field cards"), {"epic.field"_rule, "epic.double"_rule, "epic.span"_rule}},
                 {tr("Army card"), {"epic.army"_rule}},
                 {tr("2. Initiative"), {"epic.initiative"_rule}},
                 {tr("3. Moves and battles"), {"epic.phases"_rule, "epic.once"_rule}},
                 {tr("4. Draw"), {"epic.draw"_rule}}})
            steps.rows.push_back({{step, textOf(rules)}});
        m_composer.table(steps);
        m_composer.heading(tr("The deck of %n card(s)", nullptr, m_rules.cards.deckSize()));
        Table deck{{tr("Card"), tr("Copies"), tr("Played")}, {5, 1.2, 7}};
        for (const ancients::CardFigures& card : m_rules.cards)
            if (card.copies > 0)
                deck.rows.push_back({{text::term(card.term()), QString::number(card.copies), reachOf(card)}});
        m_composer.table(deck);
    }

    void general(const SheetMap& map, Section section) {
        const Army& army = m_scenario.armies[m_side];
        begin(text::capitalised(text::term(ancients::nameOf({section}))));
        const auto isHis = [&](Hex hex) {
            return m_rules.board.sections(m_rules.board.cell(hex), army.edge).has(section);
        };
        Hexes hexes = m_rules.board.hexes();
        std::erase_if(hexes, std::not_fn(isHis));
        const SheetMap own = map.around(hexes);
        own.add(m_composer,
                std::min(0.58 * m_composer.room().height(), own.fullHeight(m_composer.room().width())),
                army.edge);
        m_composer.heading(tr("Your pieces, with those on a section line"));
        std::map<std::string, QStringList> places;
        for (const Piece& unit : army.units)
            if (unit.at && isHis(*unit.at))
                places[unit.type].append(fromUtf8(m_rules.board.name(*unit.at)));
        Table table{{}, {4, 9}};
        for (const auto& [type, count] : typesIn(m_scenario, m_side))
            if (places.contains(type))
                table.rows.push_back({{text::capitalised(text::unitName(m_scenario, type)),
                                       places[type].join(QStringLiteral(", "))},
                                      typeIcon(m_scenario, type, m_side)});
        for (const Piece& leader : army.leaders)
            if (leader.at && isHis(*leader.at))
                table.rows.push_back({{fromUtf8(leader.name), fromUtf8(m_rules.board.name(*leader.at))},
                                      typeIcon(m_scenario, "leader", m_side)});
        m_composer.table(table);
        m_composer.paragraph({tr("With a card."), textOf({"epic.field"_rule, "epic.once"_rule})});
        m_composer.paragraph({tr("With none."), textOf({"epic.initiative"_rule})});
        m_composer.skip(gap);
        m_composer.columns(rulesText(m_scenario));
    }

private:
    void begin(const QString& role) {
        m_composer.begin(fromUtf8(m_scenario.armies[m_side].title()).simplified(), role,
                         fromUtf8(m_scenario.title).simplified());
    }

    QString textOf(const std::vector<RuleId>& rules) const {
        QStringList sentences;
        for (const RuleId rule : rules)
            sentences.append(text::ruleText({rule}, m_scenario));
        return sentences.join(u' ');
    }

    static QString reachOf(const ancients::CardFigures& card) {
        using enum ancients::CardFigures::Reach;
        if (card.strikesFirst)
            return tr("in the enemy’s turn, with %n dice more", nullptr, card.strikeDice);
        if (card.kind == ancients::CardFigures::Kind::Section)
            return tr("as %n field card(s)", nullptr,
                      static_cast<int>(3 - std::ranges::count(card.sections, 0)));
        const QString field = card.fieldCount > 0
                                  ? tr("as a field card, for up to %n unit(s)", nullptr, card.fieldCount)
                                  : tr("as %n field card(s)", nullptr, 1);
        return card.reach == Army         ? tr("as an army card")
               : card.reach == Neighbours ? tr("as a field card for each section that it reaches")
               : card.reach == Either     ? filled(tr("as an army card, or %1"), {field})
                                          : field;
    }

    Composer& m_composer;
    ancients::Rules m_rules;
    const Scenario& m_scenario;
    int m_side;
};

} // namespace

void addCommanderPage(Composer& composer, const Scenario& scenario, int side) {
    EpicPages(composer, scenario, side).commander();
}

void addGeneralPage(Composer& composer, const Scenario& scenario, const SheetMap& map, int side,
                    Section section) {
    EpicPages(composer, scenario, side).general(map, section);
}

} // namespace acies::sheets
