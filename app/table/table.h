#pragma once

#include "app/table/battle_file.h"
#include "app/table/dice_in_hand.h"

#include <QObject>

namespace acies::table {

/// One battle being refereed: its record and file, undo, and the dice in hand. Each seat gets a view, and sends
/// answers. It knows of no window.
class Table : public QObject {
    Q_OBJECT

public:
    struct Reply {
        /// How many of the answers were taken before any refusal.
        std::size_t taken = 0;
        Refusal refusal;
    };
    /// A view's, so that an answer to a question that has passed is refused; or nothing for the present one.
    using Question = std::optional<int>;

    /// With no path, one is found at the first answer.
    explicit Table(files::BattleRecord record, const QString& path = {});
    /// A quick ruling on an action that the battle allows. It has no board, and is never saved.
    static std::unique_ptr<Table> forRuling(AnyBattle battle, const Answer& action);

    /// Another battle at the same table. Nothing of this one may have been answered.
    void restart(files::BattleRecord record);

    View view(Seat seat) const;
    const files::BattleRecord& record() const { return m_record; }
    const AnyBattle& battle() const { return m_record.battle(); }

    /// The answers in turn, as far as they are allowed.
    Reply answer(Seat seat, const Offer& answers, Question question = {});
    /// All of them, or none if one would be refused.
    Reply answerAll(Seat seat, const Offer& answers, Question question = {});
    /// The last die of a roll answers the prompt. See Dice for what `die` is.
    Reply addDie(Seat seat, int die, Question question = {});
    /// Random dice for the rest of the roll.
    Reply rollFor(Seat seat, Question question = {});
    /// The prompt's reactor does nothing, and so the roller's dice count.
    Reply letPass(Seat seat, Question question = {});
    void dropDice(Seat seat);
    /// Undoes at once what the seat may take back alone. Otherwise it asks the other army.
    void askUndo(Seat seat);
    /// That army's reply. The one that asked can only drop its request.
    void answerUndo(Seat seat, bool agrees);

    // The rest is the referee's.
    /// Takes back the last die, even of a roll that is complete; or else the last answer.
    void correct();
    /// Dice in hand go first. After that it goes by History's undo groups.
    void undo();
    void redo();
    /// Undoes or redoes until that many answers stand.
    void jumpTo(std::size_t answers);
    void setLabel(const files::BattleRecord::Label& label);

    const QString& path() const { return m_file.path(); }
    /// Nothing has been answered, so nothing is lost by starting again.
    bool isUntouched() const { return path().isEmpty(); }
    /// It was begun here, and not read from a file.
    bool isNew() const { return m_isNew; }
    /// Gives it a file, though nothing has been answered.
    void keep() { save(); }
    /// Tries again if the last save failed.
    bool isSaved();

signals:
    void changed();
    void restarted();
    void warned(const QString& text);

private:
    Refusal whyNotAsked(Question question) const;
    Refusal whyNotFrom(Seat seat, const Answer& answer) const;
    bool awaitsReaction(Seat seat) const;
    Reply castDice(Seat seat);
    void deal();
    void seek(std::size_t answers);
    void save();

    files::BattleRecord m_record;
    BattleFile m_file;
    bool m_isNew;
    bool m_hasBoard = true;
    DiceInHand m_dice;
    /// The question at which a reactor last let the dice count.
    Question m_passed;
    /// The army that last asked for an undo, and the question at which it did.
    std::pair<Side, Question> m_undoAsked;
};

} // namespace acies::table
