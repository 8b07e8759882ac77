// Everything that the referee can ask for by a key. Within a game, no key stands for two things.
#pragma once

#include <QString>
#include <span>

namespace acies::referee {

struct Command {
    /// Where it can be used.
    enum class Scope : std::uint8_t { Always, Battle, Ancients, AncientsBattle, Epic, Gboh, GbohBattle };
    /// Who hears its keys.
    enum class Route : std::uint8_t {
        Typed,    ///< KeyInput; `keys` has its characters, parted by spaces
        Shortcut, ///< the room; `keys` is a sequence, or empty
        Window,   ///< the bar, or KeyInput for a key that is no character
    };

    const char* id;
    Scope scope;
    Route route;
    const char* keys;
    const char* source;

    QString label() const;
    bool isFor(bool isGboh, bool hasBoard) const;
};

std::span<const Command> commands();
/// The command of a typed character, or null.
const Command* commandFor(const QString& typed, bool isGboh);
/// The keys that are lent to a question's answers, each of which shows its own.
QString answerKeys(bool isGboh);

} // namespace acies::referee
