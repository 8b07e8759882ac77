#include "app/referee/command_list.h"

#include "app/referee/commands.h"
#include "app/text/phrases.h"

#include <QKeySequence>

namespace acies::referee {

void CommandList::follow(Referee* referee) {
    if (m_referee != nullptr)
        m_referee->seat().disconnect(this);
    m_referee = referee;
    connect(&referee->seat(), &RefereeSeat::commanded, this, &CommandList::triggered);
    connect(&referee->seat(), &RefereeSeat::reseated, this, &CommandList::list);
    list();
}

void CommandList::setFilter(const QString& filter) {
    m_filter = filter;
    list();
}

void CommandList::list() {
    const bool isActive = m_referee != nullptr && m_referee->isActive();
    const QStringList words = m_filter.split(u' ', Qt::SkipEmptyParts);
    std::vector<CommandRow> rows;
    std::vector<CommandRow> shortcuts;
    for (const Command& command : commands()) {
        const QString keys =
            command.route == Command::Route::Typed
                ? command.keys
                : QKeySequence(command.keys, QKeySequence::PortableText).toString(QKeySequence::NativeText);
        m_tips[command.id] =
            keys.isEmpty() ? command.label() : text::filled(tr("%1 (%2)"), {command.label(), keys});
        if ((command.scope == Command::Scope::Epic && (!isActive || m_referee->generals().isEmpty())) ||
            !command.isFor(isActive && m_referee->battle().gboh() != nullptr,
                           isActive && m_referee->seat().view().hasBoard))
            continue;
        if (std::ranges::all_of(words, [&](const QString& word) {
                return m_tips[command.id].toString().contains(word, Qt::CaseInsensitive);
            }))
            rows.push_back({command.id, command.label(), keys});
        if (command.route == Command::Route::Shortcut && !keys.isEmpty())
            shortcuts.push_back({command.id, {}, command.keys});
    }
    m_rows->set(rows);
    m_shortcuts->set(shortcuts);
    emit changed();
}

void CommandList::run(const QString& id) {
    const Command& command =
        *std::ranges::find(commands(), id, [](const Command& one) { return QString(one.id); });
    const QKeySequence sequence(command.keys, QKeySequence::PortableText);
    if (command.route == Command::Route::Typed && id != u"help")
        m_referee->pressKey(0, QString(command.keys).left(1), 0);
    else if (command.route != Command::Route::Window ||
             !m_referee->pressKey(sequence[0].key(), {}, static_cast<int>(sequence[0].keyboardModifiers())))
        emit triggered(id);
}

} // namespace acies::referee
