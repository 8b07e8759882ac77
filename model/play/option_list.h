// A prompt's options. A computer player is offered some thousands in a game, so the slots are made once and
// then written in place.
#pragma once

#include "model/play/answer.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

namespace acies {

class OptionList {
public:
    OptionList() = default;
    OptionList(const OptionList& other) { append(other); }
    OptionList(OptionList&& other) noexcept { *this = std::move(other); }
    OptionList& operator=(const OptionList& other) {
        if (this != &other) {
            clear();
            append(other);
        }
        return *this;
    }
    OptionList& operator=(OptionList&& other) noexcept {
        m_slots.swap(other.m_slots);
        std::swap(m_room, other.m_room);
        std::swap(m_size, other.m_size);
        return *this;
    }
    ~OptionList() = default;

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const Answer* begin() const { return m_slots.data(); }
    const Answer* end() const { return begin() + m_size; }
    Answer* begin() { return m_slots.data(); }
    Answer* end() { return begin() + m_size; }
    const Answer& operator[](std::size_t index) const { return std::span(begin(), m_size)[index]; }
    const Answer& front() const { return (*this)[0]; }
    const Answer& back() const { return (*this)[m_size - 1]; }
    std::vector<Answer> toVector() const { return {begin(), end()}; }
    bool operator==(const OptionList& other) const { return std::ranges::equal(*this, other); }

    void clear() { m_size = 0; }
    Answer& add(Answer answer) {
        Answer* const slot = roomFor(1);
        ++m_size;
        return *slot = answer;
    }
    void append(std::span<const Answer> answers) {
        std::ranges::copy(answers, roomFor(answers.size()));
        m_size += answers.size();
    }
    /// Gives an option with only its verb, for the caller to fill in.
    template <Verb verb>
    [[gnu::always_inline]] Answer& add() {
        Answer* const slot = roomFor(1);
        ++m_size;
        return blanked<verb>(slot);
    }
    /// The same for a run of options, `most` at most. `fill` takes a function that adds one and gives it.
    template <Verb verb, class Fill>
    [[gnu::always_inline]] void addRun(std::size_t most, Fill fill) {
        Answer* slot = roomFor(most);
        std::size_t size = m_size;
        fill([&]() -> Answer& {
            ++size;
            return blanked<verb>(slot++);
        });
        m_size = size;
    }
    /// Among those from that index on.
    template <class Test>
    void removeIf(Test test, std::size_t first = 0) {
        m_size = std::remove_if(begin() + first, end(), test) - begin();
    }

private:
    template <Verb verb>
    static Answer& blanked(Answer* slot) {
        static constexpr Answer blank{verb};
        std::memcpy(slot, &blank, sizeof(blank));
        return *slot;
    }
    Answer* roomFor(std::size_t more) {
        if (m_size + more > m_room) [[unlikely]]
            grow(more);
        return end();
    }
    [[gnu::noinline]] void grow(std::size_t more) { m_slots.resize(m_room = 2 * m_size + more); }

    std::vector<Answer> m_slots;
    /// The number of slots, which the vector would have to divide for.
    std::size_t m_room = 0;
    std::size_t m_size = 0;
};

} // namespace acies
