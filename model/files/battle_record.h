// A saved battle: its scenario, then one line for each answer, undo and redo. Each line that ends an action
// also says what changed, so that the battle still opens at its true position after a release corrects a rule.
#pragma once

#include "model/ancients/battle.h"
#include "model/ancients/position.h"
#include "model/play/history.h"

#include <QByteArray>
#include <QString>

namespace acies::files {

inline constexpr int battleFormat = 1;
inline constexpr int mostAnswers = 100'000;

class BattleRecord {
public:
    using Log = History<ancients::Battle>;
    /// Words an event for the file's log.
    using Wording = QString (*)(const Event&, const ancients::Rules&);

    /// The scenario must be playable.
    BattleRecord(const Scenario& scenario, ancients::PlayOptions options, Wording wording);
    /// Nothing if the file has errors.
    static std::optional<BattleRecord> read(const QByteArray& bytes, Wording wording, Problems& problems);
    static std::optional<BattleRecord> open(const QString& path, Wording wording, Problems& problems);
    /// Whether a file is a saved battle rather than a scenario, by a glance at it.
    static bool isOne(const QString& path);

    const Log& history() const { return m_history; }
    const ancients::Battle& battle() const { return m_history.now(); }
    /// The log from before the position at which the battle was reopened; empty if its replay has always
    /// agreed.
    const Words& oldLog() const { return m_oldLog; }
    const QByteArray& bytes() const { return m_bytes; }

    Refusal answer(const Answer& answer);
    void undo();
    void redo();

private:
    class Reader;

    BattleRecord(Log history, Wording wording) : m_history(std::move(history)), m_wording(wording) {}
    void append(const Words& words, const Events& events);

    Log m_history;
    Wording m_wording;
    Words m_oldLog;
    QByteArray m_bytes;
    /// What the lines so far add up to.
    ancients::Position m_kept;
    int m_lines = 0;
};

} // namespace acies::files
