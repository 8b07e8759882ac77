// The report on a battle: its result, each side's losses and luck, and the log.
#pragma once

#include "app/sheets/text_block.h"
#include "model/files/battle/battle_record.h"

namespace acies::referee {

/// The result, and a paragraph for each army.
std::vector<sheets::Paragraph> summaryOf(const files::BattleRecord& record);

QByteArray reportAsPdf(const files::BattleRecord& record);
QByteArray reportAsMarkdown(const files::BattleRecord& record);

} // namespace acies::referee
