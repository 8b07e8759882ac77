#pragma once

#include "app/library/library_rows.h"

#include <optional>

namespace acies::library {

/// What the library shows of a scenario, and what it is found by.
struct Summary {
    enum class Size : std::uint8_t { Small, Medium, Large };
    static constexpr int mostInSmall = 24;
    static constexpr int mostInMedium = 50;

    BattleRow row;
    bool isGboh = false;
    bool hasRules = false;
    Size size = Size::Small;
    /// Below 0 before Christ; 0 if its date names no year.
    int century = 0;
    /// Its title, date, author, armies, leaders and file, as text::searchable() spells them.
    QString words;
};

/// In the language in use. Nothing for a file that is no scenario, such as a ruling or a saved battle.
std::optional<Summary> summaryOf(const QString& path);
int centuryOf(const QString& date);

} // namespace acies::library
