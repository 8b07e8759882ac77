// Typed values from nodes: forgiving of how a thing is spelled, strict about what it means.
#pragma once

#include "model/files/yaml/node.h"

#include <span>

namespace acies::files {

/// Each reader reports what it cannot read, and returns nothing for it or for a node that is absent or empty.
class Reading {
public:
    explicit Reading(Problems& found) : problems(found) {}

    Problems& problems;
    /// How many hexes the file's runs have stood for so far.
    std::ptrdiff_t hexesListed = 0;

    void error(Place place, Key key, std::vector<Problem::Argument> arguments = {}) {
        problems.push_back({Severity::Error, place, key, std::move(arguments)});
    }

    std::optional<std::string> text(const Node* node);
    std::optional<int> number(const Node* node, int least, int most);
    std::optional<bool> flag(const Node* node);
    /// One of the known words, in its own spelling.
    std::optional<std::string> word(const Node* node, const Words& known, Key unknown = "word.other"_say);

    /// The entries of a map with keys of the author's own.
    std::span<const Node> entries(const Node* node);
    /// Whether the node is a map; any key but these is reported.
    bool record(const Node* node, const Words& keys);
    /// The items of a list, or the node itself if it is a single thing.
    static std::span<const Node> items(const Node* node);
    /// Like find(), but reports a key that is missing.
    const Node* required(const Node& map, const char* key);

    /// Refuses a newer format by name.
    bool format(const Node& root, int newest);
};

/// Into the order of the file, with no problem twice.
void sortByPlace(Problems& problems);

inline bool isAbsent(const Node* node) {
    return node == nullptr || node->kind == Node::Kind::Null;
}

} // namespace acies::files
