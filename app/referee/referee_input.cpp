// Which answer a click, a drag or a key stands for.
#include "app/referee/referee.h"

namespace acies::referee {

void Referee::press(const Pointer& pointer) {
    if (!isActive() || !pointer.hex || pointer.button != Qt::LeftButton)
        return;
    const ancients::Table table = battle().table();
    m_pressed = table.board().cell(*pointer.hex);
    m_grabbed =
        pointer.onCaption && table.leaderAt(m_pressed) ? table.leaderAt(m_pressed) : table.pieceAt(m_pressed);
}

void Referee::move(const Pointer& pointer) {
    const Cell cell = isActive() && pointer.hex ? battle().rules().board.cell(*pointer.hex) : Cell();
    if (std::exchange(m_hover, cell) != cell)
        emit overlayChanged();
}

void Referee::release(const Pointer& pointer) {
    const Cell from = std::exchange(m_pressed, {});
    const PieceId piece = std::exchange(m_grabbed, {});
    const Cell cell = from && pointer.hex ? battle().rules().board.cell(*pointer.hex) : Cell();
    if (cell && cell == from)
        click(cell, piece);
    else if (cell && piece)
        drag(piece, cell, pointer.modifiers.testFlag(Qt::ShiftModifier));
    emit overlayChanged();
}

void Referee::click(Cell cell, PieceId piece) {
    if (m_placing) {
        Answer placing = *std::exchange(m_placing, std::nullopt);
        placing.cell = cell;
        give(placing);
        return;
    }
    const ancients::Table table = battle().table();
    const Prompt& prompt = battle().prompt();
    const PieceId actor = prompt.piece ? prompt.piece : m_selected;
    const PieceId there = table.pieceAt(cell);
    const auto isMeant = [&](const Answer& option) {
        if (option.verb == Verb::Attack || option.verb == Verb::Fire)
            return option.piece == actor && option.target == there;
        if (option.verb == Verb::Order || option.verb == Verb::Pick || option.verb == Verb::Restore)
            return option.piece == piece;
        return option.verb != Verb::Use && option.cell == cell;
    };
    if (const auto meant = std::ranges::find_if(prompt.options, isMeant); meant != prompt.options.end()) {
        give(Answer(*meant));
        return;
    }
    // The click was not on offer. Put as the answer that it looks like, it is refused with the reason.
    std::optional<Answer> tried;
    const Verb usual = prompt.options.empty() ? Verb::Done : prompt.options.front().verb;
    if (prompt.atRest && table.isUnit(actor) && there && table[there].side != table[actor].side)
        tried = {table.distance(actor, there) > 1 && table.missiles(actor).range > 0 ? Verb::Fire
                                                                                     : Verb::Attack,
                 actor, there};
    else if (piece && (usual == Verb::Order || usual == Verb::Restore))
        tried = {usual, piece};
    else if (!piece && std::ranges::any_of(prompt.options,
                                           [](const Answer& one) { return one.cell && one.verb != Verb::Use; }))
        tried = {.verb = usual == Verb::Done ? Verb::Move : usual, .piece = actor, .cell = cell};
    m_refusal.clear();
    if (tried && give(*tried))
        return;
    m_selected = piece;
    refresh();
}

void Referee::drag(PieceId piece, Cell to, bool overrules) {
    const ancients::Table table = battle().table();
    if (const PieceId there = table.pieceAt(to); there && table[there].side != table[piece].side) {
        m_selected = piece;
        return click(to, there);
    }
    const Prompt& prompt = battle().prompt();
    const auto isMeant = [&](const Answer& option) { return option.piece == piece && option.cell == to; };
    if (const auto meant = std::ranges::find_if(prompt.options, isMeant);
        meant != prompt.options.end() && !overrules) {
        give(Answer(*meant));
    } else if (!isStrict() || overrules) {
        m_selected = piece;
        give({.verb = Verb::Put, .piece = piece, .cell = to});
    } else if (prompt.piece == piece || give({Verb::Pick, piece})) {
        give({.verb = Verb::Move, .piece = piece, .cell = to});
    }
}

void Referee::addDie(const QString& face) {
    // Typing the attacker's dice says that the defender stands.
    if (const Prompt& prompt = battle().prompt();
        !prompt.options.empty() && prompt.options.front().verb == Verb::Stand)
        choose(0);
    if (battle().prompt().kind != Prompt::Kind::Roll)
        return;
    m_typed.append(face);
    if (m_typed.size() < battle().prompt().dice) {
        emit changed();
        return;
    }
    Answer roll{Verb::Roll};
    for (const QString& typed : m_typed.first(battle().prompt().dice))
        roll.faces.add(*faceNamed(typed.toStdString()));
    give(roll);
}

void Referee::choose(int option) {
    give(Answer(battle().prompt().options.at(option)));
}

bool Referee::chooseWhere(const std::function<bool(const QVariantMap&)>& matches) {
    const auto& rows = m_briefing->options()->rows();
    const auto found = std::ranges::find_if(rows, matches);
    if (found == rows.end())
        return false;
    choose(found->value("option").toInt());
    return true;
}

bool Referee::pressKey(int key, const QString& text) {
    if (!isActive())
        return false;
    const bool rolling = battle().prompt().kind == Prompt::Kind::Roll;
    const QString typed = text.toLower();
    qsizetype face = typed.size() == 1 ? QStringView(u"gbrhfs").indexOf(typed) : -1;
    if (face < 0 && rolling && typed.size() == 1)
        face = QStringView(u"123456").indexOf(typed);
    if (face >= 0) {
        addDie(faceIds[face]);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        return rolling && battle().prompt().dice == 0
                   ? give({Verb::Roll})
                   : chooseWhere([](const QVariantMap& row) { return row["isDefault"].toBool(); });
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Escape) {
        m_typed.resize(key == Qt::Key_Backspace ? std::max<qsizetype>(m_typed.size() - 1, 0) : 0);
        m_selected = {};
        m_placing.reset();
        m_refusal.clear();
        refresh();
    } else {
        return !typed.isEmpty() && chooseWhere([&typed](const QVariantMap& row) {
            return row["key"].toString().toLower() == typed;
        });
    }
    return true;
}

} // namespace acies::referee
