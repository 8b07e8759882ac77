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
    /// Shows it on the board; -1 for none.
    Q_INVOKABLE void consider(int row);
    /// Both return whether there was such a button.
    bool chooseDefault();
    bool chooseByKey(const QString& key);

private:
    struct KeptKey {
        Answer answer;
        QString key;
    };

    void addCardsFor(const Answer& action);
    void addGeneralsFor(const std::vector<Answer>& plays);
    void addRepliesTo(const MoveQuestion& question);
    void addOffers();
    void assignKeys();
    bool chooseIf(const std::function<bool(const OfferRow&)>& isMeant);

    RefereeSeat& m_seat;
    std::vector<Answer> m_options;
    std::vector<Button> m_buttons;
    std::vector<KeptKey> m_keys;
    int m_turn = 0;
    Key m_question;
    ui::SteadyRows<OfferRow>* m_rows = new ui::SteadyRows<OfferRow>(5, this);
};

} // namespace acies::referee
