#pragma once

#include "app/referee/referee_rows.h"
#include "app/referee/referee_seat.h"

namespace acies::referee {

/// In Epic, the three sections of the army whose turn it is, as they lie on the screen. Otherwise it is empty.
class GeneralsBar : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The referee has one.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)

public:
    GeneralsBar(RefereeSeat& seat, QObject* parent);

    void refresh();
    bool isEmpty() const { return m_rows->count() == 0; }
    /// Gives that general the card that waits for one. Otherwise it shows his section, or the whole board
    /// again.
    Q_INVOKABLE void pick(int row);
    /// The view has gone to the whole board.
    Q_INVOKABLE void leave();

signals:
    /// With no hexes, the whole board.
    void wentTo(const std::vector<acies::Hex>& hexes);

private:
    /// From the screen's left, which is either army's left or right.
    Section sectionAt(int row) const;
    std::optional<int> rowThatIsDue() const;
    void goTo(std::optional<int> row);
    void describe();

    RefereeSeat& m_seat;
    std::optional<int> m_shown;
    /// The view follows play only when this changes, so that the referee may look elsewhere meanwhile.
    std::optional<int> m_due;
    ancients::Phase m_phase = ancients::Phase::SetUp;
    ui::Rows<GeneralRow>* m_rows = new ui::Rows<GeneralRow>(this);
};

} // namespace acies::referee
