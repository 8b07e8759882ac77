// Commands & Colors: Ancients on the referee screen.
#include "app/referee/game_view.h"
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/terms.h"
#include "model/ancients/combat/sight.h"
#include "model/ancients/flips.h"
#include "model/ancients/foresight.h"
#include "model/ancients/unit_card.h"
#include "model/hex/sight_line.h"

#include <QCoreApplication>

namespace acies::referee {
namespace {

using ancients::Mark;
using text::filled;

class AncientsView : public GameView {
    Q_DECLARE_TR_FUNCTIONS(AncientsView)

public:
    AncientsView(const AnyBattle& any, bool bare) : GameView(any, bare), m_table(any.ancients()->table()) {}

    bool isStrict() const override { return m_table.isStrict(); }
    PieceAt facts(PieceId piece) const override {
        return {piece, m_table[piece].at, m_table.figures(piece).id};
    }
    std::vector<PieceId> piecesAt(Cell cell) const override {
        std::vector<PieceId> found{m_table.unitAt(cell), m_table.leaderAt(cell)};
        std::erase(found, PieceId());
        return found;
    }

    paint::Scene scene() const override {
        paint::Scene scene = paint::groundOf(text::inLanguageInUse(m_table.rules.scenario));
        for (int index = 0; index < m_table.board().size(); ++index)
            if (m_table.state.hexes[index].razed)
                scene.map.ground[hex(Cell(index))].kind.clear();
        for (const PieceId id : m_table.pieces()) {
            const ancients::PieceState& piece = m_table[id];
            const ancients::Roster& roster = m_table.rules.facts(id);
            if (!piece.at)
                continue;
            paint::ScenePiece& drawn =
                scene.pieces.emplace_back(paint::ScenePiece{hex(piece.at),
                                                            piece.side.index(),
                                                            piece.type,
                                                            piece.blocks,
                                                            piece.startBlocks,
                                                            QString::fromStdString(roster.name),
                                                            {},
                                                            QString::fromStdString(roster.tag),
                                                            QString::fromStdString(roster.force)});
            const auto carries = [&](const auto& special) { return special->carriesPilum(m_table, id); };
            drawn.markers.set(paint::Marker::Pilum, std::ranges::any_of(m_table.rules.specials, carries));
            drawn.markers.set(paint::Marker::Refuge, piece.has(Mark::Refuge));
            drawn.markers.set(paint::Marker::Battled, piece.has(Mark::Battled));
        }
        return scene;
    }

    void decorate(paint::Overlay& overlay, PieceId /*selected*/, const AnyBattle& before) const override {
        if (isStrict() && m_table.turn().phase == ancients::Phase::Orders)
            for (const PieceId piece : m_table.pieces())
                if (m_table[piece].has(Mark::Ordered) && m_table[piece].at)
                    overlay.badges.push_back({hex(m_table[piece].at), QStringLiteral("✓")});
        for (const Answer& option : prompt().options) {
            if (option.verb != Verb::Retreat || !option.cell || !m_table.isUnit(option.piece))
                continue;
            overlay.arrows.push_back({pathOf(m_table, option.piece, option.cell), paint::Arrow::Kind::Way});
            if (const int lost = ancients::blocksForRetreat(*battle().ancients(), option); lost > 0)
                overlay.badges.push_back({hex(option.cell), u'−' + QString::number(lost)});
        }
        const ancients::Table then = before.ancients()->table();
        for (const PieceId piece : then.pieces()) {
            const ancients::PieceState& now = m_table[piece];
            if (!then[piece].at || (now.isLeader() && m_table.unitAt(now.at) && then.unitAt(then[piece].at)))
                continue;
            if (now.at && now.moved > then[piece].moved && now.at != then[piece].at)
                overlay.arrows.push_back({{hex(then[piece].at), hex(now.at)}});
            else if (now.at && now.at != then[piece].at)
                overlay.arrows.push_back({pathOf(then, piece, now.at), paint::Arrow::Kind::Retreat});
            if (const int gained = now.blocks - then[piece].blocks; gained != 0 && !now.isLeader())
                overlay.badges.push_back({hex(now.at ? now.at : then[piece].at),
                                          (gained > 0 ? u'+' : u'−') + QString::number(std::abs(gained))});
        }
    }

    Sight sight(Cell from, Cell to) const override {
        if (m_table.board().distance(from, to) > ancients::longestRange)
            return {tr("That is farther than anything can fire.")};
        const Refusal blocked = ancients::whyNoSight(m_table, from, to);
        Sight found{blocked ? words(*blocked) : tr("The line of sight is clear.")};
        const SightLine line = sightLine(hex(from), hex(to));
        for (const std::vector<Hex>* hexes : {&line.crossed, &line.left, &line.right})
            for (const Hex between : *hexes)
                if (const Cell cell = m_table.board().cell(between);
                    blocked && cell && ancients::obstructs(m_table, from, to, cell))
                    found.blockers.push_back(cell);
        return found;
    }

    std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const override {
        const PieceId there = m_table.pieceAt(cell);
        for (const Answer& option : prompt().options) {
            const bool picks =
                option.verb == Verb::Order || option.verb == Verb::Pick || option.verb == Verb::Restore;
            if (option.verb == Verb::Attack || option.verb == Verb::Fire
                    ? option.piece == actor && option.target == there
                : picks ? option.piece == piece
                        : option.verb != Verb::Use && option.cell == cell)
                return option;
        }
        const Verb usual = prompt().options.empty() ? Verb::Done : prompt().options.front().verb;
        if (prompt().atRest && m_table.isUnit(actor) && there && m_table[there].side != m_table[actor].side)
            return Answer{m_table.distance(actor, there) > 1 && m_table.missiles(actor).range > 0
                              ? Verb::Fire
                              : Verb::Attack,
                          actor, there};
        if (piece && (usual == Verb::Order || usual == Verb::Restore))
            return Answer{usual, piece};
        if (!piece && std::ranges::any_of(prompt().options,
                                          [](const Answer& one) { return one.cell && one.verb != Verb::Use; }))
            return Answer{.verb = usual == Verb::Done ? Verb::Move : usual, .piece = actor, .cell = cell};
        return std::nullopt;
    }

    bool isListed(const Answer& option, PieceId selected) const override {
        constexpr std::size_t few = 9;
        if (!option.piece || (option.piece == selected && !option.cell) ||
            (option.verb == Verb::Use && option.target == selected && selected))
            return true;
        if (!prompt().atRest || isStrict()) {
            // An attached leader is a small thing to click.
            const bool isAttached =
                m_table[option.piece].isLeader() && !m_table.isLoneLeader(option.piece) && !option.cell;
            if (prompt().options.size() <= few || isAttached || option.verb == Verb::Restore ||
                (option.verb == Verb::Retreat && !option.cell))
                return true;
        }
        // A unit that returns has a button for each hex, so those wait until the hex is picked.
        return option.verb == Verb::Use && !m_table.onBoard(option.piece) && !option.cell;
    }

    QString label(const Answer& option) const override {
        const int value = option.value;
        switch (option.verb) {
        case Verb::Draw:
        case Verb::Discard:
        case Verb::Play: return text::term("card", figuresOf(static_cast<ancients::Card>(value)).id);
        case Verb::Order:
        case Verb::Pick: return name(option.piece);
        case Verb::Place:
        case Verb::Move: return name(option.cell);
        case Verb::Retreat:
            if (const int lost = ancients::blocksForRetreat(*battle().ancients(), option); lost > 0)
                return filled(tr("%1: lose %n block(s)", nullptr, lost), {name(option.cell)});
            return option.cell ? name(option.cell) : tr("Off the board: no banner");
        case Verb::Attack: return filled(tr("Attack %1"), {name(option.target)});
        case Verb::Fire: return filled(tr("Fire at %1"), {name(option.target)});
        case Verb::Stand: return tr("Stand");
        case Verb::Evade:
            return filled(tr("Evade: only %1 hits, no battle back"),
                          {text::term("face", idOf(m_table.figures(prompt().piece).colour))});
        case Verb::FirstStrike: return tr("First Strike: the defender rolls first");
        case Verb::Decline: return prompt().kind == Prompt::Kind::Roll ? tr("No battle back") : tr("Stay");
        case Verb::CancelSword: return tr("Cancel a sword: one hit fewer");
        case Verb::CancelFlag: return tr("Take the sword: he may cancel a flag");
        case Verb::IgnoreFlags: return flagsLabel(option);
        case Verb::Advance:
            return isBare() ? tr("Advance") : filled(tr("Advance into %1"), {name(option.cell)});
        case Verb::Rally: return filled(tr("Rally card (%1)"), {name(option.side)});
        case Verb::Restore:
            return filled(tr("%1, with a %2: back to %n block(s)", nullptr, m_table[option.piece].blocks + 1),
                          {name(option.piece), text::term("face", faceIds[value])});
        case Verb::Use: {
            const Event label = m_table.rules.specials[value]->label(m_table, option);
            return label.key == "use.note"_say ? text::ruleHeading(label.rule, m_table.rules.scenario)
                                               : words(label);
        }
        case Verb::EndTurn: return tr("End the turn");
        default:
            return m_table.turn().phase == ancients::Phase::SetUp ? tr("Set up the rest as suggested")
                                                                  : tr("Done");
        }
    }

    Score score(Side side) const override {
        const ancients::ArmyState& army = m_table.army(side);
        const auto goal = m_table.rules.goals[side.index()];
        return {.text = goal ? filled(tr("%1 of %n banner(s)", nullptr, *goal), {QString::number(army.banners)})
                             : tr("No banners"),
                .points = army.banners,
                .limit = goal.value_or(0),
                .detail = filled(tr("Command %1"), {QString::number(army.command)}),
                .isActive = side == m_table.turn().side};
    }

    QString turn() const override {
        const ancients::Turn& turn = m_table.turn();
        const QString number = turn.number == 0
                                   ? tr("Setting up")
                                   : filled(tr("Turn %1"), {QString::number(m_table.army(turn.side).turns)});
        return turn.acting == ancients::Card::None
                   ? number
                   : filled(tr("%1, %2"), {number, text::term("card", figuresOf(turn.acting).id)});
    }

    Events reminders() const override {
        Events found;
        // These have their buttons only once a piece or hex is picked.
        for (const Answer& option : prompt().options)
            if (const RuleRef rule =
                    option.verb == Verb::Use ? m_table.rules.specials[option.value]->rule : RuleRef();
                rule.setting >= 0 && option.piece &&
                (found.empty() || found.back().rule.setting != rule.setting))
                found.push_back(ancients::reminderOf(m_table, option));
        m_table.consult(&ancients::Special::remind, found);
        return found;
    }

    QStringList card(PieceId piece) const override {
        QStringList lines;
        for (const Event& line : ancients::unitCard(m_table, piece)) {
            const QString heading = text::ruleHeading(line.rule, m_table.rules.scenario);
            lines.append(heading.isEmpty() ? words(line) : filled(tr("%1 (%2)"), {words(line), heading}));
        }
        return lines;
    }

    Controls pieceControls(PieceId piece, Cell /*cell*/) const override {
        if (!piece)
            return {};
        const ancients::PieceState& state = m_table[piece];
        Controls controls{stepper("blocks", tr("%n block(s)", nullptr, state.blocks),
                                  {.verb = Verb::SetBlocks, .piece = piece, .value = state.blocks}, "+", "-"),
                          stepper("moved", filled(tr("Moved %1"), {QString::number(state.moved)}),
                                  {.verb = Verb::SetMoved, .piece = piece, .value = state.moved}, ".", ",")};
        for (const Mark mark : ancients::statuses) {
            const auto usesIt = [&](const auto& special) {
                return mark == Mark::Refuge ? special->rule.id == "refuge"_rule
                                            : state.has(mark) || special->carriesPilum(m_table, piece);
            };
            if (const char* id = ancients::markIds[indexOf(mark)];
                m_table.isUnit(piece) &&
                (mark == Mark::Battled || std::ranges::any_of(m_table.rules.specials, usesIt)))
                controls.push_back({id,
                                    text::capitalised(text::term("status", id)),
                                    {},
                                    {.verb = state.has(mark) ? Verb::ClearStatus : Verb::SetStatus,
                                     .piece = piece,
                                     .value = static_cast<int>(mark)},
                                    state.has(mark)});
        }
        controls.push_back({"remove", tr("Remove, for no banner"), {}, {Verb::Remove, piece}});
        return controls;
    }

    Controls rollControls() const override {
        const std::vector<Answer> flips =
            isBare() ? std::vector<Answer>() : ancients::flipsFor(m_table, prompt());
        const bool isElephant = std::ranges::any_of(flips, [](const Answer& flip) {
            return flip.subject == static_cast<int>(ancients::Circumstance::UnitsBehind);
        });
        const std::array labels{tr("Moved"),
                                tr("Leader near"),
                                tr("Outflanked"),
                                tr("Target’s leader"),
                                tr("Target supported"),
                                isElephant ? tr("Blocked by edge or terrain") : tr("Retreat blocked"),
                                tr("Blocked by units")};
        Controls controls;
        for (const Answer& flip : flips)
            controls.push_back({QStringLiteral("flip-") + ancients::circumstanceIds[flip.subject],
                                labels[flip.subject], QStringLiteral("MLOTUKI").at(flip.subject), flip,
                                ancients::applies(m_table, flip.piece,
                                                  static_cast<ancients::Circumstance>(int{flip.subject}))});
        if (prompt().kind == Prompt::Kind::Roll && !isBare())
            controls.push_back(
                stepper("dice", tr("Dice"), {.verb = Verb::SetDice, .value = prompt().dice}, "+", "-"));
        return controls;
    }

    Controls spares() const override {
        Controls controls;
        for (const PieceId piece : m_table.pieces())
            if (!m_table.onBoard(piece))
                controls.push_back(
                    {.label = filled(tr("%1: bring back %2"), {name(m_table[piece].side), name(piece)}),
                     .answer = {Verb::Put, piece}});
        for (const Side side : bothSides)
            for (int type = 0; type <= static_cast<int>(ancients::UnitType::Leader); ++type)
                controls.push_back(
                    {.label = filled(
                         tr("%1: new %2"),
                         {name(side), text::term("unit", figuresOf(static_cast<ancients::UnitType>(type)).id)}),
                     .answer = {.verb = Verb::Add, .side = side, .value = type}});
        return controls;
    }

private:
    std::vector<Hex> pathOf(const ancients::Table& table, PieceId piece, Cell to) const {
        std::vector<Hex> path;
        for (const Cell cell : ancients::retreatPath(table, piece, to))
            path.push_back(hex(cell));
        return path;
    }

    QString flagsLabel(const Answer& option) const {
        const int hexes = ancients::hexesToRetreat(*battle().ancients(), option);
        return filled(tr("%1: %2"),
                      {option.value == 0 ? tr("Ignore none") : tr("Ignore %n flag(s)", nullptr, option.value),
                       hexes == 0 ? tr("hold the hex") : tr("retreat %n hex(es)", nullptr, hexes)});
    }

    ancients::Table m_table;
};

} // namespace

std::unique_ptr<GameView> ancientsView(const AnyBattle& battle, bool bare) {
    return std::make_unique<AncientsView>(battle, bare);
}

} // namespace acies::referee
