// What happened, or why something may not, as data. app/text gives each key one whole sentence.
#pragma once

#include "model/base/key.h"
#include "model/hex/board.h"
#include "model/play/faces.h"

#include <variant>
#include <vector>

namespace acies {

/// A unit or leader, by its place in the file: the first army's units, its leaders, then the second army's.
using PieceId = Id<struct PieceTag>;
using Side = Id<struct SideTag>;
inline constexpr std::array bothSides{Side(0), Side(1)};
constexpr Side other(Side side) {
    return Side(1 - side.index());
}

/// A piece as it stood when the event happened.
struct PieceAt {
    PieceId id;
    Cell at;
    const char* type = "";
};
/// A word that app/text can translate, such as a card or a terrain kind.
struct Term {
    const char* vocabulary = "";
    std::string_view word;
};
/// An author's own words. They belong to the battle's rules, which must outlive the event.
struct OwnText {
    std::string_view text;
};

/// The rule behind an event, and for a special rule its index among the scenario's.
struct RuleRef {
    constexpr RuleRef(RuleId rule = {}, int index = -1) : id(rule), setting(index) {}
    RuleId id;
    int setting;
};

enum class Tone : std::uint8_t {
    Plain,
    Heading,
    Hit,
    Miss,
    Loss,
    Instruction,
    Override,
    Result,
    /// Leans on a rule that could not be established.
    Caveat,
    /// Names a reconstructed value that was used.
    Reconstructed
};

/// Holds nothing on the heap, so that a refusal costs little when options are filtered.
struct Event {
    /// A Count fills %n; the others fill %1, %2 and so on, in order.
    struct Argument : std::variant<std::monostate, int, Count, PieceAt, Cell, Side, Faces, Term, OwnText> {
        using variant::variant;
        /// The variant's own would clear every byte, which was a tenth of a balance run's time.
        Argument() : variant(std::monostate()) {}
    };

    RuleRef rule;
    Key key;
    std::array<Argument, 5> arguments;
    Tone tone = Tone::Plain;
    /// The die that this event explains.
    std::optional<Face> die;

    Event as(Tone other) const {
        Event copy = *this;
        copy.tone = other;
        return copy;
    }
};
using Events = std::vector<Event>;
/// Why something is forbidden; nothing if it is allowed.
using Refusal = std::optional<Event>;

} // namespace acies
