// The battle's life: starting, answering, saving and showing it.
#include "app/referee/referee.h"

#include "app/referee/battle_scene.h"
#include "app/text/event_text.h"
#include "app/text/terms.h"
#include "app/window/folders.h"
#include "model/files/save_file.h"

namespace acies::referee {

using window::RowModel;

Referee::Referee(QObject* parent)
    : BoardSource(parent),
      m_briefing(new Briefing(this)),
      m_statuses(new RowModel({{"status", 0}, {"label", ""}, {"isOn", false}}, this)),
      m_spares(new RowModel({{"label", ""}}, this)) {}

void Referee::start(const Scenario& scenario, ancients::PlayOptions options) {
    resume(files::BattleRecord(scenario, options, text::describe), {});
}

void Referee::resume(files::BattleRecord record, const QString& path) {
    m_record = std::move(record);
    m_path = path;
    m_resumed = !path.isEmpty();
    m_saveFailed = false;
    m_selected = m_grabbed = {};
    m_pressed = m_hover = {};
    m_placing.reset();
    m_typed.clear();
    m_refusal.clear();
    refresh();
}

void Referee::close() {
    m_record.reset();
    m_path.clear();
    m_resumed = false;
    emit changed();
}

ancients::PlayOptions Referee::options() const {
    return isActive() ? battle().rules().options : ancients::PlayOptions{ancients::Depth::FreeTable};
}

bool Referee::give(const Answer& answer) {
    const Refusal refusal = m_record->answer(answer);
    m_refusal = refusal ? text::describe(*refusal, battle().rules()) : QString();
    if (!refusal) {
        m_typed.clear();
        m_selected = answer.isOverride() ? m_selected : PieceId();
        save();
    }
    refresh();
    return !refusal;
}

void Referee::undo() {
    m_refusal.clear();
    if (m_typed.isEmpty() && canUndo()) {
        m_record->undo();
        save();
    }
    m_typed.clear();
    refresh();
}

void Referee::redo() {
    if (!canRedo())
        return;
    m_typed.clear();
    m_record->redo();
    save();
    refresh();
}

void Referee::save() {
    if (m_path.isEmpty())
        m_path = window::freshPath(window::battlesFolder(), battle().rules().scenario.title);
    const auto problem = files::saveFile(m_path, m_record->bytes());
    if (!std::exchange(m_saveFailed, problem.has_value()) && problem)
        emit notSaved(m_path, *problem);
}

void Referee::refresh() {
    const ancients::Table table = battle().table();
    m_selected = table.onBoard(m_selected) ? m_selected : PieceId();
    m_selectedName = m_selected ? text::capitalised(text::pieceName(table, m_selected)) : QString();
    m_blocks = m_selected ? int{table[m_selected].blocks} : 0;
    m_moved = m_selected ? int{table[m_selected].moved} : 0;
    RowModel::Rows statuses;
    for (const ancients::Mark mark : ancients::statuses) {
        const auto usesIt = [mark](const auto& special) {
            return special->rule.id == (mark == ancients::Mark::Refuge ? "refuge"_rule : "pilum"_rule);
        };
        if (table.isUnit(m_selected) &&
            (mark == ancients::Mark::Battled || std::ranges::any_of(table.rules.specials, usesIt)))
            statuses.append(
                {{"status", static_cast<int>(mark)},
                 {"label", text::capitalised(text::term("status", ancients::markIds[indexOf(mark)]))},
                 {"isOn", table[m_selected].has(mark)}});
    }
    m_statuses->setRows(statuses);
    listSpares();
    m_briefing->describe(*m_record, m_selected);
    setScene(sceneOf(table));
    emit changed();
}

void Referee::listSpares() {
    const ancients::Table table = battle().table();
    RowModel::Rows rows;
    m_spareAnswers.clear();
    const auto add = [&](const QString& pattern, Side side, const QString& name, const Answer& answer) {
        rows.append({{"label", text::filled(pattern, {text::armyName(table.rules, side), name})}});
        m_spareAnswers.push_back(answer);
    };
    for (const PieceId piece : table.pieces())
        if (!table.onBoard(piece))
            add(tr("%1: bring back %2"), table[piece].side, text::pieceName(table, piece), {Verb::Put, piece});
    for (const Side side : bothSides)
        for (int type = 0; type <= static_cast<int>(ancients::UnitType::Leader); ++type)
            add(tr("%1: new %2"), side, text::term("unit", figuresOf(static_cast<ancients::UnitType>(type)).id),
                {.verb = Verb::Add, .side = side, .value = type});
    m_spares->setRows(rows);
}

void Referee::pickSpare(int row) {
    m_placing = m_spareAnswers.at(row);
    m_refusal = tr("Click the hex where the piece stands, or press Esc.");
    emit changed();
}

void Referee::setStatus(int status, bool on) {
    give({.verb = on ? Verb::SetStatus : Verb::ClearStatus, .piece = m_selected, .value = status});
}

paint::Overlay Referee::overlay() const {
    if (!isActive())
        return {};
    paint::Overlay overlay = overlayOf(battle(), m_selected, m_briefing->before());
    const Board& board = battle().rules().board;
    for (const QVariantMap& row : m_briefing->options()->rows())
        if (const Cell cell = battle().prompt().options[row["option"].toInt()].cell;
            cell && !row["key"].toString().isEmpty())
            overlay.badges.push_back({board.hex(cell), row["key"].toString()});
    if (m_hover)
        overlay.lit.push_back({board.hex(m_hover), paint::Light::Hover});
    if (m_grabbed && m_hover && m_hover != m_pressed)
        overlay.arrows.push_back({{board.hex(m_pressed), board.hex(m_hover)}});
    return overlay;
}

} // namespace acies::referee
