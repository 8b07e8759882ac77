#pragma once

#include "app/referee/gestures.h"
#include "app/referee/interaction.h"
#include "app/table/table.h"

#include <QPointer>

namespace acies::referee {

/// The window's or a phone's place at one table: the view that it shows, the interaction in hand, and the last
/// refusal.
class RefereeSeat : public QObject {
    Q_OBJECT

public:
    explicit RefereeSeat(QObject* parent, Seat seat = Seat::referee(), bool hasKeys = true)
        : QObject(parent), m_seat(seat), m_hasKeys(hasKeys) {}

    Seat seat() const { return m_seat; }
    bool hasKeys() const { return m_hasKeys; }

    /// With no table, there is only `why`.
    void sitAt(table::Table* table, const QString& why = {});
    bool isActive() const { return m_view.has_value() && m_table != nullptr; }
    table::Table& table() const { return *m_table; }
    const table::View& view() const { return *m_view; }
    const AnyBattle& battle() const { return m_view->battle; }
    const Gestures& gestures() const { return *m_gestures; }
    const Interaction& state() const { return m_state; }
    /// Call refresh() or moved() after a change.
    Interaction& state() { return m_state; }
    const QString& refusal() const { return m_refusal; }
    /// What was taken for granted, so as to go on with the last input.
    const QString& notice() const { return m_notice; }

    /// Sends something to the table, and then shows what came of it once.
    bool send(const std::function<table::Table::Reply()>& how);
    /// The answers in turn, as far as they are allowed. Returns whether all were.
    bool give(const table::Offer& answers);
    /// Records that reply to the question about a move, and goes on with the action that waited for it.
    void settleMove(const Answer& reply);
    /// All of them, or none.
    void giveAll(const table::Offer& answers);
    /// Gives the answer, unless the turn's card must be asked for first.
    void propose(const Answer& answer);
    /// If choices stand before the next roll, each takes its usual answer.
    void addDie(int die);
    void rollForMe();
    /// For undo, redo and their like, which leave nothing pending.
    void rewind(const std::function<void(table::Table&)>& how);

    /// Undoes until that many answers stand. Returns false, having done nothing, if the seat may not.
    bool goBackTo(std::size_t answers);
    /// Like rewind(), unless a question of the window's own is all that there is to take back.
    void takeBack(const std::function<void(table::Table&)>& how);
    /// In strict play, goes back to before the piece in hand was picked to move. Returns whether there was one.
    bool putPieceBack();
    void refuse(const QString& why);
    void notify(const QString& what);
    void clearRefusal() { m_refusal.clear(); }
    void setTool(Interaction::Tool tool);
    void clearSelection();
    void refresh();

signals:
    void changed();
    /// Only what is pointed at has changed.
    void moved();
    /// It is at another battle now.
    void reseated();
    void pointedOut(acies::Hex hex);
    /// A key stands for one of the window's own commands.
    void commanded(const QString& command);

private:
    /// Leaves the question pending, if there is one.
    bool asksAboutMove(const table::Offer& action);
    /// Returns their labels; or nothing, having done nothing, if they would lead to no roll.
    std::optional<QStringList> takeUsualAnswers();
    QString wordsFor(const Event& refusal) const;

    Seat m_seat;
    bool m_hasKeys;
    QPointer<table::Table> m_table;
    std::optional<table::View> m_view;
    std::unique_ptr<Gestures> m_gestures;
    Interaction m_state;
    QString m_refusal;
    QString m_notice;
    bool m_isSending = false;
};

} // namespace acies::referee
