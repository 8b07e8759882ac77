#include "app/sheets/sheet_text.h"

#include "app/text/rule_wording.h"
#include "app/text/special_rule_text.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/systems.h"
#include "model/gboh/pieces/order_of_battle.h"
#include "model/gboh/pieces/totals.h"

namespace acies::sheets {
namespace {

using text::filled;
using text::fromUtf8;

class SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)

public:
    explicit SheetText(const Scenario& scenario) : m_scenario(scenario) {}

    std::vector<Paragraph> all() && {
        section(tr("Background"));
        add({}, fromUtf8(m_scenario.background));
        add(tr("Reconstruction."), fromUtf8(m_scenario.reconstruction));
        if (files::isGboh(m_scenario))
            return std::move(*this).forGboh();
        section(tr("War council"));
        for (const int side : {0, 1})
            council(m_scenario.armies[side], side == m_scenario.firstArmy());
        section(tr("Set-up"));
        for (const Army& army : m_scenario.armies)
            for (const Group& group : army.groups)
                setUp(army, group);
        victoryAndRules();
        section(tr("Notes"));
        add({}, fromUtf8(m_scenario.notes));
        return std::move(m_paragraphs);
    }

    std::vector<Paragraph> rulesOnly() && {
        m_skipsTerrain = true;
        victoryAndRules();
        return std::move(m_paragraphs);
    }

private:
    void victoryAndRules() {
        section(tr("Victory"));
        add({}, fromUtf8(m_scenario.victory));
        for (const Army& army : m_scenario.armies) {
            const auto goal = withDefaults(army.council, ancients::catalogue().armyFields).limit("banners");

            add(lead(army), goal ? tr("%n banner(s).", nullptr, *goal) : tr("Scores no banners."));
        }
        rules(true);
        section(tr("Special rules"));
        for (const OwnUnitType& type : m_scenario.unitTypes)
            add(text::capitalised(text::unitName(m_scenario, type.id)) + u'.',
                text::unitTypeSentence(type, m_scenario));
        rules(false);
        if (m_scenario.settings.text("advance-from-ford") == "if-unmoved")
            add(tr("Fords."), tr("A unit may advance out of a ford only if it began the turn there."));
    }

    std::vector<Paragraph> forGboh() && {
        section(tr("Before the game"));
        for (const Field& field : findField(gboh::catalogue().settingFields, "pre-game")->fields)
            add(text::parameterLabel({}, field.key) + u'.',
                fromUtf8(m_scenario.settings.record("pre-game").text(field.key)));
        section(tr("Set-up"));
        const Board board(m_scenario.map.board);
        for (const Army& army : m_scenario.armies)
            for (const Group& group : army.groups)
                if (group.details.has("set-up"))
                    add(filled(tr("%1, %2:"), {fromUtf8(army.title()), fromUtf8(group.title())}),
                        filled(tr("Set up freely in %1; the map shows a suggestion."),
                               {text::terms("", files::runsOf(hexesWhere(group.details.record("set-up"),
                                                                         m_scenario, board),
                                                              board))
                                    .join(", ")}));
        section(tr("Victory"));
        add({}, fromUtf8(m_scenario.victory));
        for (const Army& army : m_scenario.armies) {
            const gboh::Totals totals = gboh::totalsOf(army);
            const auto level = gboh::withdrawalLevel(army);
            add(lead(army),
                filled(tr("%n unit(s) of Size %1, worth %2 rout points. Retreats to the %3.", nullptr,
                          totals.units),
                       {QString::number(totals.size), QString::number(totals.routPoints),
                        text::term("compass", board.bearingOf(army.edge))}) +
                    (level ? u' ' + tr("Withdraws at %n rout point(s).", nullptr, *level) : QString()));
        }
        rules(true);
        section(tr("Special rules"));
        rules(false);
        const Settings all = withDefaults(m_scenario.settings, gboh::catalogue().settingFields);
        add({}, all.flag("pursuit") ? QString() : tr("Cavalry does not pursue."));
        add({}, all.flag("recovery-in-simple") ? tr("Units recover hits in Simple, as they do in SPQR.")
                                               : QString());
        const auto hasElephants = [](const Army& army) {
            return std::ranges::count(army.units, "EL", &Piece::type) > 0;
        };
        add({},
            std::ranges::none_of(m_scenario.armies, hasElephants)
                ? QString()
                : filled(tr("In a rampage, a 1 is the hexside nearest the %1, and 2 to 6 follow clockwise."),
                         {text::term("compass", all.text("rampage-compass"))}));
        for (const Field& field : gboh::unconfirmedFields())
            if (const Setting* stated = m_scenario.settings.record("unconfirmed").find(field.key);
                stated != nullptr && stated->value != field.fallback)
                add({}, filled(tr("%1: %2."),
                               {text::parameterLabel({}, field.key),
                                field.type != Field::Type::Flag ? QString::number(std::get<int>(stated->value))
                                : std::get<bool>(stated->value) ? tr("yes")
                                                                : tr("no")}));
        section(tr("Notes"));
        add({}, fromUtf8(m_scenario.notes));
        return std::move(m_paragraphs);
    }

    /// The heading appears only once something is added under it.
    void section(const QString& heading) { m_heading = heading; }
    void add(const QString& lead, const QString& text, const QString& aside = {}) {
        if (text.isEmpty())
            return;
        if (!m_heading.isEmpty())
            m_paragraphs.push_back({{}, std::exchange(m_heading, {}), true});
        m_paragraphs.push_back({lead, text.trimmed(), false, aside.trimmed()});
    }
    static QString lead(const Army& army) { return filled(tr("%1:"), {fromUtf8(army.title())}); }

    void council(const Army& army, bool movesFirst) {
        QStringList leaders;
        for (const Piece& leader : army.leaders)
            leaders.append(fromUtf8(leader.name));
        QStringList sentences;
        if (!leaders.isEmpty())
            sentences.append(filled(tr("Led by %1."), {text::allOf(leaders)}));
        sentences.append(tr("%n command card(s).", nullptr,
                            withDefaults(army.council, ancients::catalogue().armyFields).number("command")));
        sentences.append(army.edge == Edge::Top ? tr("Sits at the top edge.") : tr("Sits at the bottom edge."));
        if (movesFirst)
            sentences.append(tr("Moves first."));
        add(lead(army), sentences.join(u' '));
    }

    void setUp(const Army& army, const Group& group) {
        QStringList members;
        QStringList duties;
        std::map<std::string, int> counts;
        for (const Piece& unit : army.units)
            counts[unit.type] += unit.details.text("group") == group.id ? 1 : 0;
        for (const UnitTypeName& type : unitTypesOf(m_scenario, ancients::catalogue()))
            if (counts[type.id] > 0)
                members.append(text::countedUnits(m_scenario, type.id, counts[type.id]));
        for (const Piece& leader : army.leaders) {
            if (leader.details.text("group") != group.id)
                continue;
            members.append(fromUtf8(leader.name));
            if (const Words& types = leader.details.words("starts-with"); !types.empty())
                duties.append(filled(tr("%1 starts with %2."),
                                     {members.back(), text::oneOf(text::unitNames(m_scenario, types))}));
        }
        if (members.isEmpty())
            return;
        QStringList sentences{text::allOf(members) + u'.'};
        if (const Board board(m_scenario.map.board); group.details.has("set-up"))
            sentences.append(filled(
                tr("Set up freely at step %1, in %2; the map shows a suggestion."),
                {QString::number(group.details.limit("order").value_or(1)),
                 text::hexesText(hexesWhere(group.details.record("set-up"), m_scenario, board), board)}));
        const std::string& name = group.title();
        add(filled(tr("%1, %2:"), {fromUtf8(army.title()), fromUtf8(name)}), (sentences + duties).join(u' '));
    }

    void rules(bool ofVictory) {
        for (const RuleSetting& rule : m_scenario.rules) {
            const RuleDeclaration* declaration = files::catalogueOf(m_scenario).rule(rule.kind);
            if (rule.enabled && declaration != nullptr && (declaration->topic == "victory") == ofVictory &&
                (!m_skipsTerrain || rule.kind == "terrain-change" || declaration->topic != "terrain"))
                add(text::ruleTitle(rule) + u'.', text::ruleSentence(rule, m_scenario), fromUtf8(rule.flavour));
        }
    }

    const Scenario& m_scenario;
    std::vector<Paragraph> m_paragraphs;
    QString m_heading;
    bool m_skipsTerrain = false;
};

} // namespace

std::vector<Paragraph> sheetText(const Scenario& scenario) {
    return SheetText(scenario).all();
}

std::vector<Paragraph> rulesText(const Scenario& scenario) {
    return SheetText(scenario).rulesOnly();
}

} // namespace acies::sheets
