// Events and prompts in words.
#pragma once

#include "model/play/event.h"
#include "model/scenario/scenario.h"

#include <QString>

namespace acies::text {

/// One whole sentence. That of a die begins with its face.
QString describe(const Event& event, const Scenario& scenario, const Board& board);
/// The same where there is no board to look at. A key may have a "/bare" sentence for this; without one, an
/// event that names a hex has no words.
QString describeWithoutHexes(const Event& event, const Scenario& scenario);

/// The author's heading for a special rule; empty for a base rule.
QString ruleHeading(RuleRef rule, const Scenario& scenario);
/// What a base rule or a special one says.
QString ruleText(RuleRef rule, const Scenario& scenario);

/// With its hex, if there is a board.
QString pieceName(const PieceAt& piece, const Scenario& scenario, const Board* board);
QString armyName(const Scenario& scenario, Side side);

} // namespace acies::text
