#pragma once

#include "app/referee/battle_file.h"
#include "app/referee/briefing.h"
#include "app/ui/board_source.h"

namespace acies::referee {

/// One battle. It turns clicks, keys and buttons into answers, and saves the battle after each.
class Referee : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes one for each table.")
    Q_PROPERTY(acies::referee::Briefing* briefing MEMBER m_briefing CONSTANT)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool strict READ isStrict NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// The faces typed so far for the roll in hand.
    Q_PROPERTY(QStringList typed MEMBER m_typed NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    /// A line about the tool in hand, such as what blocks a line of sight.
    Q_PROPERTY(QString hint READ hint NOTIFY overlayChanged)
    Q_PROPERTY(bool namingHex READ isNamingHex NOTIFY overlayChanged)
    /// The name of the selected piece or hex, empty for none; and its figures.
    Q_PROPERTY(QString selected MEMBER m_selectedName NOTIFY changed)
    Q_PROPERTY(QString card MEMBER m_card NOTIFY changed)
    Q_PROPERTY(Tool tool READ tool WRITE setTool NOTIFY changed)
    /// The board is seen from the top army's seat.
    Q_PROPERTY(bool turned MEMBER m_turned NOTIFY changed)
    /// The table, and each army's player.
    Q_PROPERTY(QStringList label READ label NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* options MEMBER m_optionRows CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* rollControls MEMBER m_rollRows CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* pieceControls MEMBER m_pieceRows CONSTANT)
    /// On a free table, the cards that can be named for this turn.
    Q_PROPERTY(acies::ui::RowModel* cards MEMBER m_cardRows CONSTANT)
    /// The pieces that the referee can put on the board.
    Q_PROPERTY(acies::ui::RowModel* spares MEMBER m_spareRows CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* roster MEMBER m_rosterRows CONSTANT)
    /// The start of each turn, whether it stands or has been undone.
    Q_PROPERTY(acies::ui::RowModel* timeline MEMBER m_timelineRows CONSTANT)

public:
    /// What a click or tap does. The last two stand in for Ctrl and Shift.
    enum Tool : std::uint8_t { Playing, Sighting, Gathering, Overruling };
    Q_ENUM(Tool)

    explicit Referee(QObject* parent);

    /// With no path, one is found at the first answer.
    void take(files::BattleRecord record, const QString& path);
    /// A quick ruling: no board is shown, and nothing is saved. A refused action leaves only its reason.
    void rule(AnyBattle battle, const Answer& action);
    void close(const QString& why = {});

    bool isActive() const { return m_record.has_value(); }
    bool isStrict() const { return isActive() && m_view->isStrict(); }
    /// Nothing has been answered, so nothing is lost by starting again.
    bool isUntouched() const { return path().isEmpty(); }
    const QString& path() const { return m_file.path(); }
    /// Tries again if the last save failed.
    bool isSaved();
    void retranslate() {
        m_refusal.clear();
        refresh();
    }
    const files::BattleRecord& record() const { return *m_record; }
    const AnyBattle& battle() const { return m_record->battle(); }
    const GameView& view() const { return *m_view; }

    paint::Overlay overlay() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    QString hint() const;
    bool isNamingHex() const { return m_naming.has_value(); }
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    QStringList label() const;
    Q_INVOKABLE void setLabel(const QString& table, const QString& first, const QString& second);

    /// The answers in turn, as far as they are allowed. Returns whether all were.
    bool give(const std::vector<Answer>& answers);
    /// Returns whether the key meant anything.
    Q_INVOKABLE bool pressKey(int key, const QString& text, int modifiers);
    /// A face's id, or a digit.
    Q_INVOKABLE void addDie(const QString& face);
    Q_INVOKABLE void rollForMe();
    /// Takes back the last die, even of a roll that is complete; or else the last choice.
    Q_INVOKABLE void correct();
    /// Each of these takes a row of its list.
    Q_INVOKABLE void choose(int option);
    Q_INVOKABLE void nameCard(int row);
    Q_INVOKABLE void pickSpare(int row);
    Q_INVOKABLE void jumpTo(int row);
    /// Selects a piece of the roster, and brings it into view.
    Q_INVOKABLE void pointOut(int piece);
    /// A control's + or −.
    Q_INVOKABLE void work(const QString& id, bool less);
    /// Presses a control itself. For a pair of − and + on a rating or level, that says the value is the printed
    /// one.
    Q_INVOKABLE void confirm(const QString& id);
    Q_INVOKABLE void setScore(int side, int points) {
        give({{.verb = m_view->score(Side(side)).setBy, .side = Side(side), .value = points}});
    }
    Q_INVOKABLE void giveTurn(int side) { give({{.verb = Verb::SetTurn, .side = Side(side)}}); }
    Q_INVOKABLE void dropToFreeTable() { give({{Verb::FreeTable}}); }

    bool canUndo() const { return isActive() && m_record->history().canUndo(); }
    bool canRedo() const { return isActive() && m_record->history().canRedo(); }
    /// A roll goes with the choices that it brought, and a group's drag as one.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

signals:
    void changed();
    void warned(const QString& text);

private:
    /// A button: one answer, or a few that it takes to get there.
    struct Offer {
        std::vector<Answer> answers;
        QString label;
        QString key;
        bool isDefault = false;
    };

    // referee.cpp
    void seek(std::ptrdiff_t by);
    void answerTheObvious();
    void save();
    void refresh();
    void clearSelection();
    /// All of the answers, or none if one would be refused.
    void giveWhole(const std::vector<Answer>& answers);
    /// The prompt that is shown.
    const GameView& ahead() const { return m_aheadView ? *m_aheadView : *m_view; }
    /// Gives the answer, unless the turn's card must be asked for first.
    void propose(const Answer& answer);

    // referee_offers.cpp
    void listOffers();
    void listControls();
    void listTimeline();
    QString ownQuestion() const;
    bool hasJustDeclared() const;

    // referee_pointer.cpp
    PieceId pieceUnder(Cell cell, bool onCaption) const;
    void click(Cell cell, PieceId piece);
    void gather(PieceId piece);
    void drag(PieceId piece, Cell from, Cell to, bool overrules);
    void dragGroup(std::vector<PieceId> group, Cell from, Cell to);

    // referee_keys.cpp
    bool nameHex(int key, const QString& text, bool moves);
    bool steer(int key, bool moves, bool gathers);
    bool pressLetter(const QString& typed);
    void actAtCursor(bool moves, bool gathers);

    std::optional<files::BattleRecord> m_record;
    std::unique_ptr<GameView> m_view;
    /// While a defender is asked whether it evades: the battle if it stands, whose dice can be typed at once.
    std::optional<AnyBattle> m_ahead;
    std::unique_ptr<GameView> m_aheadView;
    bool m_bare = false;
    BattleFile m_file;

    Briefing* m_briefing;
    /// The prompt's, and the selected piece's.
    std::vector<Answer> m_options;
    std::vector<Offer> m_offers;
    Controls m_controls;
    Controls m_spares;
    std::vector<Answer> m_cards;
    std::vector<std::size_t> m_turnStarts;
    ui::RowModel* m_optionRows;
    ui::RowModel* m_rollRows;
    ui::RowModel* m_pieceRows;
    ui::RowModel* m_cardRows;
    ui::RowModel* m_spareRows;
    ui::RowModel* m_timelineRows;
    ui::RowModel* m_rosterRows;
    QString m_refusal;
    QString m_selectedName;
    QString m_card;

    QStringList m_typed;
    /// The last roll, in the order in which it was typed.
    QStringList m_lastTyped;
    /// An action that waits for the turn's card to be named.
    std::optional<Answer> m_awaitsCard;
    /// An override that waits for a hex.
    std::optional<Answer> m_placing;
    /// The name of a hex, as far as it has been typed.
    std::optional<QString> m_naming;
    Tool m_tool = Playing;
    bool m_turned = false;
    PieceId m_selected;
    Cell m_selectedCell;
    std::vector<PieceId> m_group;
    Cell m_pressed;
    PieceId m_grabbed;
    bool m_sweeping = false;
    Cell m_hover;
    Cell m_cursor;
    bool m_showsCursor = false;
};

} // namespace acies::referee
