// A YAML document as a plain tree, with aliases and merge keys spelled out and every node placed.
#pragma once

#include "model/scenario/settings.h"

#include <QByteArray>

namespace acies::files {

struct Node {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    /// A scalar exactly as written, so that `0709` and `no` stay what they are.
    std::string text;
    Place place;
    /// For an entry of a map.
    std::string key;
    Place keyPlace;
    std::vector<Node> items;

    /// An entry whose key is spelled like this one; see normal().
    const Node* find(std::string_view name) const;
};

struct Limits {
    int mebibytes = 4;
    int depth = 32;
    int nodes = 200'000;
    /// Two keys that differ only in spelling are then the same key twice.
    bool keysAreWords = true;

    constexpr qsizetype bytes() const { return qsizetype{mebibytes} * 1024 * 1024; }
};

/// Of a name in another tool's file, no more than this many bytes are looked at.
inline constexpr int longestName = 200;

/// Nothing if the text is no YAML, or is past a limit.
std::optional<Node> parseYaml(const QByteArray& bytes, Problems& problems, const Limits& limits = {});

} // namespace acies::files
