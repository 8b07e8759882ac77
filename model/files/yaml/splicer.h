// Changes to the nodes of a text, each made in the style of what stands around it.
#pragma once

#include "model/files/yaml/source.h"

#include <map>
#include <set>

namespace acies::files::writer {

/// What is to leave and join one map or list.
struct Reshaping {
    std::set<std::size_t> removed;
    /// By the index of the child that they come before.
    std::multimap<std::size_t, Entry> added;

    void add(std::size_t before, Entry entry) { added.emplace(before, std::move(entry)); }
    bool empties(const Span& collection) const;
};

class Splicer {
public:
    explicit Splicer(const Source& source) : m_source(source) {}

    const Source& source() const { return m_source; }
    /// Gives a key or an item another value, and keeps the comment on its line.
    void replace(const Span::Child& child, const Entry& value);
    /// Call it after the changes inside the children, which may end where a new child begins.
    void reshape(const Span::Child& owner, const Reshaping& change);

    std::string result() const;

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string text;
    };

    void reshapeBlock(const Span& collection, const Reshaping& change);
    void removeLines(const Span& collection, std::size_t index, bool nextFollows);
    void reshapeFlow(const Span& collection, const Reshaping& change);
    void removeFromFlow(const Span& collection, std::size_t index, bool isTrailing);
    bool mayFoldBefore(std::size_t offset, std::size_t indent) const;
    std::string_view commentOf(const Span::Child& child) const;

    const Source& m_source;
    std::vector<Splice> m_splices;
};

/// The text with those aliases written out, and those maps stating the keys that they took over with `<<`.
std::string withoutSharing(const Source& source, const std::set<const Span*>& nodes);

} // namespace acies::files::writer
