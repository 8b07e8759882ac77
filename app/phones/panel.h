#pragma once

#include "app/phones/gallery.h"
#include "app/referee/briefing.h"
#include "app/referee/card_grid.h"
#include "app/referee/combat_card.h"
#include "app/referee/offer_list.h"
#include "app/referee/override_panel.h"

#include <QJsonObject>

namespace acies::phones {

/// One seat's question, dice and answers on a phone, from the same parts as the window's.
class Panel : public QObject {
    Q_OBJECT

public:
    Panel(Seat seat, Gallery& gallery) : m_gallery(gallery), m_seat(this, seat, false) {}

    referee::RefereeSeat& seat() { return m_seat; }
    const referee::OfferList& offers() const { return m_offers; }
    /// In the language in use.
    QJsonObject json();
    /// Whether the action was meant for the present question. If not, the seat is told so.
    bool isInTime(const QJsonObject& action);
    /// An action that is not on offer does nothing.
    void act(const QJsonObject& action);

private:
    QJsonObject diceJson();
    QJsonArray cardsJson();
    QString waitingText() const;
    bool rolls() const;

    Gallery& m_gallery;
    referee::RefereeSeat m_seat;
    referee::OfferList m_offers{m_seat, this};
    referee::CardGrid m_cards{m_seat, this};
    referee::OverridePanel m_overrides{m_seat, this};
    referee::CombatCard m_combat{this};
    referee::Briefing m_briefing{this};
};

} // namespace acies::phones
