#pragma once

#include "app/phones/panel.h"
#include "app/referee/quick_question.h"

namespace acies::phones {

/// A phone's own quick ruling, under the rules of its table's battle.
class QuickPanel {
public:
    /// The phone's army, if it has one, is the one that acts at first.
    QuickPanel(const AnyBattle& battle, Side side, Gallery& gallery);

    QJsonObject json();
    void act(const QJsonObject& action);

private:
    static void fillIn(forms::Form& form, const QJsonObject& action);

    Gallery& m_gallery;
    gboh::Charts m_charts;
    Panel m_panel;
    referee::QuickQuestion m_question{m_charts, nullptr};
};

} // namespace acies::phones
