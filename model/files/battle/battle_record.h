// A saved battle: its scenario, then one line for each answer, undo and redo. Each line that ends an action
// also says what changed, so that the battle still opens at its true position after a release corrects a rule.
#pragma once

#include "model/play/history.h"
#include "model/systems/any_battle.h"

#include <QByteArray>
#include <QString>

namespace acies::files {

inline constexpr int battleFormat = 1;
inline constexpr int mostAnswers = 100'000;

class BattleRecord {
public:
    using Log = History<AnyBattle>;
    /// Words an event for the file's log.
    using Wording = QString (*)(const Event&, const Scenario&, const Board&);

    /// The scenario must be playable. Great Battles of History takes the charts, and has no deck to track. A
    /// new battle is always of the latest revision.
    BattleRecord(const Scenario& scenario, PlayOptions options, const gboh::Charts& charts, Wording wording);
    /// A record that is never written out, of a battle that is under way.
    BattleRecord(Log history, Wording wording) : m_history(std::move(history)), m_wording(wording) {}
    /// Nothing if the file has errors.
    static std::optional<BattleRecord> read(const QByteArray& written, Wording wording, Problems& problems);
    static std::optional<BattleRecord> open(const QString& path, Wording wording, Problems& problems);
    /// Whether a file is a saved battle rather than a scenario, by a glance at it.
    static bool isOne(const QString& path);
    /// The label of the battle in a file, without replaying it.
    static QString labelIn(const QString& path);

    const Log& history() const { return m_history; }
    const AnyBattle& battle() const { return m_history.now(); }
    /// The log from before the position at which the battle was reopened; empty if its replay has always
    /// agreed.
    const Words& oldLog() const { return m_oldLog; }
    const QByteArray& bytes() const { return m_bytes; }

    /// Where it is played, and who has each army.
    struct Label {
        std::string table;
        std::array<std::string, 2> players;
        /// In Epic, each army's field generals from its left. Its player is then its commander.
        std::array<std::array<std::string, 3>, 2> generals;

        /// In solo play, the computer's army and the id of its strength.
        Side computer;
        std::string skill;
        /// Acies deals the cards to two players, and the referee is shown neither hand.
        bool isDealt = false;

        /// The nine names, in the order above.
        Words words() const;
        Label withNames(Words names) const;
        QString text() const;
        bool operator==(const Label&) const = default;
    };
    const Label& label() const { return m_label; }
    void setLabel(const Label& label);

    /// Grows with every answer, undo and redo, and survives reopening; so an answer can name the question that
    /// it was meant for.
    int questionNumber() const { return m_lines - m_labelLines; }

    Refusal answer(const Answer& answer, bool isImplied = false) { return write(answer, isImplied, true); }
    /// For a game that has been played already. Only the position at its end is kept, which saves most of the
    /// work.
    Refusal answerAtOnce(std::span<const Answer> answers);
    /// Redoes that many answers, or below 0 undoes them, as one line. It does nothing if there are too few.
    void seek(std::ptrdiff_t by);
    void undo() { seek(-1); }
    void redo() { seek(1); }

private:
    class Reader;

    /// One more line could take it past what can be read.
    bool isFull() const;
    Refusal write(const Answer& answer, bool isImplied, bool mayKeepPosition);
    void append(const Words& words, const Events& events, bool mayKeepPosition = true);

    Log m_history;
    Wording m_wording;
    Words m_oldLog;
    Label m_label;
    QByteArray m_bytes;
    /// What the lines so far add up to.
    Position m_kept;
    /// The revision that those lines spell it by.
    int m_revision = 1;
    int m_lines = 0;
    int m_labelLines = 0;
};

} // namespace acies::files
