#include "app/referee/odds_chart.h"

#include "app/home/folders.h"
#include "app/text/language.h"
#include "app/text/odds_text.h"
#include "app/text/phrases.h"

namespace acies::referee {
namespace {

using ui::RowModel;

constexpr auto shownKey = "referee/odds";

RowModel* oddsModel(QObject* parent) {
    return new RowModel({{"name", ""},
                         {"figures", ""},
                         {"chances", QVariant::fromValue(QList<qreal>())},
                         {"harms", QVariant::fromValue(QList<qreal>())}},
                        parent);
}

bool hasOdds(const AnyBattle& battle) {
    if (battle.gboh() != nullptr)
        return analysis::hasOdds(*battle.gboh());
    const Prompt& prompt = battle.prompt();
    if (prompt.kind == Prompt::Kind::Choice)
        return prompt.options.front().verb == Verb::Stand;
    return prompt.kind == Prompt::Kind::Roll && prompt.piece && std::string_view(prompt.purpose) != "rally";
}

template <class Battle>
std::optional<RowModel::Rows> rowsOf(const Battle& battle, const std::optional<analysis::Odds>& odds,
                                     bool namesHexes) {
    if (!odds)
        return std::nullopt;
    RowModel::Rows rows;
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
        rows.append({{"name", line.name},
                     {"figures", figures.join(QStringLiteral(" · "))},
                     {"chances", QVariant::fromValue(chances)},
                     {"harms", QVariant::fromValue(harms)}});
    }
    return rows;
}

std::optional<RowModel::Rows> reckoned(const AnyBattle& battle, bool evades, bool namesHexes,
                                       const std::stop_token& stop) {
    if (evades && !holds(battle.prompt().options, Answer{Verb::Evade}))
        return RowModel::Rows();
    if (const gboh::Battle* own = battle.gboh())
        return rowsOf(*own, analysis::oddsOf(*own, stop), namesHexes);
    ancients::Ruling choices;
    choices.choices[battle.prompt().piece].evade = evades;
    return rowsOf(*battle.ancients(), analysis::oddsOf(*battle.ancients(), choices, stop), namesHexes);
}

} // namespace

OddsChart::OddsChart(QObject* parent)
    : Follower(parent),
      m_shown(home::settings().value(shownKey, true).toBool()),
      m_standing(oddsModel(this)),
      m_evading(oddsModel(this)) {}

void OddsChart::setShown(bool shown) {
    m_shown = shown;
    home::settings().setValue(shownKey, shown);
    reckon();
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
    reckon();
}

void OddsChart::reckon() {
    m_worker = {};
    m_standing->setRows({});
    m_evading->setRows({});
    m_excuse = tr("Working out the odds…");
    const int reckoning = ++m_reckoning;
    if (m_battle && m_shown && referee() != nullptr) {
        m_worker = std::jthread([this, reckoning, battle = *m_battle,
                                 namesHexes = !referee()->view().isBare()](const std::stop_token& stop) {
            const auto standing = reckoned(battle, false, namesHexes, stop);
            const auto evading = reckoned(battle, true, namesHexes, stop);
            QMetaObject::invokeMethod(this, [this, reckoning, standing, evading] {
                if (reckoning != m_reckoning)
                    return;
                m_standing->setRows(standing.value_or(RowModel::Rows()));
                m_evading->setRows(evading.value_or(RowModel::Rows()));
                m_excuse = !standing || !evading ? tr("There are too many outcomes for exact odds.")
                           : standing->isEmpty() ? tr("No one can be hurt by this roll.")
                                                 : QString();
                emit changed();
            });
        });
    }
    emit changed();
}

} // namespace acies::referee
