// An author's text, with where each node begins and ends. yaml-cpp gives no ends, so libyaml finds them.
#pragma once

#include "model/files/yaml/entry.h"

#include <deque>

namespace acies::files::writer {

/// A node of the text. Offsets count bytes.
struct Span {
    enum class Kind : std::uint8_t { Scalar, Map, List, Alias };
    struct Child {
        /// Null for an item of a list.
        const Span* key = nullptr;
        const Span* value = nullptr;
        /// Where the key begins, or the dash of an item.
        std::size_t begin = 0;

        bool isMerge() const { return key != nullptr && key->plain && key->text == "<<"; }
    };

    Kind kind = Kind::Scalar;
    std::size_t begin = 0;
    /// Before any comment or blank line that follows.
    std::size_t end = 0;
    /// A scalar's value.
    std::string text;
    bool plain = false;
    /// Set out by indentation: a map or list without brackets, or a `|` or `>` text.
    bool block = false;
    /// Whether it stands inside brackets.
    Context context = Context::Block;
    std::vector<Child> children;
    /// What an alias stands for.
    const Span* target = nullptr;

    const Span& resolved() const { return target != nullptr ? *target : *this; }
    /// The keys that a map takes over with `<<` and does not state itself.
    std::vector<Child> inherited() const;
    /// The same meaning with no aliases, on one line.
    Entry spelledOut() const;
};

class Source {
public:
    /// Takes UTF-8 with LF line ends, the last line included.
    explicit Source(std::string text);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    const std::string& text() const { return m_text; }
    /// Null if the text is not YAML.
    const Span* root() const { return m_root; }
    const std::deque<Span>& spans() const { return m_spans; }

    std::size_t offsetOf(Place place) const;
    std::size_t lineStart(std::size_t offset) const;
    /// The offset of the line break.
    std::size_t lineEnd(std::size_t offset) const;
    std::size_t column(std::size_t offset) const { return offset - lineStart(offset); }
    bool startsLine(std::size_t offset) const;
    std::string_view between(std::size_t begin, std::size_t end) const;

private:
    void scan();
    void close(Span& collection, std::size_t markedEnd) const;
    std::size_t dashBefore(std::size_t offset) const;

    std::string m_text;
    std::vector<std::size_t> m_lines;
    std::deque<Span> m_spans;
    const Span* m_root = nullptr;
};

} // namespace acies::files::writer
