// A campaign's army between two battles, in words and on paper.
#pragma once

#include "app/sheets/text_block.h"
#include "model/gboh/aids/campaign.h"

namespace acies::sheets {

/// With its type and number.
QString nameInMuster(const Scenario& scenario, const Piece& piece);
QString betweenBattles(const gboh::Muster& muster, const Scenario& next);
/// Its survivors, losses, veterans and reinforcements, and what it comes to.
std::vector<Paragraph> summaryOfMuster(const gboh::Muster& muster, const Scenario& next);
/// That summary, and a list of the counters to take. It needs a QGuiApplication.
Document layOutMuster(const gboh::Muster& muster, const Scenario& next);

} // namespace acies::sheets
