#include "app/referee/override_controls.h"
#include "app/text/terms.h"
#include "model/ancients/aids/circumstance_overrides.h"

#include <QCoreApplication>

namespace acies::referee {
namespace {

using text::filled;

class AncientsOverrideControls : public table::ForAncients<OverrideControls> {
    Q_DECLARE_TR_FUNCTIONS(AncientsOverrideControls)

public:
    using ForAncients::ForAncients;

    Controls pieceControls(PieceId piece, Cell /*cell*/) const override {
        if (!piece)
            return {};
        const ancients::PieceState& state = m_table[piece];
        Controls controls{stepper("blocks", tr("%n block(s)", nullptr, state.blocks),
                                  {.verb = Verb::SetBlocks, .piece = piece, .value = state.blocks}, ">", "<"),
                          stepper("moved", filled(tr("Moved %1"), {QString::number(state.moved)}),
                                  {.verb = Verb::SetMoved, .piece = piece, .value = state.moved}, ".", ",")};
        for (const ancients::Mark mark : ancients::statuses) {
            const auto usesIt = [&](const auto& special) {
                return mark == ancients::Mark::Refuge
                           ? m_table.rules.reads.has(ancients::Reads::Refuge)
                           : state.has(mark) || special->carriesPilum(m_table, piece);
            };
            if (const char* id = ancients::markIds[indexOf(mark)];
                m_table.isUnit(piece) &&
                (mark == ancients::Mark::Battled || std::ranges::any_of(m_table.rules.specials, usesIt)))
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
        const std::vector<Answer> circumstances =
            !hasBoard() ? std::vector<Answer>() : ancients::circumstanceOverridesFor(m_table, prompt());
        const bool isElephant = std::ranges::any_of(circumstances, [](const Answer& one) {
            return one.subject == static_cast<int>(ancients::Circumstance::UnitsBehind);
        });
        const std::array labels{tr("Moved"),
                                tr("Leader near"),
                                tr("Outflanked"),
                                tr("Target’s leader"),
                                tr("Target supported"),
                                isElephant ? tr("Blocked by edge or terrain") : tr("Retreat blocked"),
                                tr("Blocked by units")};
        Controls controls;
        for (const Answer& one : circumstances)
            controls.push_back(
                {QStringLiteral("flip-") + ancients::circumstanceIds[one.subject], labels[one.subject],
                 QStringLiteral("MLOTUKI").at(one.subject), one,
                 ancients::applies(m_table, one.piece, static_cast<ancients::Circumstance>(int{one.subject}))});
        if (prompt().kind == Prompt::Kind::Roll && hasBoard())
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
            for (int type = 0; type < std::ssize(m_table.rules.unitTypes); ++type)
                controls.push_back(
                    {.label = filled(
                         tr("%1: new %2"),
                         {name(side),
                          text::unitName(m_table.rules.scenario,
                                         m_table.rules.unitTypes[static_cast<ancients::UnitType>(type)].id)}),
                     .answer = {.verb = Verb::Add, .side = side, .value = type}});
        return controls;
    }
};

} // namespace

std::unique_ptr<OverrideControls> OverrideControls::ofAncients(const AnyBattle& battle, bool hasBoard) {
    return std::make_unique<AncientsOverrideControls>(battle, hasBoard);
}

} // namespace acies::referee
