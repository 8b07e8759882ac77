// A state in plain words, as a saved battle keeps it. It holds no steps, so it outlives a change to the rules.
#pragma once

#include "model/base/lists.h"
#include "model/play/event.h"

#include <map>

namespace acies {

using Position = std::map<std::string, std::string>;

/// Writes each part of a state that it is shown, or reads it; so one visit serves both. A key that is absent
/// leaves its part as it is.
class PositionSpeller {
public:
    using Words = std::vector<std::string>;

    /// One of `out` and `in` is null.
    PositionSpeller(const Board& board, std::array<std::string, 2> armies, Position* out, const Position* in)
        : m_board(board), m_armies(std::move(armies)), m_out(out), m_in(in) {}
    bool failed() const { return m_failed; }

protected:
    static Words split(const std::string& text, char at = ' ');
    static void append(std::string& text, std::string_view word);

    /// Writes `text`, or returns what is to be read.
    const std::string* exchange(const std::string& key, std::string text);
    /// Whether that key is being read, and so replaces all of a list.
    bool replaces(const std::string& key) const { return m_in != nullptr && m_in->contains(key); }
    void require(bool sound) { m_failed |= !sound; }
    int numberIn(const std::string& text, int least = -1, int most = 32'000);
    Cell cellNamed(const std::string& name);

    void number(const std::string& key, Small& value, int least = -1, int most = 32'000);
    void flag(const std::string& key, bool& value);
    void side(const std::string& key, Side& value);
    void cell(const std::string& key, Cell& value);
    template <class Enum, class Name>
    void named(const std::string& key, Enum& value, std::size_t count, Name name) {
        const std::string* text = exchange(key, name(value));
        if (text == nullptr)
            return;
        for (std::size_t index = 0; index < count; ++index)
            if (*text == name(static_cast<Enum>(index)))
                value = static_cast<Enum>(index);
        require(*text == name(value));
    }
    template <class Enum, class Bits, std::size_t size>
    void set(const std::string& key, EnumSet<Enum, Bits>& value, const std::array<const char*, size>& ids) {
        std::string names;
        for (std::size_t index = 0; index < size; ++index)
            if (value.has(static_cast<Enum>(index)))
                append(names, ids[index]);
        if (const std::string* text = exchange(key, names))
            for (std::size_t index = 0; index < size; ++index)
                value.set(static_cast<Enum>(index), holds(split(*text), ids[index]));
    }

private:
    const Board& m_board;
    std::array<std::string, 2> m_armies;
    Position* m_out;
    const Position* m_in;
    bool m_failed = false;
};

} // namespace acies
