// What happened, or why something may not, as data. app/text gives each key one whole sentence.
#pragma once

#include "model/base/key.h"
#include "model/hex/board.h"
#include "model/play/faces.h"
#include "model/play/seat.h"

#include <variant>
#include <vector>

namespace acies {

/// A unit or leader, by its place in the file: the first army's units, its leaders, then the second army's.
using PieceId = Id<struct PieceTag>;

/// A piece as it stood when the event happened.
struct PieceAt {
    PieceId id;
    Cell at;
    const char* type = "";

    bool isLeader() const { return std::string_view(type) == "leader"; }
    bool operator==(const PieceAt& other) const {
        return id == other.id && at == other.at && std::string_view(type) == other.type;
    }
};
/// A word that app/text can translate, such as a card or a terrain kind.
struct Term {
    const char* vocabulary = "";
    std::string_view word;

    bool operator==(const Term& other) const {
        return std::string_view(vocabulary) == other.vocabulary && word == other.word;
    }
};
/// An author's own words. They belong to the battle's rules, which must outlive the event.
struct OwnText {
    std::string_view text;

    bool operator==(const OwnText&) const = default;
};

/// The rule behind an event, and for a special rule its index among the scenario's.
struct RuleRef {
    constexpr RuleRef(RuleId rule = {}, int index = -1) : id(rule), setting(index) {}
    RuleId id;
    int setting;

    bool operator==(const RuleRef&) const = default;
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
    /// What it means to code that counts or groups events, which never goes by the sentence.
    enum class Kind : std::uint8_t {
        Other,
        TurnBegins,
        /// piece() loses count() blocks, or takes that many hits.
        Damage,
        /// piece() is eliminated or killed.
        Elimination,
        /// piece() must retreat count() hexes.
        Retreat,
        /// It is count() hexes short of that.
        RetreatBlocked,
        /// The referee has moved a piece to where it stands on the table.
        CatchUp,
        /// A special action can be used now.
        Opportunity,
        /// It rests on a rule that we only recall.
        Unconfirmed
    };

    /// A Count fills %n; the others fill %1, %2 and so on, in order. It must stay a struct and not an alias, or
    /// g++ 12 miscompiles copies of an event; see docs/developers/building.md.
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
    Kind kind = Kind::Other;
    /// The army that alone may know of it; none if anyone may.
    Side audience;

    bool isKnownTo(Seat seat) const { return !audience || seat.speaksFor(Seat::of(audience)); }
    /// The first argument of each of those types.
    PieceAt piece() const { return first<PieceAt>(); }
    int count() const { return first<Count>().value; }
    bool operator==(const Event&) const = default;

    Event as(Kind other) const {
        Event copy = *this;
        copy.kind = other;
        return copy;
    }
    Event as(Tone other) const {
        Event copy = *this;
        copy.tone = other;
        return copy;
    }

private:
    template <class Type>
    Type first() const {
        for (const Argument& argument : arguments)
            if (const auto* found = std::get_if<Type>(&argument))
                return *found;
        return {};
    }
};
using Events = std::vector<Event>;
/// Why something is forbidden; nothing if it is allowed.
using Refusal = std::optional<Event>;

/// Makes an event when it is called, so that a reason costs nothing unless someone asks for it.
template <class Make>
concept Wording = std::is_invocable_r_v<Event, const Make&>;

} // namespace acies
