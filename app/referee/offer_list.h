#pragma once

#include "app/referee/referee_rows.h"
#include "app/referee/referee_seat.h"
#include "app/ui/common_rows.h"

namespace acies::referee {

/// The view's offers that need a button, each with its key.
class OfferList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The referee has one.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// On a free table, the cards that can be named for this turn.
    Q_PROPERTY(acies::ui::RowModel* cards MEMBER m_cardRows CONSTANT)

public:
    struct Button {
        table::Offer answers;
        OfferRow row;
    };

    OfferList(RefereeSeat& seat, QObject* parent) : QObject(parent), m_seat(seat) {}

    void refresh();
    const std::vector<Button>& buttons() const { return m_buttons; }
    /// The prompt's options, and the selected piece's.
    const std::vector<Answer>& options() const { return m_options; }

    /// Each of these takes a row of its list.
    Q_INVOKABLE void choose(int row);
    Q_INVOKABLE void nameCard(int row);
    /// Both return whether there was such a button.
    bool chooseDefault();
    bool chooseByKey(const QString& key);

private:
    void addCardsFor(const Answer& action);
    void addRepliesTo(const MoveQuestion& question);
    void addOffers();
    void assignKeys();
    bool chooseIf(const std::function<bool(const OfferRow&)>& isMeant);

    RefereeSeat& m_seat;
    std::vector<Answer> m_options;
    std::vector<Button> m_buttons;
    std::vector<Answer> m_cards;
    ui::Rows<OfferRow>* m_rows = new ui::Rows<OfferRow>(this);
    ui::Rows<ui::LabelRow>* m_cardRows = new ui::Rows<ui::LabelRow>(this);
};

} // namespace acies::referee
