#include "app/referee/board_input.h"

namespace acies::referee {

bool BoardInput::isCombat(const Answer& answer) {
    return answer.verb == Verb::Attack || answer.verb == Verb::Fire;
}

PieceId BoardInput::pieceUnder(Cell cell, bool onCaption) const {
    const std::vector<PieceId> pieces = m_seat.battle().piecesAt(cell);
    return pieces.empty()                                         ? PieceId()
           : onCaption && m_seat.battle().isLeader(pieces.back()) ? pieces.back()
                                                                  : pieces.front();
}

void BoardInput::gather(PieceId piece) {
    Interaction& state = m_seat.state();
    if (!piece)
        return;
    if (const PieceId first = std::exchange(state.selection.piece, {});
        first && first != piece && !holds(state.selection.group, first))
        state.selection.group.push_back(first);
    state.selection.cell = {};
    const bool wasIn = holds(state.selection.group, piece);
    for (const PieceId member : m_seat.battle().piecesAt(m_seat.battle().cellOf(piece))) {
        std::erase(state.selection.group, member);
        if (!wasIn)
            state.selection.group.push_back(member);
    }
    m_seat.refresh();
}

void BoardInput::click(Cell cell, PieceId piece) {
    Interaction& state = m_seat.state();
    state.cursor.cell = cell;
    if (const auto* needs = std::get_if<Interaction::NeedsHex>(&state.pending)) {
        Answer placing = needs->placing;
        state.pending = {};
        placing.cell = cell;
        m_seat.give({placing});
        return;
    }
    if (state.tool == Tool::Sighting && state.selection.cell && cell != state.selection.cell) {
        state.hover = cell;
        return m_seat.refresh();
    }
    const bool plays = state.tool != Tool::Sighting && state.tool != Tool::Overruling;
    if (plays && (declareInstead(cell, piece) || revoke(piece)))
        return;
    if (const Prompt& prompt = m_seat.battle().prompt();
        plays && piece && prompt.piece && piece != prompt.piece &&
        m_seat.battle().whyNot({.verb = Verb::Move, .piece = prompt.piece, .cell = cell}) &&
        m_seat.battle().sideOf(piece) == m_seat.battle().sideOf(prompt.piece))
        m_seat.putPieceBack();
    // A click that is not on offer is still put as the answer that it looks like, to be refused with the
    // reason.
    const auto meant =
        !plays ? std::nullopt
               : m_seat.gestures().meaningOf(m_seat.battle().prompt().piece ? m_seat.battle().prompt().piece
                                                                            : state.selection.piece,
                                             piece, cell);
    m_seat.clearRefusal();
    state.pending = {};
    const Interaction::Declaration declaration{meant.value_or(Answer()), state.selection.isPicked,
                                               m_seat.table().record().history().entries().size()};
    const bool declares = m_seat.battle().prompt().atRest && isCombat(declaration.answer);
    if (meant && m_seat.give({*meant})) {
        state.declaration = declares ? std::optional(declaration) : std::nullopt;
        if (state.declaration)
            state.declaration->question = m_seat.view().question;
        return;
    }
    // A further click on a hex goes on to its next piece.
    const std::vector<PieceId> pieces = m_seat.battle().piecesAt(cell);
    if (const auto known = std::ranges::find(pieces, state.selection.piece);
        known != pieces.end() && piece == pieces.front() && state.selection.isPicked)
        piece = known + 1 == pieces.end() ? pieces.front() : *(known + 1);
    state.selection.piece = piece;
    state.selection.cell = cell;
    state.selection.group.clear();
    state.selection.isPicked = true;
    m_seat.refresh();
}

bool BoardInput::declareInstead(Cell cell, PieceId piece) {
    const std::optional<Interaction::Declaration> last =
        std::exchange(m_seat.state().declaration, std::nullopt);
    if (!last || !piece || last->question != m_seat.view().question || !m_seat.view().dice.empty() ||
        m_seat.battle().isStrict())
        return false;
    // After two real picks, a click on the attacker looks at it, and one on a neighbour may add that to a
    // shock.
    if (last->wasPicked && (cell == m_seat.battle().cellOf(last->answer.piece) ||
                            m_seat.gestures().meaningOf(last->answer.piece, piece, cell)))
        return false;
    const AnyBattle before = m_seat.table().record().history().after(last->answers);
    const std::optional<Answer> meant = Gestures::of(before, true)->meaningOf(last->answer.target, piece, cell);
    if (!meant || !isCombat(*meant) || before.whyNot(*meant))
        return false;
    return m_seat.seat().speaksFor(Seat::of(before.sideOf(meant->piece))) && m_seat.goBackTo(last->answers) &&
           m_seat.give({*meant});
}

bool BoardInput::revoke(PieceId piece) {
    const std::optional<Answer> revoked = m_seat.gestures().revokedBy(piece);
    const auto entries = m_seat.table().record().history().entries();
    table::Offer later;
    for (std::size_t index = entries.size(); index-- > 0;) {
        if (!revoked || entries[index].answer.verb != revoked->verb)
            break;
        if (entries[index].answer != *revoked) {
            later.insert(later.begin(), entries[index].answer);
            continue;
        }
        if (!m_seat.goBackTo(index))
            return false;
        if (!later.empty())
            m_seat.give(later);
        return true;
    }
    return false;
}

void BoardInput::drag(PieceId piece, Cell from, Cell to, bool overrules) {
    Interaction& state = m_seat.state();
    if (holds(state.selection.group, piece) &&
        (!m_seat.battle().isStrict() || overrules || state.tool == Tool::Gathering))
        return dragGroup(state.selection.group, from, to);
    const std::vector<PieceId> there = m_seat.battle().piecesAt(to);
    if (!there.empty() && m_seat.battle().sideOf(there.front()) != m_seat.battle().sideOf(piece)) {
        state.selection = {piece, from, {}, true};
        state.declaration.reset();
        return click(to, there.front());
    }
    if (!overrules && piece != m_seat.battle().prompt().piece)
        m_seat.putPieceBack();
    const Prompt& prompt = m_seat.battle().prompt();
    const auto isMeant = [&](const Answer& option) { return option.piece == piece && option.cell == to; };
    if (const auto meant = std::ranges::find_if(prompt.options, isMeant);
        meant != prompt.options.end() && !overrules) {
        m_seat.give({*meant});
    } else if (const auto dragged =
                   overrules ? std::nullopt
                             : m_seat.gestures().meaningOfDrag(piece, from, to, state.selection.piece)) {
        m_seat.give({*dragged});
    } else if (!m_seat.battle().isStrict() || overrules) {
        // A stack moves whole, unless one of its units has been singled out.
        std::vector<PieceId> stack = m_seat.battle().piecesAt(from);
        const bool singled = !m_seat.battle().isLeader(piece) && holds(stack, state.selection.piece) &&
                             !m_seat.battle().isLeader(state.selection.piece);
        std::erase_if(stack, [this](PieceId one) { return m_seat.battle().isLeader(one); });
        if (singled || m_seat.battle().isLeader(piece))
            stack = {singled ? state.selection.piece : piece};
        state.selection.group = stack.size() > 1 ? stack : std::vector<PieceId>();
        state.selection.piece = stack.front();
        state.selection.isPicked = false;
        dragGroup(stack, from, to);
    } else {
        const Answer move{.verb = Verb::Move, .piece = piece, .cell = to};
        m_seat.giveAll(prompt.piece == piece ? std::vector{move}
                                             : std::vector<Answer>{{Verb::Pick, piece}, move});
    }
}

void BoardInput::dragGroup(std::vector<PieceId> group, Cell from, Cell to) {
    Interaction& state = m_seat.state();
    const Hex by{m_seat.gestures().hex(to).x - m_seat.gestures().hex(from).x,
                 m_seat.gestures().hex(to).y - m_seat.gestures().hex(from).y};
    // A leader rides with his unit, and those in front go first, to make room.
    std::erase_if(group, [this, all = group](PieceId piece) {
        const PieceId top = m_seat.battle().piecesAt(m_seat.battle().cellOf(piece)).front();
        return m_seat.battle().isLeader(piece) && !m_seat.battle().isLeader(top) && holds(all, top);
    });
    std::ranges::stable_sort(group, {}, [&](PieceId piece) {
        const Hex at = m_seat.gestures().hex(m_seat.battle().anchorOf(piece));
        return -(at.x * by.x + 3 * at.y * by.y);
    });
    std::vector<Answer> puts;
    AnyBattle trial = m_seat.battle();
    for (const PieceId piece : group) {
        const Hex at = m_seat.gestures().hex(m_seat.battle().anchorOf(piece));
        puts.push_back({.verb = puts.empty() ? Verb::Put : Verb::PutToo,
                        .piece = piece,
                        .cell = m_seat.battle().board().cell({at.x + by.x, at.y + by.y})});
        // All of them move, or none.
        if (const Refusal refusal = trial.answer(puts.back()))
            return m_seat.refuse(puts.back().cell ? m_seat.gestures().words(*refusal)
                                                  : tr("Part of the group would leave the board."));
    }
    state.cursor.cell = to;
    m_seat.give(puts);
}

} // namespace acies::referee
