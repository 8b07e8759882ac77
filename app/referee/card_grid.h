#pragma once

#include "app/referee/referee_rows.h"
#include "app/referee/referee_seat.h"

namespace acies::referee {

/// Every kind of card in the deck, each always in the same place, whether or not it can be named now.
class CardGrid : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The referee has one.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// The cards in the longest column.
    Q_PROPERTY(int depth MEMBER m_depth NOTIFY changed)
    /// Play waits for a card.
    Q_PROPERTY(bool due MEMBER m_isDue NOTIFY changed)
    /// Some card can be named.
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    /// Words that a card's name must hold.
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)

public:
    CardGrid(RefereeSeat& seat, QObject* parent) : QObject(parent), m_seat(seat) {}

    /// Whether an option is picked here, and so needs no button.
    static bool takes(const Answer& option) {
        return option.verb == Verb::Play || option.verb == Verb::Draw || option.verb == Verb::Discard;
    }

    void refresh();
    bool isOpen() const { return !m_answers.empty(); }
    QString filter() const { return m_filter; }
    void setFilter(const QString& filter);
    /// A card's row is its index.
    Q_INVOKABLE void pick(int card);
    /// The first that passes the filter and can be named; -1 for none.
    Q_INVOKABLE int firstMatch() const;

signals:
    void changed();

private:
    std::multimap<int, table::Offer> answersNow() const;

    RefereeSeat& m_seat;
    std::multimap<int, table::Offer> m_answers;
    QString m_filter;
    bool m_isDue = false;
    int m_depth = 0;
    ui::Rows<CardRow>* m_rows = new ui::Rows<CardRow>(this);
};

} // namespace acies::referee
