#pragma once

#include "model/systems/any_battle.h"

#include <QStringList>

namespace acies::tests {

/// From the words of a saved battle, such as "attack rome-1 carthage-2".
inline Answer answerOf(const AnyBattle& battle, const QString& statement) {
    Words words;
    for (const QString& word : statement.split(' '))
        words.push_back(word.toStdString());
    return battle.lexicon().answerFrom(words).value();
}

} // namespace acies::tests
