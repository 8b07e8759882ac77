// The statements of plays.txt and turns.txt.
#pragma once

#include "model/files/battle/battle_record.h"

namespace acies::tests {

QString said(const AnyBattle& battle, const Events& events);
/// Statements are parted by "; ". The first that does not hold fails the test.
void play(files::BattleRecord& record, const QString& statements);

/// A row of "lines" for each paragraph of the files.
void addPlays(const QStringList& paths);
/// Plays the current row, and reloads its saved battle.
void playRow(Depth depth);

} // namespace acies::tests
