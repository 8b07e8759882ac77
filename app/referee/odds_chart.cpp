#include "app/referee/odds_chart.h"

#include "app/text/language.h"
#include "app/text/odds_text.h"
#include "app/text/phrases.h"

namespace acies::referee {
namespace {

bool hasOdds(const AnyBattle& battle) {
    if (battle.gboh() != nullptr)
        return analysis::hasOdds(*battle.gboh());
    const Prompt& prompt = battle.prompt();
    if (prompt.kind == Prompt::Kind::Choice)
        return prompt.purpose == Purpose::Defend;
    return prompt.kind == Prompt::Kind::Roll && prompt.piece && prompt.purpose != Purpose::Rally;
}

template <class Battle>
std::optional<std::vector<OddsRow>> rowsOfOdds(const Battle& battle, const std::optional<analysis::Odds>& odds,
                                               bool namesHexes) {
    if (!odds)
        return std::nullopt;
    std::vector<OddsRow> rows;
    // The target comes first, so that standing and evading can be read across.
    const Prompt& prompt = battle.prompt();
    const PieceId target = prompt.kind == Prompt::Kind::Choice ? prompt.piece : prompt.target;
    std::vector<text::OddsLine> lines = text::oddsLines(battle.table(), *odds, namesHexes);
    std::ranges::stable_partition(lines, [target](const text::OddsLine& line) { return line.piece == target; });
    for (const text::OddsLine& line : lines) {
        QStringList figures;
        QList<qreal> chances;
        QList<qreal> harms;
        for (const text::OddsLine::Chance& chance : line.chances) {
            figures.append(text::filled(OddsChart::tr("%1: %2"), {chance.label, text::percent(chance.chance)})
                               .replace(u' ', u'\u00a0'));
            if (chance.harm) {
                chances.append(chance.chance);
                harms.append(*chance.harm);
            }
        }
        rows.push_back({.name = odds->front().isEstimate
                                    ? text::filled(OddsChart::tr("%1, estimated"), {line.name})
                                    : line.name,
                        .figures = figures.join(QStringLiteral(" · ")),
                        .chances = chances,
                        .harms = harms});
    }
    return rows;
}

std::optional<analysis::Odds> oddsIf(const AnyBattle& battle, bool evades, const std::stop_token& stop) {
    if (evades && !holds(battle.prompt().options, Answer{Verb::Evade}))
        return analysis::Odds();
    if (const gboh::Battle* own = battle.gboh())
        return analysis::oddsOf(*own, stop);
    ancients::Ruling choices;
    choices.choices[battle.prompt().piece].evade = evades;
    return analysis::oddsOf(*battle.ancients(), choices, stop);
}

std::optional<std::vector<OddsRow>> oddsRows(const AnyBattle& battle, const std::optional<analysis::Odds>& odds,
                                             bool namesHexes) {
    if (odds && odds->empty())
        return std::vector<OddsRow>();
    return battle.gboh() != nullptr ? rowsOfOdds(*battle.gboh(), odds, namesHexes)
                                    : rowsOfOdds(*battle.ancients(), odds, namesHexes);
}

} // namespace

void OddsChart::setShown(bool shown) {
    m_shown = shown;

    calculate();
}

void OddsChart::follow() {
    const AnyBattle* now = referee() != nullptr && referee()->isActive() && hasOdds(referee()->battle())
                               ? &referee()->battle()
                               : nullptr;
    // Each die that is typed is a change, but not of the battle.
    if (std::exchange(m_language, text::languageInUse()) == text::languageInUse() && now != nullptr &&
        m_battle && &now->scenario() == &m_battle->scenario() && *now == *m_battle)
        return;
    m_battle = now != nullptr ? std::optional(*now) : std::nullopt;
    calculate();
}

void OddsChart::calculate() {
    m_worker = {};
    m_standing->set({});
    m_evading->set({});
    m_excuse = tr("Working out the odds…");
    const int calculation = ++m_calculation;
    if (m_battle && m_shown && referee() != nullptr) {
        m_worker = std::jthread([this, calculation, battle = *m_battle,
                                 namesHexes = referee()->seat().view().hasBoard](const std::stop_token& stop) {
            const std::array odds{oddsIf(battle, false, stop), oddsIf(battle, true, stop)};
            // Words are left to the window's thread, which may be speaking a phone's language just now.
            QMetaObject::invokeMethod(this, [this, calculation, odds, namesHexes] {
                if (calculation != m_calculation)
                    return;
                const auto standing = oddsRows(*m_battle, odds[0], namesHexes);
                const auto evading = oddsRows(*m_battle, odds[1], namesHexes);
                m_standing->set(standing.value_or(std::vector<OddsRow>()));
                m_evading->set(evading.value_or(std::vector<OddsRow>()));
                m_excuse = !standing || !evading ? tr("There are too many outcomes for exact odds.")
                           : standing->empty()   ? tr("No one can be hurt by this roll.")
                                                 : QString();
                emit changed();
            });
        });
    }
    emit changed();
}

} // namespace acies::referee
