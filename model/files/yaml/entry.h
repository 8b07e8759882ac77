// What a file should say, as a tree, and how new text is set out.
#pragma once

#include "model/scenario/settings.h"

#include <cstdint>

namespace acies::files::writer {

struct Entry {
    enum class Kind : std::uint8_t {
        Literal,  ///< a number, a flag or a hex, written as it is
        Text,     ///< quoted wherever YAML would misread it
        Prose,    ///< the same, and folded if it is long
        Hexes,    ///< a list of runs; `text` is empty
        Map,      ///< of fixed keys
        IdMap,    ///< of the author's own keys
        List,     ///< rewritten whole
        RuleList, ///< one item to a rule
        PieceList ///< one item to a piece; like units share an entry when written
    };

    /// Empty for an item of a list.
    std::string key;
    Kind kind = Kind::Literal;
    std::string text;
    std::vector<Entry> items;
    /// What the items of Kind::Hexes stand for.
    Hexes hexes;
    /// Written on one line, in brackets or braces.
    bool flow = false;
    /// Follows a blank line.
    bool spaced = false;
    /// Written only if it holds something.
    bool optional = false;
    /// A list whose only item is written without brackets.
    bool bare = false;
    /// Where it was read from, if it was.
    Place place;

    bool isScalar() const { return kind <= Kind::Prose; }
    bool isMap() const { return kind == Kind::Map || kind == Kind::IdMap; }
    bool isOmitted() const;
    const Entry* find(std::string_view name) const;
    bool operator==(const Entry& other) const;
};
using Entries = std::vector<Entry>;

/// Lines are wrapped to stay within this many columns, where they can be.
inline constexpr std::size_t lineWidth = 110;

/// Where a scalar stands: inside brackets, more characters have a meaning.
enum class Context : std::uint8_t { Block, Flow };

/// Whether the text can stand without quotes and still be one whole scalar.
bool canBePlain(std::string_view text, Context context);
std::string scalarText(std::string_view text, Context context);
std::string keyText(std::string_view key);

/// The value on one line.
std::string inlineText(const Entry& entry, Context context);
/// "key: value", or the value alone for an item of a list.
std::string flowChild(const Entry& entry);

/// What follows "key:" for a key in that column, with no final line break.
std::string blockValue(const Entry& entry, std::size_t indent, bool mayFold = true);
/// The whole lines of "key: value" or "- value".
std::string blockChild(const Entry& entry, std::size_t indent, bool mayFold = true);
std::string documentText(const Entry& root);

} // namespace acies::files::writer
