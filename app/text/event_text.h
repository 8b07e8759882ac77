// Events, prompts and answers in words.
#pragma once

#include "model/ancients/battle.h"

#include <QString>

namespace acies::text {

/// One whole sentence. That of a die begins with its face.
QString describe(const Event& event, const ancients::Rules& rules);
/// The same for any game system.
QString describeIn(const Event& event, const Scenario& scenario, const Board& board);
/// The author's heading for the special rule behind an event; empty for a base rule.
QString ruleHeading(const Event& event, const ancients::Rules& rules);

QString pieceName(const ancients::Table& table, PieceId piece);
QString armyName(const ancients::Rules& rules, Side side);
/// What a button for one of the prompt's options says.
QString optionLabel(const ancients::Battle& battle, const Answer& option);

} // namespace acies::text
