#pragma once

#include "app/referee/briefing.h"
#include "app/window/board_source.h"

namespace acies::referee {

/// Turns clicks, keys and buttons into answers to the battle, and saves it after each.
class Referee : public acies::window::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(acies::referee::Briefing* briefing MEMBER m_briefing CONSTANT)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool strict READ isStrict NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// The faces typed so far for the roll in hand.
    Q_PROPERTY(QStringList typed MEMBER m_typed NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    /// The name of the selected piece; empty for none.
    Q_PROPERTY(QString selected MEMBER m_selectedName NOTIFY changed)
    Q_PROPERTY(int blocks MEMBER m_blocks NOTIFY changed)
    Q_PROPERTY(int moved MEMBER m_moved NOTIFY changed)
    Q_PROPERTY(acies::window::RowModel* statuses MEMBER m_statuses CONSTANT)
    /// The pieces that the referee can put on the board.
    Q_PROPERTY(acies::window::RowModel* spares MEMBER m_spares CONSTANT)

public:
    explicit Referee(QObject* parent);

    void start(const Scenario& scenario, ancients::PlayOptions options);
    void resume(files::BattleRecord record, const QString& path);
    void close();

    bool isActive() const { return m_record.has_value(); }
    bool isStrict() const { return options().depth == ancients::Depth::Strict; }
    /// Nothing has been answered, so nothing is lost by starting again.
    bool isUntouched() const { return m_path.isEmpty(); }
    bool wasResumed() const { return m_resumed; }
    ancients::PlayOptions options() const;
    const ancients::Battle& battle() const { return m_record->battle(); }
    const QByteArray& bytes() const { return m_record->bytes(); }

    paint::Overlay overlay() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

    /// Returns whether the key meant anything.
    Q_INVOKABLE bool pressKey(int key, const QString& text);
    Q_INVOKABLE void addDie(const QString& face);
    Q_INVOKABLE void choose(int option);
    /// A row of the briefing's `cards`.
    Q_INVOKABLE void nameCard(int row) { choose(m_briefing->cards()->rows().at(row).value("option").toInt()); }
    bool canUndo() const { return isActive() && m_record->history().canUndo(); }
    bool canRedo() const { return isActive() && m_record->history().canRedo(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    // The referee's overrides.
    Q_INVOKABLE void setDice(int dice) { give({.verb = Verb::SetDice, .value = dice}); }
    Q_INVOKABLE void setBlocks(int blocks) {
        give({.verb = Verb::SetBlocks, .piece = m_selected, .value = blocks});
    }
    Q_INVOKABLE void setMoved(int hexes) {
        give({.verb = Verb::SetMoved, .piece = m_selected, .value = hexes});
    }
    Q_INVOKABLE void setStatus(int status, bool on);
    Q_INVOKABLE void removeSelected() { give({Verb::Remove, m_selected}); }
    Q_INVOKABLE void setBanners(int side, int banners) {
        give({.verb = Verb::SetBanners, .side = Side(side), .value = banners});
    }
    Q_INVOKABLE void giveTurn(int side) { give({.verb = Verb::SetTurn, .side = Side(side)}); }
    /// The next click puts that row of `spares` on the board.
    Q_INVOKABLE void pickSpare(int row);

signals:
    void changed();
    void notSaved(const QString& path, const acies::Problem& problem);

private:
    bool give(const Answer& answer);
    void save();
    void refresh();
    void listSpares();
    void click(Cell cell, PieceId piece);
    void drag(PieceId piece, Cell to, bool overrules);
    bool chooseWhere(const std::function<bool(const QVariantMap&)>& matches);

    std::optional<files::BattleRecord> m_record;
    QString m_path;
    bool m_resumed = false;
    bool m_saveFailed = false;
    Briefing* m_briefing;
    QStringList m_typed;
    QString m_refusal;
    PieceId m_selected;
    QString m_selectedName;
    int m_blocks = 0;
    int m_moved = 0;
    window::RowModel* m_statuses;
    window::RowModel* m_spares;
    std::vector<Answer> m_spareAnswers;
    std::optional<Answer> m_placing;
    Cell m_pressed;
    PieceId m_grabbed;
    Cell m_hover;
};

} // namespace acies::referee
