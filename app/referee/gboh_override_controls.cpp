#include "app/referee/override_controls.h"
#include "app/table/captions.h"
#include "app/text/terms.h"
#include "model/gboh/combat/missiles.h"

#include <QCoreApplication>

namespace acies::referee {
namespace {

using gboh::Deed;
using text::filled;

class GbohOverrideControls : public table::ForGboh<OverrideControls> {
    Q_DECLARE_TR_FUNCTIONS(GbohOverrideControls)

public:
    using ForGboh::ForGboh;

    Controls pieceControls(PieceId piece, Cell cell) const override {
        Controls controls;
        if (m_table.isUnit(piece))
            addState(controls, piece);
        else if (piece)
            controls = {stepper("hits", filled(tr("Wounds %1"), {QString::number(m_table[piece].hits)}),
                                {.verb = Verb::SetHits, .piece = piece, .value = m_table[piece].hits}, ">",
                                "<"),
                        status(piece, gboh::Mark::Fought)};
        if (piece) {
            const gboh::Counter& counter = m_table.counter(piece);
            for (const gboh::Rating rating : counter.ratings())
                controls.push_back(stepper(gboh::ratingIds[indexOf(rating)],
                                           valued(text::term("rating", gboh::ratingIds[indexOf(rating)]),
                                                  counter[rating], counter.reconstructed.has(rating)),
                                           {.verb = Verb::SetRating,
                                            .piece = piece,
                                            .value = counter[rating],
                                            .subject = static_cast<int>(rating)}));
            controls.push_back({"eliminate", tr("Eliminate"), {}, {Verb::Eliminate, piece}});
            controls.push_back({"remove", tr("Remove, for no points"), {}, {Verb::Remove, piece}});
        }
        if (cell)
            addGround(controls, cell, battle().piecesAt(cell).empty());
        return controls;
    }

    Controls rollControls() const override {
        if (prompt().kind != Prompt::Kind::Roll)
            return {};
        Controls controls;
        const bool fires = prompt().purpose == Purpose::Fire;
        for (const PieceId unit : !hasBoard()            ? gboh::Pieces()
                                  : fires                ? gboh::Pieces{prompt().piece}
                                  : m_table.shock().open ? m_table.shock().attackers
                                                         : gboh::Pieces()) {
            if (m_table.stackOf(unit).front() != unit)
                continue;
            const bool isFirst = controls.empty();
            controls.push_back(
                {isFirst ? QStringLiteral("flip-moved") : "flip-moved-" + QString::number(unit.index()),
                 fires     ? tr("Shoots on the move")
                 : isFirst ? tr("Charging")
                           : filled(tr("%1 charging"), {text::capitalised(name(unit))}),
                 isFirst ? QStringLiteral("M") : QString(),
                 {.verb = Verb::SetMoved, .piece = unit, .value = m_table[unit].moved ? 0 : 1},
                 m_table[unit].moved});
        }
        controls.push_back(stepper(
            "extra", filled(tr("Extra modifier %1"), {QString::asprintf("%+d", int{m_table.state.extra})}),
            {.verb = Verb::SetModifier, .value = m_table.state.extra}, "+", "-"));
        return controls;
    }

    Controls spares() const override {
        Controls controls;
        for (int index = 0; index < m_table.pieceCount(); ++index)
            if (const PieceId piece(index); !m_table.onMap(piece))
                controls.push_back(
                    {.label = filled(tr("%1: bring on %2"), {name(m_table[piece].side), name(piece)}),
                     .answer = {Verb::Put, piece}});
        return controls;
    }

private:
    static QString valued(const QString& what, int value, bool reconstructed) {
        return text::capitalised(
            filled(reconstructed ? tr("%1 %2?") : tr("%1 %2"), {what, QString::number(value)}));
    }

    Control status(PieceId piece, gboh::Mark mark) const {
        const char* id = gboh::markIds[indexOf(mark)];
        return {id,
                text::capitalised(text::term("status", id)),
                {},
                {.verb = m_table[piece].has(mark) ? Verb::ClearStatus : Verb::SetStatus,
                 .piece = piece,
                 .value = static_cast<int>(mark)},
                m_table[piece].has(mark)};
    }

    void addState(Controls& controls, PieceId unit) const {
        const gboh::PieceState& state = m_table[unit];
        controls.push_back(stepper("hits", filled(tr("Hits %1"), {QString::number(state.hits)}),
                                   {.verb = Verb::SetHits, .piece = unit, .value = state.hits}, ">", "<"));
        for (const int turn : {5, 1})
            controls.push_back({turn == 1 ? "turn-right" : "turn-left",
                                turn == 1 ? tr("Turn right") : tr("Turn left"),
                                turn == 1 ? "." : ",",
                                {.verb = Verb::SetFacing, .piece = unit, .value = (state.facing + turn) % 6}});
        controls.push_back({"moved",
                            tr("Just moved"),
                            "C",
                            {.verb = Verb::SetMoved, .piece = unit, .value = state.moved ? 0 : 1},
                            state.moved});
        if (m_table.counter(unit).missile != gboh::Missile::None && m_table.tracksAmmunition()) {
            const bool isFull = !state.has(gboh::Mark::MissileLow) && !state.has(gboh::Mark::MissileNone);
            controls.push_back(
                {"ammunition",
                 isFull                              ? tr("Missiles: full")
                 : state.has(gboh::Mark::MissileLow) ? tr("Missiles: low")
                                                     : tr("Missiles: none"),
                 "I", status(unit, isFull ? gboh::Mark::MissileLow : gboh::Mark::MissileNone).answer});
        }
        for (const gboh::Mark mark : table::shownMarks)
            if (state.has(mark) ||
                (m_table.rules.simple
                     ? mark == gboh::Mark::Reduced && m_table.counter(unit).hasReducedSide
                     : mark <= gboh::Mark::Depleted ||
                           (mark == gboh::Mark::Engaged && m_table.rules.book.engaged) ||
                           ((mark == gboh::Mark::ScreenLow || mark == gboh::Mark::ScreenNone) &&
                            gboh::hasScreen(m_table, unit))))
                controls.push_back(status(unit, mark));
        if (m_table.stackOf(unit).front() != unit)
            controls.push_back({"restack", tr("Put on top"), {}, {Verb::Restack, unit}});
    }

    void addGround(Controls& controls, Cell cell, bool isEmpty) const {
        const gboh::Site& site = m_table.site(cell);
        controls.push_back(stepper("level", valued(tr("level"), site.level, site.reconstructed),
                                   {.verb = Verb::SetLevel, .cell = cell, .value = site.level}));
        for (int kind = 0; kind <= static_cast<int>(isEmpty ? gboh::Terrain::River : gboh::Terrain::Marsh);
             ++kind)
            controls.push_back({QStringLiteral("terrain-") + gboh::terrainIds[kind],
                                text::capitalised(text::term("heading", gboh::terrainIds[kind])),
                                {},
                                {.verb = Verb::SetTerrain, .cell = cell, .value = kind},
                                static_cast<int>(site.terrain) == kind});
    }
};

class GbohTurnOverrideControls : public GbohOverrideControls {
    Q_DECLARE_TR_FUNCTIONS(GbohTurnOverrideControls)

public:
    using GbohOverrideControls::GbohOverrideControls;

    Controls pieceControls(PieceId piece, Cell cell) const override {
        Controls controls = GbohOverrideControls::pieceControls(piece, cell);
        const Deed deed = m_table.rules.simple    ? Deed::OutOfCommand
                          : m_table.isUnit(piece) ? Deed::HasMoved
                                                  : Deed::Finished;
        if (piece && (!m_table.rules.simple || m_table.isUnit(piece)))
            controls.insert(controls.begin() + 1,
                            {gboh::deedIds[indexOf(deed)],
                             text::capitalised(text::term("status", gboh::deedIds[indexOf(deed)])),
                             {},
                             {.verb = Verb::Flip, .piece = piece, .value = static_cast<int>(deed)},
                             m_table.did(piece, deed)});
        return controls;
    }

    Controls rollControls() const override {
        Controls controls = GbohOverrideControls::rollControls();
        // Whether a unit has moved is known here.
        std::erase_if(controls, [](const Control& control) { return control.answer.verb == Verb::SetMoved; });
        return controls;
    }

    Controls spares() const override {
        Controls controls;
        for (int index = 0; index < m_table.pieceCount(); ++index) {
            const PieceId piece(index);
            if (const auto answers =
                    m_table.onMap(piece) ? std::vector<Answer>() : battle().unlistedAnswers(piece);
                !answers.empty())
                controls.push_back(
                    {.label = filled(answers.front().verb == Verb::Recall ? tr("Order: recall %1")
                                                                          : tr("Order: replace %1"),
                                     {name(piece)}),
                     .answer = answers.front()});
        }
        std::ranges::copy(GbohOverrideControls::spares(), std::back_inserter(controls));
        return controls;
    }
};

} // namespace

std::unique_ptr<OverrideControls> OverrideControls::ofGboh(const AnyBattle& battle, bool hasBoard) {
    if (battle.isStrict())
        return std::make_unique<GbohTurnOverrideControls>(battle, hasBoard);
    return std::make_unique<GbohOverrideControls>(battle, hasBoard);
}

} // namespace acies::referee
