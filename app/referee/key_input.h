#pragma once

#include "app/referee/board_input.h"
#include "app/referee/offer_list.h"
#include "app/referee/override_panel.h"

namespace acies::referee {

/// Turns a key into a die, an offer, an override or a move of the cursor.
class KeyInput {
    Q_DECLARE_TR_FUNCTIONS(KeyInput)

public:
    KeyInput(RefereeSeat& seat, OfferList& offers, OverridePanel& overrides)
        : m_seat(seat), m_board(seat), m_offers(offers), m_overrides(overrides) {}

    /// Returns whether the key meant anything.
    bool press(int key, const QString& text, Qt::KeyboardModifiers modifiers);

private:
    using Tool = Interaction::Tool;

    void pressEnter();
    bool pressLetter(const QString& typed);
    void nameHex(int key, const QString& text, bool moves);
    bool steer(int key, bool moves, bool gathers);
    void actAtCursor(bool moves, bool gathers);

    RefereeSeat& m_seat;
    BoardInput m_board;
    OfferList& m_offers;
    OverridePanel& m_overrides;
};

} // namespace acies::referee
