#pragma once

#include "app/referee/board_input.h"
#include "app/referee/card_grid.h"
#include "app/referee/commands.h"
#include "app/referee/offer_list.h"
#include "app/referee/override_panel.h"

namespace acies::referee {

/// Turns a key into a die, an offer, an override or a move of the cursor.
class KeyInput {
    Q_DECLARE_TR_FUNCTIONS(KeyInput)

public:
    KeyInput(RefereeSeat& seat, OfferList& offers, const CardGrid& cards, OverridePanel& overrides)
        : m_seat(seat), m_board(seat), m_offers(offers), m_cards(cards), m_overrides(overrides) {}

    /// Returns whether the key meant anything.
    bool press(int key, const QString& text, Qt::KeyboardModifiers modifiers);

private:
    using Tool = Interaction::Tool;

    void pressEnter();
    void pressLetter(const QString& typed);
    /// `command` is null for a key that has none.
    QString whyNot(const QString& typed, const Command* command) const;
    void nameHex(int key, const QString& text, bool moves);
    bool steer(int key, bool moves, bool gathers);
    void actAtCursor(bool moves, bool gathers);

    RefereeSeat& m_seat;
    BoardInput m_board;
    OfferList& m_offers;
    const CardGrid& m_cards;
    OverridePanel& m_overrides;
};

} // namespace acies::referee
