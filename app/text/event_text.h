// Events and prompts in words.
#pragma once

#include "model/play/event.h"
#include "model/scenario/scenario.h"

#include <QString>
#include <functional>

namespace acies::text {

/// What follows a piece's name in brackets, in place of its hex; empty for nothing.
using Whereabouts = std::function<QString(const PieceAt&)>;

/// One whole sentence. That of a die begins with its face.
QString describe(const Event& event, const Scenario& scenario, const Board& board);
QString describeWith(const Event& event, const Scenario& scenario, const Board& board,
                     const Whereabouts& whereabouts);
/// The same where there is no board to look at. A key may have a "/bare" sentence for this; without one, an
/// event that names a hex has no words.
QString describeWithoutHexes(const Event& event, const Scenario& scenario, const Whereabouts& whereabouts = {});

/// A few words, for under a heading that names the piece. Empty unless the key has a "/brief" phrase.
QString describeBriefly(const Event& event, const Scenario& scenario, const Board* board);
/// The author's heading for a special rule; empty for a base rule.
QString ruleHeading(RuleRef rule, const Scenario& scenario);
/// What a base rule or a special one says.
QString ruleText(RuleRef rule, const Scenario& scenario);

/// With its hex, if there is a board.
QString pieceName(const PieceAt& piece, const Scenario& scenario, const Board* board,
                  const Whereabouts& whereabouts = {});
QString armyName(const Scenario& scenario, Side side);

} // namespace acies::text
