#include "app/editor/rule_trial_view.h"

#include "app/paint/map_painter.h"
#include "app/table/captions.h"
#include "app/text/phrases.h"
#include "app/text/special_rule_text.h"
#include "model/files/battle/rule_trial.h"
#include "model/files/scenario/systems.h"

#include <QPainter>

namespace acies::editor {
namespace {

QImage pictureOfTrial(const AnyBattle& battle) {
    Scenario shown = battle.scenario();
    for (int index = 0; Piece* piece = shown.piece(index); ++index) {
        const Cell cell = battle.cellOf(PieceId(index));
        piece->at = cell ? std::optional(battle.board().hex(battle.anchorOf(PieceId(index)))) : std::nullopt;
        piece->details.set(
            {battle.gboh() != nullptr ? "hits" : "blocks", std::abs(battle.strengthOf(PieceId(index)))});
        if (battle.gboh() == nullptr || !cell)
            continue;
        const int facing = battle.gboh()->table()[PieceId(index)].facing;
        piece->details.set({"facing", std::string(gboh::facingIds[facing])});
        piece->second = piece->second ? std::optional(gboh::secondHex(*piece->at, facing)) : std::nullopt;
    }
    QImage image(1040, 640, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint::paintMapIn(painter, image.rect(), paint::sceneOf(shown), {.cropped = true});
    return image;
}

QString accountOf(const files::Played& played, const files::Played& other) {
    constexpr qsizetype mostNamed = 12;
    const auto captions = table::Captions::of(played.battle, true);
    const Prompt& prompt = played.battle.prompt();
    QStringList lines;
    for (const Event& event : played.log)
        lines.append(captions->words(event, table::BattleReader::Naming::ByHex));
    QStringList own;
    for (const Answer& option : prompt.options)
        if (prompt.question.key == other.battle.prompt().question.key &&
            !holds(other.battle.prompt().options, option))
            own.append(captions->label(option));
    if (own.size() > mostNamed)
        own = own.first(mostNamed) << QStringLiteral("…");
    if (!own.isEmpty() || !prompt.atRest)
        lines.append(captions->words(prompt.question, table::BattleReader::Naming::ByHex));
    if (!own.isEmpty())
        lines.append(text::filled(RuleTrialView::tr("Open only here: %1."), {own.join(QStringLiteral(", "))}));
    return lines.isEmpty() ? RuleTrialView::tr("Nothing happens.") : lines.join(u'\n');
}

} // namespace

void RuleTrialView::tryRule(int rule) {
    m_rule = rule;
    m_attempt = 0;
    tryAgain();
}

void RuleTrialView::tryAgain() {
    Scenario scenario = m_document.scenario();
    scenario.rules.at(m_rule).enabled = true;
    m_title = text::ruleTitle(scenario.rules[m_rule]);
    const bool isSound = !hasErrors(files::catalogueOf(scenario).validate(scenario));
    const std::optional<files::RuleTrial> trial =
        isSound ? files::trialOf(scenario, m_rule, m_attempt++) : std::nullopt;
    m_excuse = trial     ? QString()
               : isSound ? tr("In many random turns this rule never made a difference. Check that the battle "
                              "has the pieces and places that it speaks of.")
                         : tr("Mend the errors first. They are listed at the foot of the window.");
    if (trial) {
        m_picture = pictureOfTrial(trial->before);
        m_with = accountOf(trial->with, trial->without);
        m_without = accountOf(trial->without, trial->with);
        m_file = files::rulingText(scenario, trial->ruling, trial->with);
    }
    emit changed();
}

} // namespace acies::editor
