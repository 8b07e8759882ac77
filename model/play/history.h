// A battle with all of its answers, so that undo and redo reach the start.
#pragma once

#include "model/play/prompt.h"

#include <span>

namespace acies {

template <class Battle>
class History {
public:
    struct Entry {
        Answer answer;
        Events events;
        /// Answers share a number from one point of rest to the next. The first action is 1.
        int action = 0;
        /// Answers that share this one are undone and redone together, such as a roll and the choices that it
        /// brought.
        int undoGroup = 0;
        bool beginsAction = false;
        /// No one was asked, since there was nothing to choose.
        bool isImplied = false;
        /// It is a roll, or settles one.
        bool isOfRoll = false;
        /// Those of the prompt that it answered.
        Purpose purpose = Purpose::None;
        PieceId piece;
        PieceId target;
    };

    /// `opening` is what happened before the first prompt.
    explicit History(Battle start, Events opening = {})
        : m_now(start), m_snapshots{std::move(start)}, m_opening(std::move(opening)) {}

    const Battle& now() const { return m_now; }
    const Events& opening() const { return m_opening; }
    /// The answers that stand, oldest first.
    std::span<const Entry> entries() const { return std::span(m_entries).first(m_standing); }

    /// Those, and then the ones that have been undone and can be redone.
    std::span<const Entry> entriesEver() const { return m_entries; }

    /// A refused answer changes nothing.
    Refusal answer(const Answer& answer, bool isImplied = false) {
        Entry entry = entryFor(answer, isImplied);
        if (Refusal refusal = m_now.answer(answer, &entry.events))
            return refusal;
        m_entries.resize(m_standing);
        if (m_recalled && m_recalled->first > m_standing)
            m_recalled.reset();
        while (m_snapshots.size() > m_standing / spacing + 1)
            m_snapshots.pop_back();
        m_entries.push_back(std::move(entry));
        if (++m_standing % spacing == 0)
            m_snapshots.push_back(m_now);
        return std::nullopt;
    }

    bool canUndo() const { return m_standing > 0; }
    bool canRedo() const { return m_standing < m_entries.size(); }
    void undo() { seek(m_standing - (canUndo() ? 1 : 0)); }
    void redo() { seek(m_standing + (canRedo() ? 1 : 0)); }
    /// Undoes or redoes until that many of entriesEver() stand.
    void seek(std::size_t answers) {
        m_now = after(answers);
        m_standing = answers;
    }

    /// The battle as it was after that many answers.
    Battle after(std::size_t answers) const {
        if (answers == m_standing)
            return m_now;
        if (const std::size_t kept = answers - answers % spacing;
            !m_recalled || m_recalled->first < kept || m_recalled->first > answers)
            m_recalled.emplace(kept, m_snapshots[answers / spacing]);
        for (std::size_t& taken = m_recalled->first; taken < answers; ++taken)
            m_recalled->second.take(m_entries[taken].answer);
        return m_recalled->second;
    }

private:
    Entry entryFor(const Answer& answer, bool isImplied) const {
        const Entry none;
        const Entry& last = m_standing > 0 ? m_entries[m_standing - 1] : none;
        const bool atRest = m_now.prompt().atRest;
        const bool settles = last.isOfRoll && !atRest && settlesRoll(answer.verb);
        // The attacker's dice are typed with no word of standing, and a group is dragged as one.
        const bool joins = isImplied || settles || answer.verb == Verb::PutToo ||
                           (last.answer.verb == Verb::Stand &&
                            (answer.verb == Verb::Roll || answer.verb == Verb::FirstStrike));
        return {answer,
                {},
                last.action + (atRest ? 1 : 0),
                last.undoGroup + (joins ? 0 : 1),
                atRest,
                isImplied,
                settles || answer.verb == Verb::Roll,
                m_now.prompt().purpose,
                m_now.prompt().piece,
                m_now.prompt().target};
    }

    /// Answers between snapshots: a long battle stays small, and an undo replays few.
    static constexpr std::size_t spacing = 32;

    Battle m_now;
    std::vector<Battle> m_snapshots;
    Events m_opening;
    std::vector<Entry> m_entries;
    std::size_t m_standing = 0;
    /// The battle that after() gave last, with its number of answers. Every seat asks for the same one.
    mutable std::optional<std::pair<std::size_t, Battle>> m_recalled;
};

} // namespace acies
