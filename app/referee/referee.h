#pragma once

#include "app/referee/briefing.h"
#include "app/referee/combat_card.h"
#include "app/referee/generals_bar.h"
#include "app/referee/key_input.h"
#include "app/referee/pointer_input.h"

namespace acies::referee {

/// The referee's screen for one table, as QML binds to it. It passes input on to the translators, and the view
/// on to the lists and the board.
class Referee : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("There is one for each table.")
    Q_PROPERTY(acies::referee::Briefing* briefing MEMBER m_briefing CONSTANT)
    Q_PROPERTY(acies::referee::CombatCard* combat MEMBER m_combat CONSTANT)
    Q_PROPERTY(acies::referee::CardGrid* cards MEMBER m_cards CONSTANT)
    Q_PROPERTY(acies::referee::GeneralsBar* generals MEMBER m_generals CONSTANT)
    Q_PROPERTY(acies::referee::OfferList* offers MEMBER m_offers CONSTANT)
    Q_PROPERTY(acies::referee::OverridePanel* overrides MEMBER m_overrides CONSTANT)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool strict READ isStrict NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)
    Q_PROPERTY(QString hint READ hint NOTIFY overlayChanged)
    Q_PROPERTY(Tool tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(bool turned READ isTurned WRITE setTurned NOTIFY changed)
    /// The table; each army's player or commander; then each army's generals, from its left.
    Q_PROPERTY(QStringList label READ label NOTIFY changed)

public:
    /// Interaction::Tool, for QML.
    enum Tool : std::uint8_t { Playing, Sighting, Gathering, Overruling };
    Q_ENUM(Tool)

    explicit Referee(QObject* parent);

    RefereeSeat& seat() const { return *m_seat; }
    GeneralsBar& generals() const { return *m_generals; }
    OfferList& offers() const { return *m_offers; }
    OverridePanel& overrides() const { return *m_overrides; }
    table::Table& table() const { return m_seat->table(); }
    const AnyBattle& battle() const { return table().battle(); }

    paint::Overlay overlay() const override;
    bool press(const Pointer& pointer) override { return m_pointer.press(pointer); }
    void move(const Pointer& pointer) override { m_pointer.move(pointer); }
    void release(const Pointer& pointer) override { m_pointer.release(pointer); }
    /// Returns whether the key meant anything.
    Q_INVOKABLE bool pressKey(int key, const QString& text, int modifiers) {
        return m_keys.press(key, text, Qt::KeyboardModifiers(modifiers));
    }

    bool isActive() const { return m_seat->isActive(); }
    bool isStrict() const { return isActive() && battle().isStrict(); }
    bool canUndo() const { return isActive() && m_seat->view().canUndo; }
    bool canRedo() const { return isActive() && m_seat->view().canRedo; }
    QString refusal() const { return m_seat->refusal(); }
    QString notice() const { return m_seat->notice(); }
    QString hint() const;
    Tool tool() const { return static_cast<Tool>(m_seat->state().tool); }
    void setTool(Tool tool) { m_seat->setTool(static_cast<Interaction::Tool>(tool)); }
    bool isTurned() const { return m_seat->state().isTurned; }
    void setTurned(bool turned);
    QStringList label() const;

    Q_INVOKABLE void setLabel(const QStringList& names);
    /// A face's index, or a digit.
    Q_INVOKABLE void addDie(int die) { m_seat->addDie(die); }
    Q_INVOKABLE void rollForMe() { m_seat->rollForMe(); }
    Q_INVOKABLE void correct() { m_seat->takeBack(&table::Table::correct); }
    Q_INVOKABLE void undo() { m_seat->takeBack(&table::Table::undo); }
    Q_INVOKABLE void redo() { m_seat->rewind(&table::Table::redo); }
    /// To a row of the timeline.
    Q_INVOKABLE void jumpTo(int row);
    /// Selects a piece of the roster, and brings it into view.
    Q_INVOKABLE void pointOut(int piece);

signals:
    void changed();

private:
    void show();
    /// Returns what the last answer set in motion.
    std::vector<Motion> showBoard();

    RefereeSeat* m_seat = new RefereeSeat(this);
    Briefing* m_briefing = new Briefing(this);
    CombatCard* m_combat = new CombatCard(this);
    CardGrid* m_cards = new CardGrid(*m_seat, this);
    GeneralsBar* m_generals = new GeneralsBar(*m_seat, this);
    OfferList* m_offers = new OfferList(*m_seat, this);
    OverridePanel* m_overrides = new OverridePanel(*m_seat, this);
    PointerInput m_pointer{*m_seat};
    KeyInput m_keys{*m_seat, *m_offers, *m_cards, *m_overrides};
    /// What the board shows, so that only a change is drawn.
    std::optional<AnyBattle> m_drawn;
    QString m_language;
    std::vector<Hex> m_focus;
};

} // namespace acies::referee
