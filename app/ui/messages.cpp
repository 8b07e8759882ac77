#include "app/ui/messages.h"

#include "app/text/problem_text.h"

#include <QDir>
#include <span>

namespace acies::ui {

void Messages::complain(const QString& headline, const QString& path, const Problems& problems) {
    QStringList lines{headline};
    if (problems.empty() && !path.isEmpty())
        lines.append(QDir::toNativeSeparators(path));
    constexpr std::size_t mostShown = 200;
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostShown)))
        lines.append(text::report(QDir::toNativeSeparators(path), problem));
    m_trouble = lines.join(QStringLiteral("\n\n"));
    emit troubleChanged();
}

} // namespace acies::ui
