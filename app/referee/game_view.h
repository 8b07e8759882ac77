// What the referee screen needs of a game system. A view reads one moment of a battle, and decides no rule.
#pragma once

#include "app/paint/overlay.h"
#include "app/ui/row_model.h"
#include "model/systems/any_battle.h"

#include <QStringList>

namespace acies::referee {

/// A button, a tick or a pair of − and +, which overrules something.
struct Control {
    /// Unique on the screen.
    QString id;
    QString label;
    /// For `answer`, which for a stepper is the +.
    QString key;
    Answer answer;
    /// A tick's state.
    std::optional<bool> isOn;
    /// A stepper's −.
    std::optional<Answer> less;
    QString lessKey;
};
using Controls = std::vector<Control>;
/// The answer's value, one more or one less.
Control stepper(const QString& id, const QString& label, Answer now, const QString& moreKey = {},
                const QString& lessKey = {});

class GameView {
public:
    /// The battle must outlive the view. With `bare` there is no board, and so no hex is named.
    static std::unique_ptr<GameView> of(const AnyBattle& battle, bool bare);
    GameView(const AnyBattle& battle, bool bare) : m_battle(battle), m_bare(bare) {}
    Q_DISABLE_COPY_MOVE(GameView)
    virtual ~GameView() = default;

    const AnyBattle& battle() const { return m_battle; }
    const Prompt& prompt() const { return m_battle.prompt(); }
    Hex hex(Cell cell) const { return m_battle.board().hex(cell); }
    bool isBare() const { return m_bare; }
    /// Empty for an event that means nothing without a board.
    QString words(const Event& event) const;
    QString name(PieceId piece) const;
    QString name(Cell cell) const { return QString::fromStdString(m_battle.board().name(cell)); }
    QString name(Side side) const;

    virtual bool isStrict() const { return false; }
    virtual PieceAt facts(PieceId piece) const = 0;
    bool isLeader(PieceId piece) const { return std::string_view(facts(piece).type) == "leader"; }
    /// The units from the top down, then the leaders.
    virtual std::vector<PieceId> piecesAt(Cell cell) const = 0;
    /// The hex by which an override places the piece.
    virtual Cell anchorOf(PieceId piece) const { return m_battle.cellOf(piece); }

    virtual paint::Scene scene() const = 0;
    /// Adds what is this system's own: the hexes round the selected piece, retreat paths, and changes since
    /// `before`.
    virtual void decorate(paint::Overlay& overlay, PieceId selected, const AnyBattle& before) const = 0;
    struct Sight {
        QString verdict;
        std::vector<Cell> blockers;
    };
    virtual Sight sight(Cell from, Cell to) const = 0;

    /// The answer that a click on `piece` in `cell` looks like, whether or not it is allowed.
    virtual std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const = 0;
    /// Whether an option needs a button. The rest are picked on the board.
    virtual bool isListed(const Answer& option, PieceId selected) const = 0;
    /// What it says, with its consequence.
    virtual QString label(const Answer& option) const = 0;

    struct Score {
        QString text;
        int points = 0;
        /// 0 for an army that has no goal or limit.
        int limit = 0;
        QString detail;
        bool takesTurns = true;
        bool isActive = false;
        Verb setBy = Verb::SetBanners;
    };
    virtual Score score(Side side) const = 0;
    virtual QString turn() const = 0;
    virtual Events reminders() const = 0;
    /// The piece's figures under this scenario's rules.
    virtual QStringList card(PieceId piece) const = 0;

    /// For the selected piece and hex, either of which may be none.
    virtual Controls pieceControls(PieceId piece, Cell cell) const = 0;
    /// For the roll in hand.
    virtual Controls rollControls() const = 0;
    /// Pieces that can be put on the board; their answers lack only a hex.
    virtual Controls spares() const = 0;
    /// Every piece's state, where there are too many to read it off the board.
    virtual ui::RowModel::Rows roster() const { return {}; }

    // A strict battle with many counters needs these too.

    /// What the selected piece may do which the prompt does not list.
    virtual std::vector<Answer> answersFor(PieceId /*selected*/) const { return {}; }
    /// The answer that a drag stands for, whether or not it is allowed.
    virtual std::optional<Answer> meaningOfDrag(PieceId /*piece*/, Cell /*from*/, Cell /*to*/,
                                                PieceId /*selected*/) const {
        return std::nullopt;
    }
    /// Shows where such an answer would lead.
    virtual void preview(paint::Overlay& /*overlay*/, const Answer& /*answer*/) const {}
    /// The piece to keep selected after that answer, since it may do more.
    virtual PieceId stillInHand(const Answer& /*answer*/) const { return {}; }
    /// Whether Enter takes the option. At rest it only ever ends a phase.
    virtual bool isDefault(const Answer& option) const {
        return prompt().atRest ? option.verb == Verb::Done : option == prompt().options.front();
    }
    /// The key that an option always has, if any.
    virtual QString keyOf(const Answer& option) const;
    /// Who acts next, and what the lit pieces are.
    virtual QString outlook() const { return {}; }
    /// An action is so long that the table is told after each roll, and overrides show only with their tool.
    virtual bool hasLongActions() const { return false; }

private:
    const AnyBattle& m_battle;
    bool m_bare;
};

std::unique_ptr<GameView> ancientsView(const AnyBattle& battle, bool bare);
std::unique_ptr<GameView> gbohView(const AnyBattle& battle, bool bare);

} // namespace acies::referee
